#include "engine/store/people_store.h"

#include "engine/store/sql.h"
#include "engine/store/visit_writer.h"

namespace entree {
namespace {

PeopleAdded writePeople(Library& library, const People& people, bool replaces)
{
    PeopleAdded added;
    library.write([&](SQLite::Database& database) {
        Query insert(database, "INSERT INTO person (city, source_id) VALUES (?, ?) ON CONFLICT DO NOTHING");
        Query find(database, "SELECT id FROM person WHERE city = ? AND source_id = ?");
        Query writeTrait(database, "INSERT INTO trait VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET value = "
                                   "?3 WHERE ?4 AND value != ?3");
        Query writeRating(database,
                          "INSERT INTO rating (person, restaurant, value, lowest, highest, time) VALUES (?1, "
                          "?2, ?3, ?4, ?5, ?6) "
                          "ON CONFLICT DO UPDATE SET (value, lowest, highest, time) = (?3, ?4, ?5, ?6) "
                          "WHERE ?7 AND (value, lowest, highest, time) IS NOT (?3, ?4, ?5, ?6) AND "
                          "coalesce(?6 >= time, 1)");
        bool hasChanged = false;
        for (const Person& person : people) {
            const bool isNew = insert.run(person.city, person.sourceId) > 0;
            find.with(person.city, person.sourceId).next();
            const std::int64_t id = find.integer(0);
            int changes = 0;
            for (const auto& [name, value] : person.traits) {
                changes += writeTrait.run(id, name, value, replaces);
            }
            for (const ExplicitRating& rating : person.ratings) {
                const int written = writeRating.run(id, rating.restaurant, rating.value, rating.lowest,
                                                    rating.highest, rating.time, replaces);
                added.ratings += written;
                changes += written;
            }
            added.people += isNew ? 1 : 0;
            hasChanged |= !isNew && changes > 0;
        }
        if (hasChanged) {
            noteRemoval(database);
        }
    });
    return added;
}

} // namespace

People readPeople(Library& library, const Catalog& catalog)
{
    People people;
    library.read([&](SQLite::Database& database) {
        Query traits(database, "SELECT name, value FROM trait WHERE person = ?");
        Query ratings(database,
                      "SELECT restaurant, value, lowest, highest, time FROM rating WHERE person = ? AND "
                      "lowest < highest ORDER BY time, id");
        for (Query row(database, "SELECT id, city, source_id FROM person ORDER BY id"); row.next();) {
            Person& person = people.emplace_back(
                Person{.city = row.below(catalog.cities().size(), 1), .sourceId = row.text(2)});
            for (traits.with(row.integer(0)); traits.next();) {
                person.traits[traits.text(0)] = traits.text(1);
            }
            for (ratings.with(row.integer(0)); ratings.next();) {
                person.ratings.push_back({ratings.below(catalog.restaurants().size(), 0), ratings.real(1),
                                          ratings.real(2), ratings.real(3),
                                          ratings.isNull(4) ? std::nullopt : std::optional(ratings.time(4))});
            }
        }
    });
    return people;
}

PeopleAdded mergePeople(Library& library, const People& incoming, const CatalogMapping& mapping)
{
    People people = incoming;
    for (Person& person : people) {
        person.city = mapping.cities[person.city];
        for (ExplicitRating& rating : person.ratings) {
            rating.restaurant = mapping.restaurants[rating.restaurant];
        }
    }
    return writePeople(library, people, false);
}

PeopleAdded updatePeople(Library& library, const People& incoming)
{
    return writePeople(library, incoming, true);
}

} // namespace entree
