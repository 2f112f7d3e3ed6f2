#pragma once

#include "ui/browse/browser.h"
#include "ui/library/data_actions.h"

#include <QMainWindow>
#include <QSettings>

namespace entree::ui {

/// Puts the pages and the menus together, and remembers the person's choices.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(OpenLibrary& library, QSettings& settings, DownloadSource source, QWidget* parent = nullptr);

    void importPaths(const QStringList& paths) { m_actions->importPaths(paths); }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void restoreChoices();
    void addFileMenu();
    void addProfileMenu();
    void connectBrowser();

    QSettings& m_settings;
    Browser* m_browser;
    Banner* m_banner;
    DataActions* m_actions;
    QAction* m_record;
};

} // namespace entree::ui
