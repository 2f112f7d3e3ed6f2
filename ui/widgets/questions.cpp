#include "ui/widgets/questions.h"

#include "ui/widgets/parts.h"

#include <QFileDialog>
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
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, save);
    dialog->open();
}

void askWhatToOpen(QWidget* parent, const QString& filters, const std::function<void(const QString&)>& open)
{
    auto* dialog = new QFileDialog(parent, tr("Open"), {}, filters + tr(";;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, open);
    dialog->open();
}

void confirmDeletion(QWidget* parent, const QString& question, const std::function<void()>& erase)
{
    QMessageBox* box = makeMessage(tr("Delete"), question + u"\n\n"_s + tr("This cannot be undone."), parent);
    QPushButton* confirm = box->addButton(tr("Delete"), QMessageBox::DestructiveRole);
    confirm->setObjectName(u"confirm"_s);
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    // Queued, so that this dialog has closed before another opens.
    QObject::connect(confirm, &QPushButton::clicked, parent, erase, Qt::QueuedConnection);
    box->open();
}

} // namespace entree::ui
