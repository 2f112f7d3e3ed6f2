#include "ui/library/restaurants_tab.h"

#include "engine/conversation/phrases.h"
#include "ui/library/city_actions.h"
#include "ui/library/place_dialog.h"
#include "ui/theme/theme.h"
#include "ui/widgets/cities.h"
#include "ui/widgets/parts.h"

#include <QHeaderView>

namespace entree::ui {

RestaurantsTab::RestaurantsTab(OpenLibrary& library, DataActions& actions, QWidget* parent)
    : QWidget(parent),
      m_library(library),
      m_cities(new QListWidget),
      m_search(makeField(u"search"_s, tr("Search by name or cuisine"))),
      m_model(new RestaurantModel(this)),
      m_table(makeTable(m_model, u"restaurants"_s, tr("Restaurants"))),
      m_status(makeLabel({}, "muted", u"restaurantCount"_s)),
      m_open(makeButton(tr("Open in Browse"), u"openRestaurant"_s, "primary")),
      m_correct(makeButton(tr("Correct…"), u"correctRestaurant"_s)),
      m_credit(new MapCredit)
{
    m_cities->setObjectName(u"cities"_s);
    m_cities->setAccessibleName(tr("Cities"));
    m_cities->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusProxy(m_search);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->horizontalHeader()->setSortIndicator(RestaurantModel::NameColumn, Qt::AscendingOrder);
    makeSortable(m_table);
    for (const int column : {RestaurantModel::NameColumn, RestaurantModel::CuisinesColumn}) {
        m_table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
    }

    auto* right = new QVBoxLayout;
    right->addWidget(m_search);
    right->addWidget(m_table);
    QPushButton* add = m_cityTools.emplace_back(makeButton(tr("Add…"), u"addRestaurant"_s));
    right->addLayout(makeRow({m_status, m_credit, nullptr, add, m_correct, m_open}));
    auto* left = new QVBoxLayout;
    left->addWidget(m_cities);
    left->addLayout(makeCityTools(actions));
    QHBoxLayout* row = makeRow({}, 12);
    row->addLayout(left);
    row->addLayout(right, 1);
    setLayout(row);

    connect(add, &QPushButton::clicked, this,
            [this, &actions] { askToCorrect(actions, *city(), std::nullopt, this); });
    connect(m_correct, &QPushButton::clicked, this, [this, &actions] {
        const RestaurantIndex place = m_model->restaurantAt(std::max(0, m_table->currentIndex().row()));
        askToCorrect(actions, m_library.catalog().restaurants()[place].city, place, this);
    });
    connect(m_cities, &QListWidget::currentRowChanged, this, &RestaurantsTab::search);
    connect(m_search, &QLineEdit::textChanged, this, &RestaurantsTab::search);
    connect(m_search, &QLineEdit::returnPressed, m_open, &QPushButton::click);
    connect(m_table, &QTableView::activated, m_open, &QPushButton::click);
    connect(m_model, &RestaurantModel::modelReset, this, [this] { m_table->selectRow(0); });
    connect(m_open, &QPushButton::clicked, this,
            [this] { emit opened(m_model->restaurantAt(std::max(0, m_table->currentIndex().row()))); });
    connect(&library, &OpenLibrary::knowledgeChanged, this, [this] { m_catalogRevision = -1; });
    connect(&library, &OpenLibrary::visitsChanged, this, [this] {
        if (isVisible()) {
            listCities();
        }
    });
    listCities();
}

QLayout* RestaurantsTab::makeCityTools(DataActions& actions)
{
    QPushButton* rename = m_cityTools.emplace_back(makeButton(tr("Rename…"), u"renameCity"_s, "compact"));
    QPushButton* remove = m_cityTools.emplace_back(makeButton(tr("Remove…"), u"removeCity"_s, "compact"));
    connect(rename, &QPushButton::clicked, this, [this, &actions] { askToRename(actions, *city(), this); });
    connect(remove, &QPushButton::clicked, this, [this, &actions] { askToRemove(actions, *city()); });
    return makeRow({rename, remove});
}

std::optional<CityIndex> RestaurantsTab::city() const
{
    const QVariant city = m_cities->currentIndex().data(Qt::UserRole);
    return city.isValid() ? std::optional(city.toUInt()) : std::nullopt;
}

void RestaurantsTab::showEvent(QShowEvent* /*event*/)
{
    m_cities->setFixedWidth(scaled(this, 216));
    m_table->horizontalHeader()->setDefaultSectionSize(scaled(this, 122));
    listCities();
}

void RestaurantsTab::resizeEvent(QResizeEvent* /*event*/)
{
    // In a narrow window the names need the room more.
    for (const int column : {RestaurantModel::ServiceColumn, RestaurantModel::DecorColumn}) {
        m_table->setColumnHidden(column, width() < scaled(this, 1120));
    }
}

void RestaurantsTab::listCities()
{
    const Contents& contents = m_library.contents();
    const std::vector<CityIndex> cities = citiesInOrder(contents.catalog());
    const bool hasChanged =
        std::exchange(m_catalogRevision, contents.revision.restaurants) != contents.revision.restaurants;
    const bool areCitiesNew = m_cities->count() != std::ssize(cities) + 1;
    const std::optional<CityIndex> marked = m_cities->count() == 0 ? defaultCity(contents)
                                            : m_cities->count() <= std::ssize(cities)
                                                ? contents.catalog().listedCities().back()
                                                : city();
    QSignalBlocker blocker(m_cities);
    if (areCitiesNew) {
        m_cities->clear();
    }
    while (m_cities->count() <= std::ssize(cities)) {
        m_cities->addItem(tr("All cities"));
    }
    m_cities->setCurrentRow(0);
    for (int row = 1; const CityIndex city : cities) {
        QString counts = phrases::places(contents.catalog().restaurantsIn(city).size());
        if (contents.visitsByCity[city].real > 0) {
            counts += u", "_s + counted(contents.visitsByCity[city].real, tr("1 visit"), tr("%1 visits"));
        }
        QListWidgetItem* item = m_cities->item(row++);
        item->setText(phrases::cityName(contents.catalog().cities()[city]) + u'\n' + counts);
        item->setData(Qt::UserRole, city);
        if (city == marked) {
            m_cities->setCurrentItem(item);
        }
    }
    blocker.unblock();
    if (hasChanged) {
        search();
    }
}

void RestaurantsTab::search()
{
    m_model->search(m_library.contents(), city(), m_search->text());
    m_table->setColumnHidden(RestaurantModel::CityColumn, city().has_value());
    for (QPushButton* tool : m_cityTools) {
        tool->setEnabled(city().has_value());
    }
    const Catalog& catalog = m_library.catalog();
    m_credit->setShown(
        std::ranges::any_of(city() ? std::vector{*city()} : catalog.listedCities(),
                            [&](CityIndex one) { return catalog.cities()[one].kind == City::Kind::Map; }));
    const int found = m_model->rowCount();
    m_open->setEnabled(found > 0);
    m_correct->setEnabled(found > 0);
    m_status->setText(found == 0 ? tr("Nothing matches. Try fewer letters, or all cities.")
                                 : phrases::places(found));
}

} // namespace entree::ui
