#include "ui/library/library_page.h"

#include "ui/library/city_actions.h"
#include "ui/library/log_tab.h"
#include "ui/library/restaurants_tab.h"
#include "ui/library/visits_tab.h"
#include "ui/widgets/cities.h"
#include "ui/widgets/lazy_page.h"
#include "ui/widgets/tabs.h"

namespace entree::ui {

LibraryPage::LibraryPage(OpenLibrary& library, DataActions& actions, QWidget* parent) : QWidget(parent)
{
    setObjectName(u"library"_s);
    auto* restaurants = new RestaurantsTab(library, actions);
    auto* tabs = new Tabs(this);
    tabs->add(tr("Restaurants"), u"restaurantsTab"_s, restaurants);
    auto* visits = new VisitsTab(library, actions);
    tabs->add(tr("Visits"), u"visitsTab"_s, visits);
    tabs->add(tr("Charts"), u"logTab"_s, new LazyPage<LogTab>([&library] { return new LogTab(library); }));
    setFocusProxy(tabs);
    QPushButton* importButton = makeButton(tr("Import…"), u"import"_s, "compact");
    QWidget* offer = makeOffer(actions);

    QHBoxLayout* top = makeRow({makeLabel(tr("Library"), "heading")}, 20);
    top->addLayout(tabs->buttons());
    top->addStretch();
    QPushButton* addCity = makeButton(tr("Add a city…"), u"addCity"_s, "compact");
    connect(addCity, &QPushButton::clicked, this, [this, &actions] { askForCity(actions, this); });
    top->addLayout(makeRow({addCity, importButton}));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(24, 14, 24, 16);
    layout->setSpacing(12);
    layout->addLayout(top);
    layout->addWidget(offer);
    layout->addWidget(tabs, 1);

    const auto showOffer = [offer, &library] { offer->setVisible(hasOnlySamples(library.catalog())); };
    showOffer();
    connect(&library, &OpenLibrary::catalogChanged, this, showOffer);
    connect(importButton, &QPushButton::clicked, &actions, &DataActions::askForFile);
    connect(visits, &VisitsTab::replayed, this, &LibraryPage::replayed);
    connect(restaurants, &RestaurantsTab::opened, this, &LibraryPage::opened);
}

} // namespace entree::ui
