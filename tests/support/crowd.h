#pragma once

#include "engine/recommend/builder.h"

namespace entree::test {

using Sessions = std::vector<std::vector<Step>>;

/// Generated, for use within a property.
std::vector<Step> anySteps(std::size_t restaurants);
Sessions anySessions(std::size_t restaurants, std::size_t most);

/// The sample city with seeded visits, and seeded people who have traits and explicit ratings.
const Snapshot& crowdedCity();

Scores scoreCity(const Recommender& recommender, const Context& context, Trace* trace = nullptr);

/// The candidates' positions as groups of ties, the best first, without the unscored.
std::vector<std::vector<std::size_t>> bucketsOf(const Scores& scores);

} // namespace entree::test
