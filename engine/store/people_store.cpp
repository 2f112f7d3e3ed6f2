#include "engine/store/people_store.h"

#include "engine/store/sql.h"

namespace entree {

People readPeople(Library& library, const Catalog& catalog)
{
    People people;
    library.read([&](SQLite::Database& database) {
        Query traits(database, "SELECT name, value FROM trait WHERE person = ?");
        Query ratings(database, "SELECT restaurant, value, lowest, highest FROM rating WHERE person = ? AND "
                                "lowest < highest ORDER BY id");
        for (Query row(database, "SELECT id, city, source_id FROM person ORDER BY id"); row.next();) {
            Person& person = people.emplace_back(
                Person{.city = row.below(catalog.cities().size(), 1), .sourceId = row.text(2)});
            for (traits.with(row.integer(0)); traits.next();) {
                person.traits[traits.text(0)] = traits.text(1);
            }
            for (ratings.with(row.integer(0)); ratings.next();) {
                person.ratings.push_back({ratings.below(catalog.restaurants().size(), 0), ratings.real(1),
                                          ratings.real(2), ratings.real(3)});
            }
        }
    });
    return people;
}

PeopleAdded mergePeople(Library& library, const People& incoming, const CatalogMapping& mapping)
{
    PeopleAdded added;
    library.write([&](SQLite::Database& database) {
        Query insert(database, "INSERT INTO person (city, source_id) VALUES (?, ?) ON CONFLICT DO NOTHING");
        Query find(database, "SELECT id FROM person WHERE city = ? AND source_id = ?");
        Query insertTrait(database, "INSERT INTO trait VALUES (?, ?, ?)");
        Query insertRating(database, "INSERT INTO rating (person, restaurant, value, lowest, highest) VALUES "
                                     "(?, ?, ?, ?, ?) ON CONFLICT DO NOTHING");
        for (const Person& person : incoming) {
            const bool isNew = insert.run(mapping.cities[person.city], person.sourceId) > 0;
            find.with(mapping.cities[person.city], person.sourceId).next();
            const std::int64_t id = find.integer(0);
            added.people += isNew ? 1 : 0;
            for (const auto& [name, value] : isNew ? person.traits : Traits()) {
                insertTrait.run(id, name, value);
            }
            for (const ExplicitRating& rating : person.ratings) {
                added.ratings += insertRating.run(id, mapping.restaurants[rating.restaurant], rating.value,
                                                  rating.lowest, rating.highest);
            }
        }
    });
    return added;
}

} // namespace entree
