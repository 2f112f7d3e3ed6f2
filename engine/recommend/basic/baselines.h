#pragma once

#include "engine/recommend/recommender.h"

/// Recommenders that give everyone the same answer.
namespace entree {

/// The mean rating, of restaurants that have one.
RecommenderPtr averageRating(const Ratings& ratings, RatingScale scale);

/// The number of likes.
RecommenderPtr popularity(const Ratings& ratings);

/// Everything ties, which is what chance comes to when ties are shared.
RecommenderPtr allTied();

} // namespace entree
