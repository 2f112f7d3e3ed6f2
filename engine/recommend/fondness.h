#pragma once

#include "engine/recommend/recommender.h"

namespace entree {

/// How well each candidate fits the context's memory: each remembered place's weight times the cosine of
/// their features, and once more for the place itself. It is rounded, so that a faint likeness or a faded
/// visit has no say. All 0 without a memory. It only ever breaks ties.
std::vector<double> fondnessFor(const Guide& guide, const Context& context, Candidates candidates);

} // namespace entree
