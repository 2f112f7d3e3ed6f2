#pragma once

#include "ui/shell/main_window.h"

namespace entree::ui {

/// Opens the library and its window, and both afresh after a restore, which needs the library to itself.
class Launcher : public QObject {
    Q_OBJECT

public:
    Launcher(QString libraryPath, QSettings& settings, DownloadSource source);

    /// If the library cannot be opened, says why in a dialog, and there is no window.
    void open() { reopen({}, false); }

    MainWindow* window() const { return m_window.get(); }
    OpenLibrary* library() const { return m_library.get(); }

signals:
    /// The library could not be opened, and the person has closed the message.
    void gaveUp();

private:
    void reopen(const QString& news, bool isProblem);
    void restore(const QString& backupPath);
    void explain(const QString& problem, bool offersRestore);

    QString m_path;
    QSettings& m_settings;
    DownloadSource m_source;
    std::unique_ptr<OpenLibrary> m_library;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace entree::ui
