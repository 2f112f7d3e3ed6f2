#include "engine/store/city_store.h"

#include "engine/catalog/matching.h"
#include "engine/store/catalog_store.h"
#include "engine/store/catalog_writer.h"
#include "engine/store/visit_writer.h"

#include <QRandomGenerator>

namespace entree {
namespace {

using Matches = std::vector<std::optional<RestaurantIndex>>;

/// What a partial file says of a place, over what was known.
Restaurant amended(Restaurant known, const Restaurant& latest)
{
    known.price = latest.price ? latest.price : known.price;
    known.quality = latest.quality == Quality() ? known.quality : latest.quality;
    known.details.position = latest.details.position ? latest.details.position : known.details.position;
    for (const auto field :
         {&Details::address, &Details::town, &Details::hours, &Details::phone, &Details::website}) {
        known.details.*field =
            (latest.details.*field).isEmpty() ? known.details.*field : latest.details.*field;
    }
    std::ranges::copy_if(latest.features, std::back_inserter(known.features), [&](FeatureIndex feature) {
        return std::ranges::count(known.features, feature) == 0;
    });
    known.isGone = false;
    return known;
}

class CityUpdater {
public:
    CityUpdater(SQLite::Database& database, const Catalog& stored, const Catalog& incoming,
                CityUpdate& update, const Job& job)
        : m_stored(stored),
          m_incoming(incoming),
          m_update(update),
          m_job(job),
          m_writer(database, stored, incoming)
    {
        for (const City& city : stored.cities()) {
            m_ids << city.id;
        }
    }

    void take(CityIndex own, bool isNameGuessed)
    {
        City city = m_incoming.cities()[own];
        const QString name = city.name;
        for (int number = 2;; city.name = u"%1 %2"_s.arg(name).arg(number++)) {
            const std::optional<CityIndex> known = ownCityNamed(city.name);
            if (!known && !m_stored.findCity(city.name)) {
                break;
            }
            const Matches matches = known ? m_writer.match(*known, own) : Matches();
            const auto shared = static_cast<std::size_t>(
                std::ranges::count_if(matches, [](auto match) { return match.has_value(); }));
            if (known && (shared > 0 || !isNameGuessed)) {
                refresh(*known, own, matches, shared);
                return;
            }
        }
        if (city.name != name) {
            m_update.remarks << tr("The library has another “%1”, so this one is “%2”.").arg(name, city.name);
        }
        city.id = slugOf(city.name);
        while (m_ids.contains(city.id)) {
            city.id += u"-own"_s;
        }
        m_ids << city.id;
        m_update.cities.push_back(m_writer.add(city));
        addNew(m_update.cities.back(), own, Matches(m_incoming.everIn(own).size()));
    }

private:
    /// By the name that it has, or the one that it came with.
    std::optional<CityIndex> ownCityNamed(const QString& name) const
    {
        for (const QString& form : {name, slugOf(name) + u"-own"_s}) {
            if (const std::optional<CityIndex> city = m_stored.findCity(form);
                city && m_stored.cities()[*city].isOwn()) {
                return city;
            }
        }
        return std::nullopt;
    }

    void addNew(CityIndex city, CityIndex own, const Matches& matches)
    {
        constexpr std::size_t reportEvery = 4096;
        for (std::size_t at = 0; at < matches.size(); ++at) {
            if (at % reportEvery == 0) {
                m_job.advance(tr("Storing the restaurants"),
                              static_cast<double>(at) / static_cast<double>(matches.size()));
            }
            if (!matches[at]) {
                m_writer.add(city, m_incoming.restaurants()[m_incoming.everIn(own)[at]]);
                ++m_update.added;
            }
        }
    }

    void refresh(CityIndex city, CityIndex own, const Matches& matches, std::size_t shared)
    {
        constexpr std::size_t smallCity = 20;
        const std::size_t size = m_stored.restaurantsIn(city).size();
        const bool isWhole = shared > 0 && (size < smallCity || 4 * shared >= size) &&
                             std::ranges::count(m_update.cities, city) == 0 &&
                             m_stored.cities()[city].kind == m_incoming.cities()[own].kind;
        if (!isWhole && std::ranges::count(m_update.cities, city) == 0) {
            m_update.remarks << tr("This is no newer copy of “%1”, so it only adds to that city.")
                                    .arg(m_stored.cities()[city].name);
        }
        m_update.cities.push_back(city);
        std::vector<bool> isThere(m_stored.restaurants().size());
        for (std::size_t at = 0; at < matches.size(); ++at) {
            m_job.throwIfStopped();
            if (!matches[at]) {
                continue;
            }
            const Restaurant& known = m_stored.restaurants()[*matches[at]];
            Restaurant latest = m_writer.translated(m_incoming.restaurants()[m_incoming.everIn(own)[at]]);
            std::tie(latest.city, latest.sourceId, latest.isAdded) =
                std::tie(known.city, known.sourceId, known.isAdded);
            latest = isWhole ? latest : amended(known, latest);
            isThere[*matches[at]] = true;
            if (latest != known) {
                m_writer.replace(*matches[at], latest);
                ++m_update.changed;
            }
        }
        for (const RestaurantIndex place : m_stored.restaurantsIn(city)) {
            if (Restaurant known = m_stored.restaurants()[place];
                isWhole && !isThere[place] && !known.isAdded) {
                known.isGone = true;
                m_writer.replace(place, known);
                ++m_update.gone;
            }
        }
        addNew(city, own, matches);
    }

    const Catalog& m_stored;
    const Catalog& m_incoming;
    CityUpdate& m_update;
    const Job& m_job;
    CatalogWriter m_writer;
    /// The guides' ids are kept free, so that those can be imported later.
    QStringList m_ids =
        u"sample mexico atlanta boston chicago los-angeles new-orleans new-york san-francisco washington-dc"_s
            .split(u' ');
};

} // namespace

void noteCatalogChange(Library& library)
{
    library.write([](SQLite::Database& database) {
        database.exec("UPDATE removals SET catalog_changes = catalog_changes + 1");
        noteRemoval(database);
    });
}

void updateCities(Library& library, const Catalog& incoming, bool isNameGuessed, CityUpdate& update,
                  const Job& job)
{
    library.write([&](SQLite::Database& database) {
        const Catalog stored = readUncorrectedCatalog(library);
        CityUpdater updater(database, stored, incoming, update, job);
        for (CityIndex city = 0; city < incoming.cities().size(); ++city) {
            if (!incoming.everIn(city).empty()) {
                updater.take(city, isNameGuessed);
            }
        }
        // A table that is laid over a map leaves the map's credit, and a map over a table brings its own.
        for (const CityIndex city : incoming.cities().front().kind == City::Kind::Map
                                        ? std::span(update.cities).last(1)
                                        : std::span<CityIndex>()) {
            Query(database, "UPDATE city SET kind = 'map', credit = ? WHERE id = ?")
                .run(incoming.cities().front().credit, city);
        }
        if (update.changed + update.gone > 0) {
            noteCatalogChange(library);
        }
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
        database.exec("UPDATE removals SET catalog_changes = catalog_changes + 1");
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
        database.exec("UPDATE removals SET catalog_changes = catalog_changes + 1");
    });
}

void dropCorrections(Library& library, RestaurantIndex restaurant)
{
    library.write([&](SQLite::Database& database) {
        Query(database, "DELETE FROM correction WHERE restaurant = ?").run(restaurant);
        database.exec("UPDATE removals SET catalog_changes = catalog_changes + 1");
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
