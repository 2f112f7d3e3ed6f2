#include "engine/store/catalog_store.h"

#include "engine/base/text.h"
#include "engine/store/sql.h"

#include <algorithm>

namespace entree {
namespace {

/// The row's id, in its first column, must be the next index.
void requireNext(const Query& row, std::size_t index)
{
    row.below(index + 1, 0, static_cast<std::int64_t>(index));
}

std::optional<int> level(const Query& row, int column, int lowest, int highest)
{
    return row.isNull(column) ? std::nullopt
                              : std::optional(static_cast<int>(row.below(highest + 1, column, lowest)));
}

std::vector<CityIndex> mergeCities(SQLite::Database& database, const Catalog& stored, const Catalog& incoming)
{
    Query insert(database, "INSERT INTO city VALUES (?, ?, ?, ?, ?, ?)");
    auto next = static_cast<CityIndex>(stored.cities().size());
    std::vector<CityIndex> indices;
    for (const City& city : incoming.cities()) {
        const auto known = std::ranges::find(stored.cities(), city.id, &City::id);
        if (known == stored.cities().end()) {
            insert.run(next, city.id, city.name, city.credit, city.fictional, city.pricedInDollars);
            indices.push_back(next++);
        } else {
            indices.push_back(static_cast<CityIndex>(known - stored.cities().begin()));
        }
    }
    return indices;
}

std::vector<FeatureIndex> mergeFeatures(SQLite::Database& database, const Catalog& stored,
                                        const Catalog& incoming)
{
    Query find(database, "SELECT id FROM feature WHERE code = ? AND label = ?");
    Query insert(database, "INSERT INTO feature VALUES (?, ?, ?, ?)");
    auto next = static_cast<FeatureIndex>(stored.features().size());
    std::vector<FeatureIndex> indices;
    for (const Feature& feature : incoming.features()) {
        if (find.with(feature.code, feature.label).next()) {
            indices.push_back(find.below(next, 0));
        } else {
            insert.run(next, feature.code, feature.label, feature.isGrade);
            indices.push_back(next++);
        }
    }
    return indices;
}

} // namespace

Catalog readCatalog(Library& library)
{
    Catalog catalog;
    library.read([&](SQLite::Database& database) {
        for (Query row(database,
                       "SELECT id, key, name, credit, fictional, priced_in_dollars FROM city ORDER BY id");
             row.next();) {
            requireNext(row, catalog.add(City{row.text(1), row.text(2), row.text(3), row.integer(4) != 0,
                                              row.integer(5) != 0}));
        }
        for (Query row(database, "SELECT id, code, label, is_grade FROM feature ORDER BY id"); row.next();) {
            requireNext(row, catalog.add(Feature{row.text(1), row.text(2), row.integer(3) != 0}));
        }
        Query features(database,
                       "SELECT feature FROM restaurant_feature WHERE restaurant = ? ORDER BY position");
        Query row(
            database,
            "SELECT id, city, source_id, name, price, food, service, decor FROM restaurant ORDER BY id");
        while (row.next()) {
            Restaurant restaurant{.city = row.below(catalog.cities().size(), 1),
                                  .sourceId = row.text(2),
                                  .name = row.text(3),
                                  .price = level(row, 4, 1, priceLevels),
                                  .quality = {level(row, 5, 0, bestGrade), level(row, 6, 0, bestGrade),
                                              level(row, 7, 0, bestGrade)}};
            for (features.with(row.integer(0)); features.next();) {
                restaurant.features.push_back(features.below(catalog.features().size(), 0));
            }
            requireNext(row, catalog.add(std::move(restaurant)));
        }
    });
    return catalog;
}

CatalogMapping mergeCatalog(Library& library, const Catalog& incoming)
{
    CatalogMapping mapping;
    library.write([&](SQLite::Database& database) {
        const Catalog stored = readCatalog(library);
        mapping.cities = mergeCities(database, stored, incoming);
        std::vector<FeatureIndex> features;
        Query insert(database, "INSERT INTO restaurant VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
        Query insertFeature(database, "INSERT INTO restaurant_feature VALUES (?, ?, ?)");
        for (RestaurantIndex index = 0; index < incoming.restaurants().size(); ++index) {
            const Restaurant& restaurant = incoming.restaurants()[index];
            if (const std::optional<RestaurantIndex> known = stored.findRestaurant(incoming.idOf(index))) {
                if (folded(stored.restaurants()[*known].name) != folded(restaurant.name)) {
                    throw Error(
                        tr("%1 is “%2” in the library but “%3” in this data, so nothing was imported. "
                           "Import it into another library.")
                            .arg(incoming.idOf(index), stored.nameOf(*known), incoming.nameOf(index)));
                }
                mapping.restaurants.push_back(*known);
                continue;
            }
            if (mapping.added == 0) {
                features = mergeFeatures(database, stored, incoming);
            }
            const auto id = static_cast<RestaurantIndex>(stored.restaurants().size() + mapping.added++);
            insert.run(id, mapping.cities[restaurant.city], restaurant.sourceId, restaurant.name,
                       restaurant.price, restaurant.quality.food, restaurant.quality.service,
                       restaurant.quality.decor);
            for (int position = 0; const FeatureIndex feature : restaurant.features) {
                insertFeature.run(id, position++, features[feature]);
            }
            mapping.restaurants.push_back(id);
        }
    });
    return mapping;
}

} // namespace entree
