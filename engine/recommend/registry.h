#pragma once

#include "engine/recommend/recommender.h"

namespace entree {

inline constexpr QLatin1StringView defaultRecommender("entreec");

/// What an expression means: who orders the candidates, and by which rules they are found.
struct Resolved {
    QString expression;
    RecommenderPtr recommender;
    Rules rules = Rules::Modern;
};

/// Throws, pointing at the place, on a wrong expression.
Resolved resolve(const QString& expression, const Snapshot& snapshot);

} // namespace entree
