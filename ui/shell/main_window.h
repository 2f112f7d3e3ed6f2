#pragma once

#include "ui/browse/browser.h"
#include "ui/lecture/presenter_bar.h"
#include "ui/library/data_actions.h"
#include "ui/shell/pages.h"
#include "ui/shell/view_menu.h"

#include <QMainWindow>
#include <QSettings>

namespace entree::ui {

/// Puts the pages and the menus together, and remembers the person's choices.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(OpenLibrary& library, QSettings& settings, DownloadSource source, QWidget* parent = nullptr);

    /// Shows the window or, after a crash during a study, the participant's screen.
    void open();
    void importPaths(const QStringList& paths) { m_actions->importPaths(paths); }

    Banner& banner() { return *m_banner; }

signals:
    void restoreAsked(const QString& backupPath);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void restoreChoices();
    void addFileMenu();
    void addProfileMenu();
    void addViewMenu();
    void togglePresenting();
    void connectBrowser();

    QSettings& m_settings;
    Browser* m_browser;
    Banner* m_banner;
    DataActions* m_actions;
    StudyHost* m_host;
    QAction* m_record;
    ViewMenu* m_view = nullptr;
    Pages* m_pages = nullptr;
    PresenterBar* m_presenter = nullptr;
    /// From before presenter mode.
    QByteArray m_geometry;
    bool m_mayAbandonRun = false;
};

} // namespace entree::ui
