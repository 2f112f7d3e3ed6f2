#pragma once

#include "engine/recommend/recommender.h"

namespace entree {

/// It is called once for each fold of an experiment, and from several threads at once.
using Training = std::function<RecommenderPtr(const Snapshot&)>;

/// Gives the expression language one more name, so that another program's recommender can be evaluated, or be
/// part of a hybrid wherever a baseline can. Call it before any other use of the engine. Throws
/// if the name is taken or cannot stand in an expression.
void addRecommender(const QString& name, Training train);

/// Null for any other name.
const Training* addedRecommender(const QString& name);

} // namespace entree
