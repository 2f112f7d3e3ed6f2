#pragma once

#include "engine/recommend/builder.h"

/// Makes the basic recommenders, as they are or with their input changed by a recipe.
namespace entree {

Resolved buildBasic(const Expression& expression, Builder& builder);

/// For `combine`, `augment` and `meta`.
RecommenderPtr buildByRecipe(const Expression& hybrid, Builder& builder);

/// The traits that a `dm` states as options.
Traits traitsIn(const Expression& dm);

} // namespace entree
