#include "engine/store/city_store.h"

#include "engine/catalog/matching.h"
#include "engine/store/catalog_store.h"
#include "engine/store/catalog_writer.h"
#include "engine/store/visit_writer.h"

#include <QRandomGenerator>

namespace entree {
namespace {

void countCatalogChange(SQLite::Database& database)
{
    database.exec("UPDATE removals SET catalog_changes = catalog_changes + 1");
}

} // namespace

void noteCatalogChange(Library& library)
{
    library.write([](SQLite::Database& database) {
        countCatalogChange(database);
        noteRemoval(database);
    });
}

void renameCity(Library& library, CityIndex city, const QString& name)
{
    constexpr qsizetype longest = 60;
    if (folded(name).isEmpty() || name.simplified().size() > longest) {
        throw Error(tr("A city needs a name of 1 to %1 characters.").arg(longest));
    }
    library.write([&](SQLite::Database& database) {
        if (readUncorrectedCatalog(library).findCity(name).value_or(city) != city) {
            throw Error(tr("The library has a city “%1” already.").arg(name));
        }
        Query(database, "UPDATE city SET name = ? WHERE id = ?").run(name.simplified(), city);
        countCatalogChange(database);
    });
}

void removeCity(Library& library, CityIndex city)
{
    erase(library, [&](SQLite::Database& database) {
        if (Query others(database, "SELECT 1 FROM city WHERE NOT removed AND id != ?");
            !others.with(city).next()) {
            throw Error(tr("This is the library's last city, so it cannot be removed."));
        }
        Query(database, "DELETE FROM visit WHERE city = ?").run(city);
        Query(database, "DELETE FROM person WHERE city = ?").run(city);
        for (const std::string table : {"restaurant_feature", "correction", "saved", "rating"}) {
            Query(database,
                  "DELETE FROM " + table + " WHERE restaurant IN (SELECT id FROM restaurant WHERE city = ?)")
                .run(city);
        }
        // The rows stay, since their numbers are indices. A visit elsewhere that began here keeps its start's
        // name.
        Query(database,
              "UPDATE restaurant SET name = iif(id IN (SELECT restaurant FROM event WHERE restaurant IS NOT "
              "NULL), name, ''), source_id = 'x' || id, gone = 1, "
              "(price, food, service, decor, overall, verdict, latitude, longitude, address, town, hours, "
              "phone, website) = "
              "(NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL) WHERE city = ?")
            .run(city);
        Query(database, "UPDATE city SET removed = 1, kind = iif(kind = 'guide', 'table', kind), key = "
                        "'removed-' || lower(hex(randomblob(8))) WHERE id = ?")
            .run(city);
        noteCatalogChange(library);
    });
}

std::map<RestaurantIndex, Correction> readCorrections(Library& library)
{
    std::map<RestaurantIndex, Correction> corrections;
    library.read([&](SQLite::Database& database) {
        for (Query row(database, "SELECT restaurant, fact, text FROM correction"); row.next();) {
            corrections[row.below(std::numeric_limits<RestaurantIndex>::max(), 0)][row.named(factNames, 1)] =
                row.text(2);
        }
    });
    return corrections;
}

void correctRestaurant(Library& library, RestaurantIndex restaurant, const Correction& correction)
{
    Restaurant trial;
    Catalog scratch;
    correct(trial, correction, scratch, false);
    library.write([&](SQLite::Database& database) {
        for (const auto& [fact, text] : correction) {
            Query(database, "REPLACE INTO correction VALUES (?, ?, ?)")
                .run(restaurant, factNames[fact], text);
        }
        // No ratings are erased, so the trained models may stay.
        countCatalogChange(database);
    });
}

void dropCorrections(Library& library, RestaurantIndex restaurant)
{
    library.write([&](SQLite::Database& database) {
        Query(database, "DELETE FROM correction WHERE restaurant = ?").run(restaurant);
        countCatalogChange(database);
    });
}

RestaurantIndex addRestaurant(Library& library, CityIndex city, const Correction& facts)
{
    RestaurantIndex place = 0;
    library.write([&](SQLite::Database& database) {
        const Catalog stored = readUncorrectedCatalog(library);
        // A number, as a guide's ids must be, and one that no other library is likely to give out.
        const QString id = QString::number(QRandomGenerator::global()->bounded(900'000'000, 1'000'000'000));
        const QString name = facts.contains(Fact::Name) ? facts.at(Fact::Name) : QString();
        if (name.isEmpty()) {
            throw Error(tr("A restaurant needs a name."));
        }
        place = CatalogWriter(database, stored, Catalog())
                    .add(city, {.sourceId = id, .name = name, .isAdded = true});
        correctRestaurant(library, place, facts);
    });
    return place;
}

} // namespace entree
