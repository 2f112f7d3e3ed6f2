#include "engine/store/importer.h"

#include "engine/store/people_store.h"
#include "engine/store/sql.h"

namespace entree {
namespace {

/// Stores one dataset's sessions.
class SessionImport {
public:
    SessionImport(SQLite::Database& database, CatalogMapping mapping)
        : m_database(database),
          m_mapping(std::move(mapping)),
          m_find(database, "SELECT visitor, origin, (SELECT count(*) FROM event WHERE visit = id) FROM visit "
                           "WHERE key = ?"),
          m_insertVisit(database, "INSERT INTO visit (key, city, origin, visitor, started, ending, finished) "
                                  "VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (key) DO NOTHING"),
          m_insertEvent(database, "INSERT INTO event (visit, number, verb, restaurant) VALUES (?, ?, ?, ?)"),
          m_lastVisitor(database.execAndGet("SELECT max(visitor) FROM visit WHERE visitor > 0").getInt()),
          m_lastFinished(database.execAndGet("SELECT max(finished) FROM visit").getInt64())
    {
    }

    std::size_t run(std::span<const Session> sessions, const Job& job)
    {
        constexpr std::size_t reportEvery = 1024;
        std::vector<const Session*> fresh;
        for (const Session& session : sessions) {
            job.throwIfStopped();
            if (isNew(session)) {
                fresh.push_back(&session);
            }
        }
        std::size_t added = 0;
        for (std::size_t i = 0; i < fresh.size(); ++i) {
            if (i % reportEvery == 0) {
                job.advance(tr("Storing the sessions"),
                            static_cast<double>(i) / static_cast<double>(fresh.size()));
            }
            added += insert(*fresh[i]) ? 1 : 0;
        }
        return added;
    }

private:
    bool isNew(const Session& session)
    {
        if (!m_find.with(session.key).next()) {
            return true;
        }
        // A known session tells which of the library's visitors its host is.
        if (session.visitor && !m_find.isNull(0)) {
            m_visitors.insert(*session.visitor, static_cast<int>(m_find.integer(0)));
        }
        // An earlier export caught this visit while it was still open.
        const bool hasGrown =
            m_find.named(originNames, 1) == Origin::Copied && m_find.integer(2) < std::ssize(session.steps);
        if (hasGrown) {
            Query(m_database, "DELETE FROM visit WHERE key = ?").run(session.key);
            m_database.exec("UPDATE removals SET count = count + 1");
        }
        return hasGrown;
    }

    bool insert(const Session& session)
    {
        std::optional<int> visitor = session.visitor;
        if (session.visitor && session.origin != Origin::Simulated) {
            int& number = m_visitors[*session.visitor];
            number = number > 0 ? number : ++m_lastVisitor;
            visitor = number;
        }
        if (m_insertVisit.run(session.key, m_mapping.cities[session.city], originNames[session.origin],
                              visitor, session.started, endingNames[session.ending], ++m_lastFinished) == 0) {
            return false;
        }
        const std::int64_t visit = m_database.getLastInsertRowid();
        for (int number = 0; const Step& step : session.steps) {
            m_insertEvent.run(visit, number++, actionNames[step.action],
                              m_mapping.restaurants[step.restaurant]);
        }
        return true;
    }

    SQLite::Database& m_database;
    CatalogMapping m_mapping;
    Query m_find;
    Query m_insertVisit;
    Query m_insertEvent;
    QHash<int, int> m_visitors;
    int m_lastVisitor;
    std::int64_t m_lastFinished;
};

} // namespace

ImportSummary importDatasets(Library& library, std::span<const Dataset> datasets, const Job& job)
{
    ImportSummary summary;
    library.verify();
    library.write([&](SQLite::Database& database) {
        // The keys are random, so their index is touched everywhere: keep it in memory (64 MB at most).
        database.exec("PRAGMA cache_size = -65536");
        for (const Dataset& dataset : datasets) {
            job.advance(tr("Storing the restaurants"), 0);
            CatalogMapping mapping = mergeCatalog(library, dataset.catalog);
            summary.restaurants += mapping.added;
            summary.city = mapping.cities.at(dataset.sessions.empty() ? 0 : dataset.sessions.front().city);
            const PeopleAdded added = mergePeople(library, dataset.people, mapping);
            summary.people += added.people;
            summary.ratings += added.ratings;
            summary.sessions += SessionImport(database, std::move(mapping)).run(dataset.sessions, job);
            summary.skipped.insert(summary.skipped.end(), dataset.skipped.begin(), dataset.skipped.end());
        }
        job.throwIfStopped();
    });
    return summary;
}

} // namespace entree
