#include "ui/shell/launcher.h"

#include "engine/workspace/backup.h"
#include "ui/library/backup_actions.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/questions.h"

#include <QGuiApplication>
#include <QMessageBox>

namespace entree::ui {

Launcher::Launcher(QString libraryPath, QSettings& settings, DownloadSource source)
    : m_path(std::move(libraryPath)), m_settings(settings), m_source(std::move(source))
{
}

void Launcher::reopen(const QString& news, bool isProblem)
{
    try {
        m_library = std::make_unique<OpenLibrary>(m_path);
        m_window = std::make_unique<MainWindow>(*m_library, m_settings, m_source);
    } catch (const Error& error) {
        qCritical("%s", error.what());
        m_library.reset();
        explain((news + u"\n\n"_s + error.text()).trimmed(), dynamic_cast<const Damage*>(&error) != nullptr);
        return;
    }
    // Queued, since it destroys the sender.
    connect(m_window.get(), &MainWindow::restoreAsked, this, &Launcher::restore, Qt::QueuedConnection);
    m_window->open();
    QGuiApplication::setQuitOnLastWindowClosed(true);
    if (!news.isEmpty()) {
        isProblem ? m_window->banner().complain(news) : m_window->banner().inform(news);
    }
}

void Launcher::restore(const QString& backupPath)
{
    QGuiApplication::setQuitOnLastWindowClosed(false);
    if (m_window) {
        m_window->close();
    }
    m_window.reset();
    m_library.reset();
    const auto* dialog = new JobDialog(
        tr("Restoring"),
        [this, backupPath, path = m_path](const Job& job) {
            return [this, message = restoreBackup(path, backupPath, job)] { reopen(message, false); };
        },
        nullptr);
    connect(&dialog->job(), &BackgroundJob::failed, this,
            [this](const QString& message) { reopen(message, true); });
    connect(&dialog->job(), &BackgroundJob::cancelled, this,
            [this] { reopen(tr("Cancelled. Nothing was changed."), false); });
}

void Launcher::explain(const QString& problem, bool offersRestore)
{
    QGuiApplication::setQuitOnLastWindowClosed(false);
    QMessageBox* box = makeMessage(tr("Entree cannot open its library"), problem, nullptr);
    box->setObjectName(u"cannotOpen"_s);
    QPushButton* close = box->addButton(QMessageBox::Close);
    box->setEscapeButton(close);
    connect(close, &QPushButton::clicked, this, &Launcher::gaveUp);
    if (offersRestore) {
        QPushButton* button = box->addButton(tr("Restore a backup…"), QMessageBox::ActionRole);
        button->setObjectName(u"restoreBackup"_s);
        connect(button, &QPushButton::clicked, this, [this] {
            const QDialog* chooser =
                askWhatToOpen(nullptr, backupFilter(), [this](const QString& path) { restore(path); });
            connect(chooser, &QDialog::rejected, this, &Launcher::open);
        });
    }
    box->open();
}

} // namespace entree::ui
