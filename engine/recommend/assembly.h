#pragma once

#include "engine/recommend/builder.h"

/// Makes the basic recommenders, as they are or with their input changed by a recipe.
namespace entree {

Resolved buildBasic(const Expression& expression, Builder& builder);

/// For `combine`, `augment` and `meta`.
RecommenderPtr buildByRecipe(const Expression& hybrid, Builder& builder);

/// Throws if the expression has a `dm` and there are no people, or none with a trait that it states.
void checkPeople(const Expression& expression, const People& people);

/// Why a `dm` in the expression can score nothing in this city, or nothing if it can.
QString missingPeople(const Expression& expression, const Snapshot& snapshot, CityIndex city);

} // namespace entree
