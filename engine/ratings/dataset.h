#pragma once

#include "engine/base/error.h"
#include "engine/ratings/people.h"
#include "engine/ratings/visit.h"

namespace entree {

/// What a reader found, before it is stored. The sessions and people refer to this catalog, not the
/// library's.
struct Dataset {
    Catalog catalog;
    std::vector<Session> sessions;
    /// From another library, or a study.
    std::vector<Visit> visits;
    People people;
    /// The lines that could not be read.
    std::vector<Error> skipped;
};

} // namespace entree
