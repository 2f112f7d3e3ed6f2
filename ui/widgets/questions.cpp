#include "ui/widgets/questions.h"

#include "ui/widgets/parts.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>

namespace entree::ui {

void askWhereToSave(QWidget* parent, const QString& suggestedName, const QString& filters,
                    const std::function<void(const QString&)>& save)
{
    auto* dialog = new QFileDialog(parent, tr("Save"), {}, filters);
    const auto useEndingOf = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section(u"*."_s, 1).section(u')', 0, 0));
    };
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(suggestedName);
    useEndingOf(filters);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, useEndingOf);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, save, Qt::QueuedConnection);
    dialog->open();
}

QDialog* askWhatToOpen(QWidget* parent, const QString& filters,
                       const std::function<void(const QString&)>& open)
{
    auto* dialog = new QFileDialog(parent, tr("Open"), {}, filters + tr(";;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog, open, Qt::QueuedConnection);
    dialog->open();
    return dialog;
}

void askForText(QWidget* parent, const QString& title, const QString& question, QLineEdit::EchoMode echo,
                const std::function<void(const QString&)>& use)
{
    auto* dialog = new QInputDialog(parent);
    dialog->setObjectName(u"textQuestion"_s);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(question);
    dialog->setTextEchoMode(echo);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, use, Qt::QueuedConnection);
    dialog->open();
}

void confirm(QWidget* parent, const QString& verb, const QString& question, const std::function<void()>& act)
{
    QMessageBox* box = makeMessage(verb, question, parent);
    QPushButton* yes = box->addButton(verb, QMessageBox::DestructiveRole);
    yes->setObjectName(u"confirm"_s);
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    // Queued, so that this dialog has closed before another opens.
    QObject::connect(yes, &QPushButton::clicked, parent, act, Qt::QueuedConnection);
    box->open();
}

void confirmDeletion(QWidget* parent, const QString& question, const std::function<void()>& erase)
{
    confirm(parent, tr("Delete"), question + u"\n\n"_s + tr("This cannot be undone."), erase);
}

} // namespace entree::ui
