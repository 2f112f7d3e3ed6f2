#include "ui/shell/main_window.h"

#include "ui/browse/profile_menu.h"
#include "ui/library/backup_actions.h"
#include "ui/library/city_actions.h"
#include "ui/library/place_dialog.h"
#include "ui/shell/header.h"
#include "ui/shell/help_menu.h"
#include "ui/widgets/questions.h"

#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QTimer>

namespace entree::ui {
MainWindow::MainWindow(OpenLibrary& library, QSettings& settings, DownloadSource source, QWidget* parent)
    : QMainWindow(parent),
      m_settings(settings),
      m_browser(new Browser(library, settings.value("record", true).toBool(), this)),
      m_banner(new Banner),
      m_actions(new DataActions(library, std::move(source), *m_banner, this)),
      m_host(new StudyHost(library.library(), this, *m_banner)),
      m_record(new QAction(tr("&Record my visits"), this))
{
    setAcceptDrops(true);
    setWindowTitle(tr("Entree"));
    setWindowIcon(QIcon(u":/icons/entree.svg"_s));
    // First, so that the pages are styled once.
    m_view = new ViewMenu(settings, this);
    restoreChoices();

    m_pages = new Pages(library, *m_browser, *m_actions, *m_host, *m_banner);
    m_presenter = new PresenterBar(
        *m_browser, [this](const Walk& walk, const Walk::Step& step) { m_pages->stage(walk, step); });
    BrowsePage& browse = m_pages->browse();
    if (m_view->isClassic() || !m_view->isExplaining()) {
        browse.setClassic(m_view->isClassic());
        browse.setExplaining(m_view->isExplaining());
    }

    auto* layout = new QVBoxLayout;
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new Header(*m_browser, m_pages->buttons()));
    layout->addWidget(m_banner);
    layout->addWidget(m_pages, 1);
    layout->addWidget(m_presenter);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(layout);
    browse.setFocus();

    addFileMenu();
    addProfileMenu();
    addViewMenu();
    menuBar()->addMenu(makeHelpMenu(library.path(), this));

    connectBrowser();
    connect(&library, &OpenLibrary::failed, m_banner, &Banner::complain);
    connect(m_presenter, &PresenterBar::failed, m_banner, &Banner::complain);
}

void MainWindow::open()
{
    if (!m_host->resumeSeated()) {
        show();
    }
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (m_pages->isLabRunning() && !m_mayAbandonRun) {
        event->ignore();
        confirm(this, tr("Quit"), tr("The Lab is still running. Quit, and lose this run?"), [this] {
            m_mayAbandonRun = true;
            close();
        });
        return;
    }
    if (m_browser->isScratch()) {
        m_settings.setValue("geometry", m_geometry);
    } else {
        m_settings.setValue("geometry", saveGeometry());
        m_browser->newSearch();
    }
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->hasUrls() && std::ranges::all_of(event->mimeData()->urls(), &QUrl::isLocalFile)) {
        // Never a move, which would take the file from where it is.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    QStringList paths;
    std::ranges::transform(event->mimeData()->urls(), std::back_inserter(paths), &QUrl::toLocalFile);
    event->setDropAction(Qt::CopyAction);
    event->accept();
    importPaths(paths);
}

void MainWindow::addViewMenu()
{
    menuBar()->addMenu(m_view);
    m_view->addSeparator();
    QAction* present =
        m_view->addAction(tr("&Presenter mode"), Qt::Key_F5, this, &MainWindow::togglePresenting);
    present->setObjectName(u"presenterMode"_s);
    m_view
        ->addAction(tr("Save this view as a p&icture…"), Qt::CTRL | Qt::Key_P, this,
                    [this] {
                        askWhereToSave(this, u"entree"_s, tr("Picture (*.png)"),
                                       [this, picture = m_pages->picture()](const QString& path) {
                                           m_banner->reportSaving(path, picture);
                                       });
                    })
        ->setObjectName(u"savePicture"_s);
    // Their keys must work while the menu bar is hidden.
    addActions(m_view->actions());
    connect(m_pages, &Pages::presentingAsked, present, &QAction::trigger);
    connect(m_presenter, &PresenterBar::leavingAsked, present, &QAction::trigger);
    connect(m_view, &ViewMenu::classicChanged, &m_pages->browse(), &BrowsePage::setClassic);
    connect(m_view, &ViewMenu::explainingChanged, &m_pages->browse(), &BrowsePage::setExplaining);
}

void MainWindow::togglePresenting()
{
    const bool isOn = !m_browser->isScratch();
    m_browser->setScratch(isOn);
    if (m_browser->isScratch() != isOn) {
        return;
    }
    menuBar()->setVisible(!isOn);
    m_presenter->setVisible(isOn);
    if (isOn) {
        m_geometry = saveGeometry();
        showFullScreen();
    }
    m_view->setPresenting(isOn ? std::optional(screen()->size()) : std::nullopt);
    if (!isOn) {
        showNormal();
        // The large type's smallest size must be gone first.
        QTimer::singleShot(0, this, [this] { restoreGeometry(m_geometry); });
    }
}

