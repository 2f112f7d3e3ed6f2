#include "ui/library/restaurant_model.h"

#include "engine/base/text.h"
#include "engine/conversation/phrases.h"

namespace entree::ui {

void RestaurantModel::search(const Contents& contents, std::optional<CityIndex> city, const QString& text)
{
    beginResetModel();
    m_guide = contents.snapshot.guide;
    m_names = contents.names;
    const QString typed = folded(text);
    const CuisineNetwork& network = m_guide->network();
    std::vector<bool> isCuisineTyped(network.size());
    for (CuisineIndex cuisine = 0; cuisine < network.size(); ++cuisine) {
        isCuisineTyped[cuisine] = folded(network.nameOf(cuisine)).contains(typed);
    }
    const bool namesACuisine = std::ranges::count(isCuisineTyped, true) > 0;
    const std::vector<Restaurant>& restaurants = contents.catalog().restaurants();
    std::vector<bool> isNameTyped(restaurants.size(), typed.isEmpty());
    for (const NameIndex::Match& match : contents.names->search(text, city)) {
        isNameTyped[match.restaurant] = !namesACuisine || match.fit < NameIndex::Fit::OneTypo;
    }
    m_rows.clear();
    for (RestaurantIndex row = 0; row < restaurants.size(); ++row) {
        const bool serves = std::ranges::any_of(m_guide->describe(row).cuisines,
                                                [&](auto own) { return isCuisineTyped[own]; });
        if ((city ? restaurants[row].city == *city : !contents.catalog().cityOf(row).isRemoved) &&
            (isNameTyped[row] || serves)) {
            m_rows.push_back(row);
        }
    }
    sortRows();
    endResetModel();
}

int RestaurantModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int RestaurantModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant RestaurantModel::data(const QModelIndex& index, int role) const
{
    return index.isValid() && role == Qt::DisplayRole ? textOf(m_rows[index.row()], index.column())
                                                      : QVariant();
}

QVariant RestaurantModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("Name"),           tr("City"),    tr("Cuisines"), tr("Price"),
                       tr("Food or rating"), tr("Service"), tr("Decor")}
        .value(section);
}

void RestaurantModel::sort(int column, Qt::SortOrder order)
{
    beginResetModel();
    m_sortColumn = std::max(0, column);
    m_order = order;
    sortRows();
    endResetModel();
}

std::optional<int> RestaurantModel::levelOf(RestaurantIndex restaurant, int column) const
{
    const Restaurant& facts = m_guide->catalog().restaurants()[restaurant];
    return std::array{facts.price, facts.quality.overall ? facts.quality.overall : facts.quality.food,
                      facts.quality.service, facts.quality.decor}
        .at(column - PriceColumn);
}

QString RestaurantModel::textOf(RestaurantIndex restaurant, int column) const
{
    const Restaurant& facts = m_guide->catalog().restaurants()[restaurant];
    if (column == FoodColumn && facts.quality.overall) {
        return facts.quality.verdict;
    }
    switch (column) {
    case NameColumn:
        return m_guide->catalog().nameOf(restaurant) + (facts.isGone ? tr(" (gone)") : QString());
    case CityColumn: return phrases::cityName(m_guide->catalog().cityOf(restaurant));
    case CuisinesColumn: return phrases::cuisines(*m_guide, restaurant);
    case PriceColumn: return phrases::price(m_guide->catalog(), restaurant);
    default: return phrases::grade(levelOf(restaurant, column));
    }
}

void RestaurantModel::sortRows()
{
    struct Key {
        bool isKnown;
        QString value;
        RestaurantIndex restaurant;
    };
    std::vector<Key> keys;
    keys.reserve(m_rows.size());
    for (const RestaurantIndex row : m_rows) {
        if (m_sortColumn >= PriceColumn) {
            const std::optional<int> level = levelOf(row, m_sortColumn);
            keys.push_back({level.has_value(), QString(QChar(level.value_or(0))), row});
        } else {
            const bool isKnown = m_sortColumn != CuisinesColumn || !m_guide->describe(row).cuisines.empty();
            keys.push_back(
                {isKnown,
                 m_sortColumn == NameColumn ? m_names->keyOf(row) : folded(textOf(row, m_sortColumn)), row});
        }
    }
    std::ranges::stable_sort(keys, [&](const Key& a, const Key& b) {
        return a.isKnown != b.isKnown          ? a.isKnown
               : m_order == Qt::AscendingOrder ? a.value < b.value
                                               : b.value < a.value;
    });
    std::ranges::transform(keys, m_rows.begin(), &Key::restaurant);
}

} // namespace entree::ui
