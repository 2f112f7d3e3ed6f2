#pragma once

#include "engine/recommend/recommender.h"

namespace entree {

/// The dialog that remembers the visit. docs/beyond.md gives its order. Scores are bucket ranks.
/// `peers` breaks the ties that similarity and the memory leave.
RecommenderPtr guided(const Snapshot& snapshot, RecommenderPtr peers);

} // namespace entree
