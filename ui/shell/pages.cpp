#include "ui/shell/pages.h"

#include "ui/library/city_actions.h"
#include "ui/library/library_page.h"
#include "ui/study/studies_page.h"

#include <QBuffer>
#include <QTimer>

namespace entree::ui {

Pages::Pages(OpenLibrary& library, Browser& browser, DataActions& actions, StudyHost& host, Banner& banner)
    : m_browser(browser),
      m_browse(new BrowsePage(browser, makeOffer(actions))),
      m_cuisines(new LazyPage<CuisinesPage>([this, &library, &banner] {
          auto* page = new CuisinesPage(library, m_browser, banner);
          connect(page, &CuisinesPage::browsed, this, [this](const QString& cuisine) {
              m_browser.start({.criteria = {{Wish::Cuisine, cuisine}}});
              open(m_browse);
          });
          return page;
      })),
      m_lecture(new LazyPage<LecturePage>([this, &library] {
          auto* page = new LecturePage(library, m_browser);
          connect(page, &LecturePage::presentingAsked, this, &Pages::presentingAsked);
          return page;
      })),
      m_lab(new LabPage(library, banner))
{
    auto* libraryPage = new LibraryPage(library, actions);
    const auto addPage = [this](const QString& title, const QString& name, QWidget* page) {
        const QKeySequence key(tr("Ctrl+%1").arg(count() + 1));
        bindKey(add(title, name, page), key);
    };
    addPage(tr("Browse"), u"browsePage"_s, m_browse);
    addPage(tr("Cuisines"), u"cuisinesPage"_s, m_cuisines);
    addPage(tr("Lecture"), u"lecturePage"_s, m_lecture);
    addPage(tr("Lab"), u"labPage"_s, m_lab);
    auto* studies =
        new LazyPage<StudiesPage>([&] { return new StudiesPage(library, actions, host, banner); });
    addPage(tr("Studies"), u"studiesPage"_s, studies);
    addPage(tr("Library"), u"libraryPage"_s, libraryPage);

    // Styling and laying out a page takes more than a frame, so do it before the first click asks for it.
    constexpr std::chrono::milliseconds warmUpDelay{100};
    QTimer::singleShot(warmUpDelay, libraryPage, [libraryPage] { libraryPage->grab(); });

    connect(&host, &StudyHost::returned, this, [this, studies] { open(studies); });
    connect(m_lab, &LabPage::tried, this, [this](const QString& expression) {
        m_browser.setRecommender(expression);
        open(m_browse);
    });
    connect(libraryPage, &LibraryPage::opened, this, [this](RestaurantIndex restaurant) {
        m_browser.start({.verb = Verb::Show, .restaurant = restaurant});
        open(m_browse);
    });
    connect(libraryPage, &LibraryPage::replayed, this, [this](const Visit& visit) {
        m_lecture->page().replay(visit);
        open(m_lecture);
    });
}

void Pages::open(QWidget* page)
{
    setCurrentWidget(page);
    setFocus();
}

void Pages::stage(const Walk& walk, const Walk::Step& step)
{
    m_browser.stage(walk.city, step);
    switch (step.view) {
    case Walk::View::Browse: open(m_browse); break;
    case Walk::View::Cuisines:
        for (const QString& name : step.cuisines) {
            cuisineNamed(m_browser.contents().guide(), name);
        }
        open(m_cuisines);
        m_cuisines->page().setPicks(step.cuisines);
        break;
    case Walk::View::Compare:
        m_lecture->page().compare().stage(step);
        open(m_lecture);
        break;
    case Walk::View::Example:
        m_lecture->page().example().reset();
        open(m_lecture);
        break;
    }
}

QByteArray Pages::picture()
{
    constexpr int sharpness = 2;
    QImage image(size() * sharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    render(&image);
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace entree::ui
