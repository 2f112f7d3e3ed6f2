#pragma once

#include "engine/recommend/recommender.h"

namespace entree {

/// The dialog that remembers the visit. docs/recommenders.md gives its order. Scores are bucket ranks.
RecommenderPtr guided(const Snapshot& snapshot);

} // namespace entree