void MainWindow::restoreChoices()
{
    if (!restoreGeometry(m_settings.value("geometry").toByteArray())) {
        // With room for the frame.
        resize(QSize(1280, 800).boundedTo(screen()->availableSize() - QSize(0, 40)));
    }
    if (const std::optional<CityIndex> city =
            m_browser->contents().catalog().findCity(m_settings.value("city").toString())) {
        m_browser->setCity(*city);
    }
    m_browser->setMixing(m_settings.value("mix").toBool());
    m_browser->setDiner(m_settings.value("diner").toString());
    // One that this version does not know leaves the default in place.
    m_browser->setRecommender(m_settings.value("recommender", m_browser->recommender()).toString());
}

void MainWindow::addFileMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    menu->addAction(tr("Add a &city…"), QKeySequence::New, m_browser, &Browser::cityAsked);
    menu->addAction(tr("&Download the Chicago data"), m_actions, &DataActions::download);
    menu->addAction(tr("Download &Mexico, with people and their ratings"), m_actions,
                    &DataActions::downloadConsumers)
        ->setObjectName(u"downloadConsumers"_s);
    menu->addAction(tr("&Import a file…"), QKeySequence::Open, m_actions, &DataActions::askForFile);
    menu->addAction(tr("Import a &folder…"), m_actions, &DataActions::askForFolder);
    m_actions->offerExports(menu->addMenu(tr("&Export all real visits")), [] { return std::nullopt; });
    menu->addSeparator();
    menu->addAction(tr("&Back up the library…"), this, [this] { askToBackUp(*m_actions, *m_banner, this); })
        ->setObjectName(u"backUp"_s);
    menu->addAction(tr("Re&store a backup…"), this,
                    [this] {
                        askToRestore(*m_actions, this,
                                     m_pages->isLabRunning()
                                         ? tr("\n\nThe Lab is still running, and that run will be lost.")
                                         : QString(),
                                     [this](const QString& path) {
                                         m_mayAbandonRun = true;
                                         emit restoreAsked(path);
                                     });
                    })
        ->setObjectName(u"restore"_s);
    menu->addSeparator();
    m_record->setObjectName(u"record"_s);
    m_record->setCheckable(true);
    m_record->setChecked(m_browser->isRecording());
    menu->addAction(m_record);
    QAction* mix = menu->addAction(tr("&Add real visits to the simulated log"), this, [this](bool isOn) {
        m_settings.setValue("mix", isOn);
        m_browser->setMixing(isOn);
    });
    mix->setObjectName(u"mix"_s);
    mix->setCheckable(true);
    mix->setChecked(m_settings.value("mix").toBool());
    menu->addSeparator();
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    connect(m_record, &QAction::toggled, m_browser, &Browser::setRecording);
    connect(m_record, &QAction::triggered, this, [this](bool isOn) { m_settings.setValue("record", isOn); });
}

void MainWindow::addProfileMenu()
{
    auto* menu = new ProfileMenu(*m_browser, this);
    menuBar()->addMenu(menu);
    connect(menu, &ProfileMenu::forgettingAsked, m_actions, &DataActions::askToForget);
    connect(m_actions, &DataActions::forgot, this, [this] { m_browser->setDiner({}); });
    const auto keepName = [this] {
        if (!m_browser->isScratch()) {
            m_settings.setValue("diner", m_browser->diner());
            m_settings.sync();
        }
        setWindowTitle(m_browser->diner().isEmpty() ? tr("Entree")
                                                    : tr("%1 – Entree").arg(m_browser->diner()));
    };
    connect(m_browser, &Browser::dinerChanged, this, keepName);
    // Also erases a name that was forgotten while the window was closed.
    if (m_settings.contains("diner")) {
        keepName();
    }
}

void MainWindow::connectBrowser()
{
    connect(m_browser, &Browser::screenChanged, m_banner, &QWidget::hide);
    connect(m_browser, &Browser::failed, this, [this](const QString& message) {
        m_banner->complain(message);
        if (m_browser->isRecording()) {
            m_banner->offer(tr("Go on without recording"), [this] { m_record->setChecked(false); });
        }
    });
    // Only a choice is remembered, so that a better default reaches those who made none.
    connect(m_browser, &Browser::settingChanged, this,
            [this, city = m_browser->city(), recommender = m_browser->recommender()]() mutable {
                if (m_browser->isScratch()) {
                    return;
                }
                if (std::exchange(city, m_browser->city()) != m_browser->city()) {
                    m_settings.setValue("city", m_browser->contents().catalog().cities()[city].id);
                }
                if (std::exchange(recommender, m_browser->recommender()) != m_browser->recommender()) {
                    m_settings.setValue("recommender", recommender);
                }
            });
    connect(m_browser, &Browser::cityAsked, this, [this] { askForCity(*m_actions, this); });
    connect(m_browser, &Browser::correctionAsked, this, [this] {
        askToCorrect(*m_actions, m_browser->city(), m_browser->conversation()->page().main(), this,
                     [this] { m_browser->showCorrected(); });
    });
    connect(m_browser, &Browser::refused, m_banner, &Banner::complain);
    connect(m_actions, &DataActions::cityImported, m_browser, &Browser::setCity);
}

} // namespace entree::ui
