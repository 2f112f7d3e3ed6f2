#include "engine/store/visit_reader.h"

#include "engine/store/knowledge_store.h"
#include "engine/store/sql.h"

#include <QJsonDocument>

#include <algorithm>

namespace entree {
namespace {

std::string silentSince(Time time)
{
    return "finished IS NULL AND (SELECT max(time) FROM event WHERE visit = id) <= " +
           std::to_string(time.time_since_epoch().count());
}

std::string selection(const VisitFilter& filter)
{
    std::string sql = "SELECT id, key, city, origin, visitor, started, ending, recommender, knowledge, ended "
                      "FROM visit WHERE 1";
    if (filter.origin) {
        sql += " AND origin = '" + originNames[*filter.origin].toStdString() + "'";
        // SQLite uses a partial index only if its very condition is there.
        sql += filter.origin == Origin::Imported || !filter.newest ? "" : " AND origin != 'imported'";
    } else if (!filter.withSimulated) {
        sql += " AND origin != 'simulated'";
    }
    if (filter.city) {
        // The plus keeps SQLite off the index by city, which is in no useful order.
        sql += " AND +city = " + std::to_string(*filter.city);
    }
    if (filter.silentSince) {
        sql += " AND " + silentSince(*filter.silentSince);
    }
    if (filter.finishedAfter) {
        sql += " AND finished > " + std::to_string(*filter.finishedAfter);
    }
    if (filter.newest) {
        return sql + " ORDER BY started DESC, id DESC LIMIT " + std::to_string(filter.newest->limit) +
               " OFFSET " + std::to_string(filter.newest->offset);
    }
    return sql + (filter.finishedAfter ? " ORDER BY finished" : " ORDER BY id");
}

VisitHeader headerIn(const Query& row, const Catalog& catalog)
{
    return {.key = row.key(1),
            .city = row.below(catalog.cities().size(), 2),
            .origin = row.named(originNames, 3),
            .visitor = row.isNull(4) ? std::nullopt : std::optional(static_cast<int>(row.integer(4))),
            .started = row.time(5),
            .ending = row.named(endingNames, 6),
            .ended = row.isNull(9) ? std::nullopt : std::optional(row.time(9)),
            .recommender = row.text(7),
            .knowledge = row.text(8)};
}

Event stepIn(const Query& row, const Catalog& catalog)
{
    return {.verb = row.named(verbNames, 0),
            .restaurant =
                row.isNull(1) ? std::nullopt : std::optional(row.below(catalog.restaurants().size(), 1))};
}

} // namespace

void forEachVisit(Library& library, const Catalog& catalog, const VisitFilter& filter,
                  const std::function<void(const Visit&)>& use)
{
    library.read([&](SQLite::Database& database) {
        // Nearly all visits are lines of a log, which have nothing in the other columns.
        Query steps(database, "SELECT verb, restaurant FROM event WHERE visit = ? ORDER BY number");
        Query events(
            database,
            "SELECT verb, restaurant, number, time, criteria, widened, dead_end, recommender, detail "
            "FROM event WHERE visit = ? ORDER BY number");
        Query shown(database, "SELECT restaurant FROM shown WHERE visit = ? AND event = ? ORDER BY position");
        Visit visit;
        for (Query row(database, selection(filter)); row.next();) {
            static_cast<VisitHeader&>(visit) = headerIn(row, catalog);
            visit.events.clear();
            const bool isWhole = isRecorded(visit.origin);
            for (Query& next = (isWhole ? events : steps).with(row.integer(0)); next.next();) {
                Event& event = visit.events.emplace_back(stepIn(next, catalog));
                if (!isWhole) {
                    continue;
                }
                event.time = events.time(3);
                event.criteria = criteriaFromJson(QJsonDocument::fromJson(events.text(4).toUtf8()).object());
                event.widened = events.integer(5) != 0;
                event.deadEnd = events.integer(6) != 0;
                event.recommender = events.text(7);
                event.detail = events.text(8);
                for (shown.with(row.integer(0), events.integer(2)); shown.next();) {
                    event.screen.push_back(shown.below(catalog.restaurants().size(), 0));
                }
            }
            use(visit);
        }
    });
}

bool hasVisit(Library& library, const QUuid& key)
{
    bool isThere = false;
    library.read([&](SQLite::Database& database) {
        isThere = Query(database, "SELECT 1 FROM visit WHERE key = ?").with(key).next();
    });
    return isThere;
}

std::vector<Session> readSessions(Library& library, const Catalog& catalog, const VisitFilter& filter)
{
    std::vector<Session> sessions;
    forEachVisit(library, catalog, filter, [&](const Visit& visit) { sessions.push_back(sessionOf(visit)); });
    std::ranges::stable_sort(sessions, {}, &Session::started);
    return sessions;
}

std::vector<VisitCount> countVisits(Library& library, const Catalog& catalog)
{
    std::vector<VisitCount> counts(catalog.cities().size());
    library.read([&](SQLite::Database& database) {
        for (Query row(database,
                       "SELECT city, origin = 'simulated', count(*) FROM visit GROUP BY city, origin");
             row.next();) {
            VisitCount& count = counts[row.below(counts.size(), 0)];
            (row.integer(1) != 0 ? count.simulated : count.real) += row.integer(2);
        }
    });
    return counts;
}

Revision readRevision(Library& library, Time now)
{
    Revision revision;
    library.read([&](SQLite::Database& database) {
        Query row(
            database,
            "SELECT (SELECT max(id) + 1 FROM restaurant) + (SELECT catalog_changes FROM removals), (SELECT "
            "count FROM removals), "
            "(SELECT count(*) FROM visit WHERE " +
                silentSince(now - idleLimit) +
                "), (SELECT max(finished) FROM visit), "
                "(SELECT coalesce(max(id), 0) FROM person) + (SELECT coalesce(max(id), 0) FROM rating)");
        row.next();
        revision = {row.integer(0), row.integer(1), row.integer(2),
                    row.integer(3), row.integer(4), knowledgeInUse(library)};
    });
    return revision;
}

} // namespace entree
