#pragma once

#include "engine/lab/evaluation.h"

/// Each is the expectation over the places within the target's tie, so that no order of ties is favoured.
namespace entree::measures {

double rank(const Placing& placing);
/// The chance of being among the first `count`.
double hit(const Placing& placing, double count);
double reciprocalRank(const Placing& placing);
double ndcgAtTen(const Placing& placing);

} // namespace entree::measures
