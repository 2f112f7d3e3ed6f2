#include "engine/store/importer.h"

#include "engine/store/event_writer.h"
#include "engine/store/people_store.h"
#include "engine/store/visit_writer.h"
#include "engine/store/withdrawals.h"
#include "engine/study/codes.h"

#include <set>

namespace entree {
namespace {

/// Stores one dataset's sessions.
class SessionImport {
public:
    SessionImport(Library& library, SQLite::Database& database, CatalogMapping mapping)
        : m_database(database),
          m_mapping(std::move(mapping)),
          m_find(database,
                 "SELECT visitor, origin, (SELECT count(*) FROM event WHERE visit = id), ending FROM visit "
                 "WHERE key = ?"),
          m_insertVisit(database, "INSERT INTO visit (key, city, origin, visitor, started, ending, finished, "
                                  "ended, recommender, knowledge) "
                                  "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (key) DO NOTHING"),
          m_insertStep(database, "INSERT INTO event (visit, number, verb, restaurant) VALUES (?, ?, ?, ?)"),
          m_events(database),
          m_lastVisitor(database.execAndGet("SELECT max(visitor) FROM visit WHERE visitor > 0").getInt()),
          m_lastFinished(database.execAndGet("SELECT max(finished) FROM visit").getInt64())
    {
        for (const Withdrawal& withdrawal : listWithdrawals(library)) {
            m_withdrawn.insert(withdrawal.key);
        }
    }

    /// Of Sessions or of Visits.
    template <typename Item>
    std::size_t run(const std::vector<Item>& sessions, const Job& job)
    {
        constexpr std::size_t reportEvery = 1024;
        std::vector<const Item*> fresh;
        for (const Item& session : sessions) {
            job.throwIfStopped();
            if (!m_withdrawn.contains(ownerKey(session.key)) && isNew(session, lengthOf(session))) {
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
    static std::int64_t lengthOf(const Session& session) { return std::ssize(session.steps); }
    static std::int64_t lengthOf(const Visit& visit) { return std::ssize(visit.events); }

    bool isNew(const VisitHeader& session, std::int64_t length)
    {
        if (!m_find.with(session.key).next()) {
            return true;
        }
        // A known session tells which of the library's visitors its host is.
        if (session.visitor && !m_find.isNull(0)) {
            m_visitors.insert(*session.visitor, static_cast<int>(m_find.integer(0)));
        }
        // An earlier export or merge caught this visit while it was still open, or had only its ratings.
        const Origin known = m_find.named(originNames, 1);
        const bool isLonger = m_find.integer(2) < length;
        const bool hasEnded = m_find.named(endingNames, 3) == Ending::Open && session.ending != Ending::Open;
        const bool hasGrown = known == Origin::Copied ? isLonger || isRecorded(session.origin)
                                                      : known == Origin::Merged && session.origin == known &&
                                                            (isLonger || hasEnded);
        if (hasGrown) {
            Query(m_database, "DELETE FROM visit WHERE key = ?").run(session.key);
            noteRemoval(m_database);
        }
        return hasGrown;
    }

    template <typename Item>
    bool insert(const Item& session)
    {
        std::optional<int> visitor = session.visitor;
        if (session.visitor && session.origin != Origin::Simulated) {
            int& number = m_visitors[*session.visitor];
            number = number > 0 ? number : ++m_lastVisitor;
            visitor = number;
        }
        if (m_insertVisit.run(session.key, m_mapping.cities[session.city], originNames[session.origin],
                              visitor, session.started, endingNames[session.ending], ++m_lastFinished,
                              session.ended, nullIfEmpty(session.recommender),
                              nullIfEmpty(session.knowledge)) == 0) {
            return false;
        }
        insertEvents(m_database.getLastInsertRowid(), session);
        return true;
    }

    void insertEvents(std::int64_t id, const Session& session)
    {
        for (int number = 0; const Step& step : session.steps) {
            m_insertStep.run(id, number++, actionNames[step.action], m_mapping.restaurants[step.restaurant]);
        }
    }

    void insertEvents(std::int64_t id, const Visit& visit)
    {
        for (int number = 0; Event event : visit.events) {
            if (event.restaurant) {
                event.restaurant = m_mapping.restaurants[*event.restaurant];
            }
            for (RestaurantIndex& place : event.screen) {
                place = m_mapping.restaurants[place];
            }
            m_events.insert(id, number++, event);
        }
    }

    SQLite::Database& m_database;
    CatalogMapping m_mapping;
    Query m_find;
    Query m_insertVisit;
    Query m_insertStep;
    EventWriter m_events;
    std::set<QUuid> m_withdrawn;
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
            summary.mappings.push_back(mapping);
            SessionImport sessions(library, database, std::move(mapping));
            summary.sessions += sessions.run(dataset.sessions, job) + sessions.run(dataset.visits, job);
            summary.skipped.insert(summary.skipped.end(), dataset.skipped.begin(), dataset.skipped.end());
        }
        job.throwIfStopped();
    });
    return summary;
}

} // namespace entree
