#include "engine/store/visit_writer.h"

#include "engine/store/event_writer.h"

namespace entree {

void noteRemoval(SQLite::Database& database)
{
    database.exec("UPDATE removals SET count = count + 1; DELETE FROM model");
}

void erase(Library& library, const Library::Work& deletion)
{
    library.write([&](SQLite::Database& database) {
        deletion(database);
        noteRemoval(database);
    });
    library.flushJournal();
}

void beginVisit(Library& library, const VisitHeader& header)
{
    library.write([&](SQLite::Database& database) {
        Query(database, "INSERT INTO visit (key, city, origin, started, ending, recommender, knowledge) "
                        "VALUES (?, ?, ?, ?, ?, ?, ?)")
            .run(header.key, header.city, originNames[header.origin], header.started,
                 endingNames[Ending::Open], header.recommender, header.knowledge);
    });
}

bool isVisitOpen(Library& library, const QUuid& key)
{
    bool isOpen = false;
    library.read([&](SQLite::Database& database) {
        isOpen = Query(database, "SELECT 1 FROM visit WHERE key = ? AND finished IS NULL").with(key).next();
    });
    return isOpen;
}

void appendEvent(Library& library, const QUuid& key, const Event& event)
{
    library.write([&](SQLite::Database& database) {
        Query place(database,
                    "SELECT id, (SELECT count(*) FROM event WHERE visit = id) FROM visit WHERE key = ?");
        place.with(key).next();
        EventWriter(database).insert(place.integer(0), place.integer(1), event);
    });
}

void endVisit(Library& library, const QUuid& key, Ending ending, Time time)
{
    library.write([&](SQLite::Database& database) {
        Query(database, "UPDATE visit SET ending = ?, ended = ?, "
                        "finished = (SELECT coalesce(max(finished), 0) + 1 FROM visit) WHERE key = ? AND "
                        "finished IS NULL")
            .run(endingNames[ending], time, key);
    });
}

void deleteVisits(Library& library, std::span<const QUuid> keys)
{
    erase(library, [&](SQLite::Database& database) {
        Query remove(database, "DELETE FROM visit WHERE key = ?");
        for (const QUuid& key : keys) {
            remove.run(key);
        }
    });
}

void deleteLocalVisits(Library& library)
{
    erase(library, [&](SQLite::Database& database) {
        Query(database, "DELETE FROM visit WHERE origin = ?").run(originNames[Origin::Local]);
    });
}

} // namespace entree
