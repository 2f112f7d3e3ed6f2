#pragma once

#include "engine/recommend/recommender.h"

namespace entree {

/// The library's trained models, for use on any thread. `removals` is from the Revision that they learn from:
/// once more has been erased, a model of it is no longer kept. A library that cannot be written only costs
/// time.
ModelCache modelsIn(const QString& libraryPath, std::int64_t removals);

} // namespace entree
