#include "engine/store/catalog_store.h"

#include "engine/base/text.h"
#include "engine/store/catalog_writer.h"
#include "engine/store/city_store.h"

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

std::vector<Restaurant> restaurantsIn(SQLite::Database& database, const Catalog& catalog)
{
    std::vector<Restaurant> restaurants;
    Query row(database,
              "SELECT id, city, source_id, name, price, food, service, decor, overall, verdict, latitude, "
              "longitude, address, town, hours, phone, website, gone, added FROM restaurant ORDER BY id");
    while (row.next()) {
        requireNext(row, restaurants.size());
        restaurants.push_back(
            {.city = row.below(catalog.cities().size(), 1),
             .sourceId = row.text(2),
             .name = row.text(3),
             .price = level(row, 4, 1, priceLevels),
             .quality = {level(row, 5, 0, bestGrade), level(row, 6, 0, bestGrade),
                         level(row, 7, 0, bestGrade), level(row, 8, 0, bestOverall), row.text(9)},
             .details = {Position::at(row.real(10), row.real(11)), row.text(12), row.text(13), row.text(14),
                         row.text(15), row.text(16)},
             .isGone = row.integer(17) != 0,
             .isAdded = row.integer(18) != 0});
    }
    for (Query own(database,
                   "SELECT restaurant, feature FROM restaurant_feature ORDER BY restaurant, position");
         own.next();) {
        restaurants[own.below(restaurants.size(), 0)].features.push_back(
            own.below(catalog.features().size(), 1));
    }
    return restaurants;
}

Catalog readCatalogWith(Library& library, const std::map<RestaurantIndex, Correction>& corrections)
{
    Catalog catalog;
    library.read([&](SQLite::Database& database) {
        for (const City& city : readCities(library)) {
            catalog.add(city);
        }
        for (Query row(database, "SELECT id, code, label, is_grade FROM feature ORDER BY id"); row.next();) {
            requireNext(row, catalog.add(Feature{row.text(1), row.text(2), row.integer(3) != 0}));
        }
        std::vector<Restaurant> restaurants = restaurantsIn(database, catalog);
        std::vector<bool> isGraded(catalog.cities().size());
        for (const Restaurant& restaurant : restaurants) {
            isGraded[restaurant.city] = isGraded[restaurant.city] || restaurant.quality.food;
        }
        for (const auto& [place, correction] : corrections) {
            if (place >= restaurants.size()) {
                throw SQLite::Exception("a number is out of range");
            }
            correct(restaurants[place], correction, catalog, isGraded[restaurants[place].city]);
        }
        for (Restaurant& restaurant : restaurants) {
            catalog.add(std::move(restaurant));
        }
    });
    return catalog;
}

std::optional<RestaurantIndex> sameInGuide(const Catalog& stored, const Catalog& incoming,
                                           RestaurantIndex place,
                                           const std::map<RestaurantIndex, Correction>& corrections)
{
    const std::optional<RestaurantIndex> known = stored.findRestaurant(incoming.idOf(place));
    // An export or a study's frozen copy has the name as it was corrected.
    const bool isCorrected =
        known && corrections.contains(*known) && corrections.at(*known).contains(Fact::Name);
    if (known && !isCorrected &&
        folded(stored.restaurants()[*known].name) != folded(incoming.restaurants()[place].name)) {
        throw Error(tr("%1 is “%2” in the library but “%3” in this data, so nothing was imported. Import it "
                       "into another library.")
                        .arg(incoming.idOf(place), stored.nameOf(*known), incoming.nameOf(place)));
    }
    return known;
}

} // namespace

Catalog readCatalog(Library& library)
{
    Catalog catalog;
    library.read([&](auto&) { catalog = readCatalogWith(library, readCorrections(library)); });
    return catalog;
}

std::vector<City> readCities(Library& library)
{
    std::vector<City> cities;
    library.read([&](SQLite::Database& database) {
        for (Query row(database, "SELECT id, key, name, credit, fictional, priced_in_dollars, kind, removed "
                                 "FROM city ORDER BY id");
             row.next();) {
            requireNext(row, cities.size());
            cities.push_back({row.text(1), row.text(2), row.text(3), row.integer(4) != 0, row.integer(5) != 0,
                              row.named(City::kindNames, 6), row.integer(7) != 0});
        }
    });
    return cities;
}

Catalog readUncorrectedCatalog(Library& library)
{
    return readCatalogWith(library, {});
}

CatalogMapping mergeCatalog(Library& library, const Catalog& incoming)
{
    CatalogMapping mapping;
    library.write([&](SQLite::Database& database) {
        const Catalog stored = readUncorrectedCatalog(library);
        const std::map<RestaurantIndex, Correction> corrections = readCorrections(library);
        CatalogWriter writer(database, stored, incoming);
        std::vector<std::optional<RestaurantIndex>> known(incoming.restaurants().size());
        for (const City& city : incoming.cities()) {
            const auto own = static_cast<CityIndex>(mapping.cities.size());
            const auto twin = std::ranges::find(stored.cities(), city.id, &City::id);
            if (twin == stored.cities().end()) {
                mapping.cities.push_back(writer.add(city));
                continue;
            }
            if (twin->isOwn() != city.isOwn()) {
                throw Error(tr("The library has a city “%1” from another source, so nothing was imported. "
                               "Import this into another library.")
                                .arg(city.id));
            }
            mapping.cities.push_back(static_cast<CityIndex>(twin - stored.cities().begin()));
            const auto matches = city.isOwn() ? writer.match(mapping.cities.back(), own)
                                              : std::vector<std::optional<RestaurantIndex>>();
            for (std::size_t at = 0; const RestaurantIndex place : incoming.everIn(own)) {
                known[place] =
                    city.isOwn() ? matches[at++] : sameInGuide(stored, incoming, place, corrections);
            }
        }
        for (std::size_t place = 0; const Restaurant& restaurant : incoming.restaurants()) {
            mapping.added += known[place] ? 0 : 1;
            mapping.restaurants.push_back(
                known[place] ? *known[place] : writer.add(mapping.cities[restaurant.city], restaurant));
            ++place;
        }
    });
    return mapping;
}

} // namespace entree
