#include "engine/store/visit_writer.h"

#include "engine/store/sql.h"

#include <QJsonDocument>

namespace entree {

void erase(Library& library, const Library::Work& deletion)
{
    library.write([&](SQLite::Database& database) {
        deletion(database);
        database.exec("UPDATE removals SET count = count + 1; DELETE FROM model");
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
        const std::int64_t visit = place.integer(0);
        const std::int64_t number = place.integer(1);
        const bool hasCriteria = event.verb == Verb::Query || !event.criteria.empty();
        const QByteArray criteria =
            hasCriteria ? QJsonDocument(toJson(event.criteria)).toJson(QJsonDocument::Compact) : QByteArray();
        Query(database, "INSERT INTO event VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
            .run(visit, number, verbNames[event.verb], event.restaurant, event.time,
                 nullIfEmpty(QString::fromUtf8(criteria)), event.widened, event.deadEnd,
                 nullIfEmpty(event.recommender), nullIfEmpty(event.detail));
        Query shown(database, "INSERT INTO shown VALUES (?, ?, ?, ?)");
        for (int position = 0; const RestaurantIndex restaurant : event.screen) {
            shown.run(visit, number, position++, restaurant);
        }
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
