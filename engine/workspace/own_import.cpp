#include "engine/workspace/own_import.h"

#include "engine/catalog/matching.h"
#include "engine/store/people_store.h"

#include <QSet>

namespace entree {
namespace {

CityIndex cityOfRatings(const Catalog& catalog, std::span<const OwnData> files, const QString& named,
                        std::vector<CityIndex> candidates)
{
    if (!named.isEmpty() && candidates.size() != 1) {
        return cityNamed(catalog, named);
    }
    for (const OwnData& data : files) {
        if (const auto place =
                data.ratings.empty() ? std::nullopt : catalog.findRestaurant(data.ratings.back().restaurant);
            place && candidates.empty()) {
            return catalog.restaurants()[*place].city;
        }
    }
    if (candidates.empty()) {
        std::ranges::copy_if(catalog.listedCities(), std::back_inserter(candidates),
                             [&](CityIndex city) { return catalog.cities()[city].isOwn(); });
    }
    if (candidates.size() != 1) {
        throw Error(tr("Say which city these people and ratings belong to, in the preview or with --city."));
    }
    return candidates.front();
}

/// Gathers each person's traits and their latest rating of each restaurant.
class Raters {
public:
    Raters(const Catalog& catalog, CityIndex city, const CityUpdate& update)
        : m_catalog(catalog), m_city(city), m_update(update)
    {
        for (const RestaurantIndex place : catalog.everIn(city)) {
            m_byName.insert(folded(catalog.restaurants()[place].name), place);
        }
    }

    void take(const OwnData& data, std::vector<Error>& skipped)
    {
        for (const Person& person : data.people) {
            personNamed(person.sourceId).traits = person.traits;
        }
        const std::size_t skippedBefore = skipped.size();
        for (const OwnData::RatingRow& row : data.ratings) {
            if (!m_places.contains(row.restaurant)) {
                m_places.insert(row.restaurant, placesNamed(row.restaurant));
            }
            const QList<RestaurantIndex>& places = m_places[row.restaurant];
            if (places.size() == 1) {
                personNamed(row.person).ratings.emplace_back(row.rating).restaurant = places.front();
            } else {
                skipped.emplace_back((places.isEmpty()
                                          ? tr("%1 has no restaurant “%2”.")
                                          : tr("Several restaurants in %1 are named “%2”. Give its id."))
                                         .arg(m_catalog.cities()[m_city].name, row.restaurant),
                                     data.file, row.line);
            }
        }
        if (!data.ratings.empty() && skipped.size() - skippedBefore == data.ratings.size()) {
            throw Error(tr("None of these ratings can be imported. %1").arg(skipped[skippedBefore].message()),
                        data.file, skipped[skippedBefore].line());
        }
    }

    People people()
    {
        for (Person& person : m_people) {
            std::ranges::stable_sort(person.ratings, {}, &ExplicitRating::time);
            QSet<RestaurantIndex> later;
            const auto kept = std::remove_if(person.ratings.rbegin(), person.ratings.rend(),
                                             [&](const ExplicitRating& rating) {
                                                 const bool isOvertaken = later.contains(rating.restaurant);
                                                 later << rating.restaurant;
                                                 return isOvertaken;
                                             });
            person.ratings.erase(person.ratings.begin(), kept.base());
        }
        return m_people;
    }

private:
    Person& personNamed(const QString& name)
    {
        // UCI's people are U1001 and so on.
        const QString key = m_catalog.cities()[m_city].isOwn() ? name.toCaseFolded() : name.toUpper();
        if (!m_indices.contains(key)) {
            m_indices.insert(key, m_people.size());
            m_people.push_back({m_city, key});
        }
        return m_people[m_indices[key]];
    }

    QList<RestaurantIndex> placesNamed(const QString& text) const
    {
        if (const auto found = m_update.byFileId.constFind({m_city, sourceIdOf(text)});
            found != m_update.byFileId.cend()) {
            return {*found};
        }
        for (const QString& id : {m_catalog.cities()[m_city].id + u'/' + sourceIdOf(text), text.toLower()}) {
            const std::optional<RestaurantIndex> place = m_catalog.findRestaurant(id);
            // An id that was made of a name does not tell that name's branches apart.
            if (place && m_byName.count(folded(text)) < 2) {
                return {*place};
            }
        }
        return m_byName.values(folded(text));
    }

    const Catalog& m_catalog;
    CityIndex m_city;
    const CityUpdate& m_update;
    QMultiHash<QString, RestaurantIndex> m_byName;
    QHash<QString, QList<RestaurantIndex>> m_places;
    QHash<QString, std::size_t> m_indices;
    People m_people;
};

} // namespace

void storeOwnData(Library& library, std::span<const OwnData> files, const QString& city, Imported& imported,
                  const Job& job)
{
    CityUpdate& update = imported.update;
    for (const OwnData& data : files) {
        if (!data.catalog.restaurants().empty()) {
            updateCities(library, data.catalog, data.isNameGuessed, update, job);
            imported.city = update.cities.back();
        }
        if (!data.reading.isEmpty()) {
            imported.readings << data.reading;
        }
        std::ranges::copy(data.skipped, std::back_inserter(imported.skipped));
        std::ranges::copy(data.notes, std::back_inserter(imported.notes));
    }
    imported.restaurants += update.added;
    if (std::ranges::all_of(
            files, [](const OwnData& data) { return data.ratings.empty() && data.people.empty(); })) {
        return;
    }
    job.advance(tr("Storing the ratings"), 0);
    const Catalog catalog = readCatalog(library);
    Raters raters(catalog, cityOfRatings(catalog, files, city, update.cities), update);
    for (const OwnData& data : files) {
        raters.take(data, imported.skipped);
    }
    const PeopleAdded added = updatePeople(library, raters.people());
    imported.people += added.people;
    imported.ratings += added.ratings;
}

} // namespace entree
