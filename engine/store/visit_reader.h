#pragma once

#include "engine/ratings/visit.h"
#include "engine/store/library.h"

namespace entree {

struct VisitFilter {
    /// None means every real visit, and the simulated ones too only if that is asked.
    std::optional<Origin> origin;
    bool withSimulated = false;
    std::optional<CityIndex> city;
    /// Only those that ended after this mark of a Revision.
    std::optional<std::int64_t> finishedAfter;
    /// Only open ones with no event since this time. Their program stopped without ending them.
    std::optional<Time> silentSince;
    /// A page of them, the newest first. Without it all come, in the order in which they were stored.
    struct Window {
        int offset;
        int limit;
    };
    std::optional<Window> newest;
};

/// Passes each visit on, whole. The catalog must be no older than the visits.
void forEachVisit(Library& library, const Catalog& catalog, const VisitFilter& filter,
                  const std::function<void(const Visit&)>& use);

bool hasVisit(Library& library, const QUuid& key);

/// Oldest first.
std::vector<Session> readSessions(Library& library, const Catalog& catalog, const VisitFilter& filter);

struct VisitCount {
    std::size_t real = 0;
    std::size_t simulated = 0;
};
/// Open ones too, by city.
std::vector<VisitCount> countVisits(Library& library, const Catalog& catalog);

/// Changes whenever something that recommenders learn from does. Quick to read.
struct Revision {
    /// Their number, and that of the changes to them.
    std::int64_t restaurants = 0;
    std::int64_t removals = 0;
    std::int64_t interrupted = 0;
    std::int64_t finished = 0;
    std::int64_t peopleAndRatings = 0;
    /// Empty for the built-in one.
    QString knowledge;

    bool operator==(const Revision&) const = default;
};

Revision readRevision(Library& library, Time now);

} // namespace entree
