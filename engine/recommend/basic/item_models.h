#pragma once

#include "engine/recommend/recommender.h"

/// Item-by-item models. Every restaurant in a profile counts as interest, whatever the action, because people
/// critique what is nearly right. Their confidence is the share of the profile that the model knows.
namespace entree {

/// Σ over the profile of |both| / (√|one| √|other| + shrinkage).
RecommenderPtr itemNeighbours(const Snapshot& snapshot, double shrinkage);

/// Σ over the profile of the share of the place's raters who like the candidate, with a shrinkage of 10.
RecommenderPtr likedWith(const Snapshot& snapshot);

/// EASE (Steck 2019): with P = (XᵀX + λI)⁻¹, the weight of i for j is −P(i, j) / P(j, j).
RecommenderPtr ease(const Snapshot& snapshot, double lambda);

} // namespace entree
