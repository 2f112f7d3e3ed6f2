#pragma once

#include <QDialog>
#include <QLineEdit>

#include <functional>

/// Dialogs that ask one thing. Each returns at once, and calls back if the answer is yes.
namespace entree::ui {

/// `filters` are such as "CSV (*.csv);;LaTeX (*.tex)". A name with no ending gets the chosen one's.
void askWhereToSave(QWidget* parent, const QString& suggestedName, const QString& filters,
                    const std::function<void(const QString&)>& save);

QDialog* askWhatToOpen(QWidget* parent, const QString& filters,
                       const std::function<void(const QString&)>& open);

void askForFiles(QWidget* parent, const QString& title, const QString& filters,
                 const std::function<void(const QStringList&)>& use);

void askWhichFolder(QWidget* parent, const QString& title, const std::function<void(const QString&)>& use);

void askForText(QWidget* parent, const QString& title, const QString& question, QLineEdit::EchoMode echo,
                const std::function<void(const QString&)>& use);

/// `verb` is on the button that says yes.
void confirm(QWidget* parent, const QString& verb, const QString& question, const std::function<void()>& act);
void confirmDeletion(QWidget* parent, const QString& question, const std::function<void()>& erase);

} // namespace entree::ui
