#include "ui/widgets/questions.h"

#include "ui/widgets/parts.h"

#include <QApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>

namespace entree::ui {

namespace {

QFileDialog* makeFileDialog(QWidget* parent, const QString& title, const QString& filters,
                            QFileDialog::FileMode mode, const std::function<void(const QStringList&)>& use)
{
    auto* dialog = new QFileDialog(parent, title, {}, filters);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    // Queued, so that this dialog has closed before the next one opens.
    QObject::connect(dialog, &QFileDialog::filesSelected,
                     parent != nullptr ? static_cast<QObject*>(parent) : qApp, use, Qt::QueuedConnection);
    return dialog;
}

auto withFirst(const std::function<void(const QString&)>& use)
{
    return [use](const QStringList& paths) { use(paths.front()); };
}

} // namespace

void askWhereToSave(QWidget* parent, const QString& suggestedName, const QString& filters,
                    const std::function<void(const QString&)>& save)
{
    QFileDialog* dialog = makeFileDialog(parent, tr("Save"), filters, QFileDialog::AnyFile, withFirst(save));
    const auto useEndingOf = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section(u"*."_s, 1).section(u')', 0, 0));
    };
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(suggestedName);
    useEndingOf(filters);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, useEndingOf);
    dialog->open();
}

QDialog* askWhatToOpen(QWidget* parent, const QString& filters,
                       const std::function<void(const QString&)>& open)
{
    QFileDialog* dialog = makeFileDialog(parent, tr("Open"), filters + tr(";;All files (*)"),
                                         QFileDialog::ExistingFile, withFirst(open));
    dialog->open();
    return dialog;
}

void askForFiles(QWidget* parent, const QString& title, const QString& filters,
                 const std::function<void(const QStringList&)>& use)
{
    makeFileDialog(parent, title, filters + tr(";;All files (*)"), QFileDialog::ExistingFiles, use)->open();
}

void askWhichFolder(QWidget* parent, const QString& title, const std::function<void(const QString&)>& use)
{
    QFileDialog* dialog = makeFileDialog(parent, title, {}, QFileDialog::Directory, withFirst(use));
    dialog->setOption(QFileDialog::ShowDirsOnly);
    dialog->open();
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
