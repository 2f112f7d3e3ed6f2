#pragma once

#include "engine/recommend/recommender.h"
#include "engine/store/library.h"

namespace entree {

/// Empty if there is none.
QByteArray readModel(Library& library, const QString& key);
void keepModel(Library& library, const QString& key, const QByteArray& model, std::int64_t removals);

/// The library's trained models, for use on any thread. `removals` is from the Revision that they learn from:
/// once more has been erased, a model of it is no longer kept. A library that cannot be written only costs
/// time.
ModelCache modelsIn(const QString& libraryPath, std::int64_t removals);

} // namespace entree
