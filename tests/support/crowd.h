#pragma once

#include "engine/lab/plan.h"
#include "engine/recommend/builder.h"
#include "tests/support/village.h"

namespace entree::test {

using Sessions = std::vector<std::vector<Step>>;

/// Generated, for use within a property.
std::vector<Step> anySteps(std::size_t restaurants);
Sessions anySessions(std::size_t restaurants, std::size_t most);

/// The sample city with seeded visits, and seeded people who have traits and explicit ratings.
const Snapshot& crowdedCity();

/// The crowd's visits, each visitor with three, as the log of an experiment.
Log crowdedLog();

/// A library whose sample city has those visits as an imported log.
QString crowdedLibrary(const Scratch& scratch);

Scores scoreCity(const Recommender& recommender, const Context& context, Trace* trace = nullptr);

/// The candidates' positions as groups of ties, the best first, without the unscored.
std::vector<std::vector<std::size_t>> bucketsOf(const Scores& scores);

} // namespace entree::test
