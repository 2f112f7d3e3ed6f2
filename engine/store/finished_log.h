#pragma once

#include "engine/ratings/profiles.h"
#include "engine/store/library.h"

namespace entree {

/// The profiles of finished visits, in the order in which those ended.
struct FinishedLog {
    /// The mark of a Revision that it reaches to.
    std::int64_t upTo = 0;
    Profiles real;
    Profiles simulated;
};

/// A long log is kept beside the trained models, and dropped with them, since reading it row by row would be
/// most of a start. Empty if none is kept for that number of removals.
FinishedLog readKeptLog(Library& library, std::int64_t removals, std::size_t restaurantCount);

/// Does nothing if the library cannot be written at once.
void keepLog(Library& library, std::int64_t removals, const FinishedLog& log);

} // namespace entree
