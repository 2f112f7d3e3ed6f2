#pragma once

#include <QWidget>

#include <functional>

/// Dialogs that ask one thing. Each returns at once, and calls back if the answer is yes.
namespace entree::ui {

/// `filters` are such as "CSV (*.csv);;LaTeX (*.tex)". A name with no ending gets the chosen one's.
void askWhereToSave(QWidget* parent, const QString& suggestedName, const QString& filters,
                    const std::function<void(const QString&)>& save);

void askWhatToOpen(QWidget* parent, const QString& filters, const std::function<void(const QString&)>& open);

void confirmDeletion(QWidget* parent, const QString& question, const std::function<void()>& erase);

} // namespace entree::ui
