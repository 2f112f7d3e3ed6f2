#pragma once

#include "engine/workspace/transfer.h"
#include "ui/state/open_library.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/job_dialog.h"

#include <QMenu>

namespace entree::ui {

/// Importing, downloading, exporting and deleting, each with its questions, its progress and its report.
class DataActions : public QObject {
    Q_OBJECT

public:
    DataActions(OpenLibrary& library, DownloadSource source, Banner& banner, QWidget* window);

    OpenLibrary& library() { return m_library; }

    void download();
    void downloadConsumers();
    void askForFile();
    void askForFolder();
    /// A map or a table is previewed first, one after the other.
    void importPaths(const QStringList& paths);

    /// Gives the menu an item for each format. No origin means every real visit.
    void offerExports(QMenu* menu, const std::function<std::optional<Origin>()>& origin);
    /// `first` says which the first of them is.
    void askToDelete(const std::vector<QUuid>& keys, const QString& first);
    void askToDeleteLocal();
    void askToForget(const QString& name);

    static void offerFormats(QMenu* menu, const std::function<void(LogFormat)>& use);
    /// Asks where, and names a folder there after the stem and the time.
    void askForNewFolder(const QString& stem, const std::function<void(const QString&)>& use);
    /// Long work, with its progress and a way to cancel.
    void run(const QString& title, BackgroundJob::Work work);

    /// The `waiting` files follow it.
    void runImport(const QString& title,
                   const std::function<Imported(const QString& library, const Job&)>& work,
                   const QStringList& waiting = {});
    /// Writes on another thread. `then` follows once the library shows it.
    void change(const QString& title, const std::function<void(Library&)>& write,
                const std::function<void()>& then);
    void deleteIfConfirmed(const QString& question, const std::function<void(Library&)>& deletion,
                           const std::function<void()>& then = {});

signals:
    void cityImported(entree::CityIndex city);
    void imported();
    void forgot();

private:
    void askToExport(std::optional<Origin> origin, LogFormat format);
    void report(const Imported& summary);
    OpenLibrary& m_library;
    DownloadSource m_source;
    Banner& m_banner;
    QWidget* m_window;
};

} // namespace entree::ui
