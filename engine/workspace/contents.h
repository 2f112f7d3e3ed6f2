#pragma once

#include "engine/catalog/name_index.h"
#include "engine/recommend/recommender.h"
#include "engine/store/visit_reader.h"

namespace entree {

/// Opens the library, and gives a new one the sample city and its simulated log.
std::unique_ptr<Library> openLibrary(const QString& path,
                                     std::chrono::milliseconds patience = Library::usualPatience);

/// Which visits the recommenders learn from.
enum class Source : std::uint8_t { Real, Simulated, Both };
inline constexpr NamesOf<Source, 3> sourceNames{{"real", "simulated", "both"}};

/// The library at one moment, in memory. It never changes, and a copy is cheap.
struct Contents {
    /// Its ratings are the real ones.
    Snapshot snapshot;
    std::shared_ptr<const Ratings> simulated;
    std::shared_ptr<const NameIndex> names;
    std::vector<VisitCount> visitsByCity;
    Revision revision;

    /// A simulated log stands in until its city has 100 real visits. The two are mixed only when that is
    /// asked.
    Source usualSource(CityIndex city) const;
    /// `added` are profiles that the library does not hold.
    Snapshot snapshotOf(Source source, const Profiles& added = {}) const;

    const Guide& guide() const { return *snapshot.guide; }
    const Catalog& catalog() const { return snapshot.guide->catalog(); }
};

/// The one in use, or else the one of that digest. Throws if the library never had it.
std::shared_ptr<const Knowledge> readKnowledge(Library& library, const QString& digest = {});
void useKnowledge(Library& library, const Knowledge& knowledge);

/// The restaurants and the people, with no profiles, for work that needs none.
Contents readRestaurants(Library& library);

/// Reads only what `known` lacks. Finished visits count, and so do those left open past the idle limit.
Contents readContents(Library& library, const Contents& known = {}, Time now = currentTime());

/// The one with the most real visits, or else the latest imported.
CityIndex defaultCity(const Contents& contents);

} // namespace entree
