#pragma once

#include "engine/recommend/recommender.h"

/// What a recommender could have known earlier.
namespace entree {

/// The profiles that end in the city.
std::size_t profilesIn(const Snapshot& snapshot, CityIndex city);

/// With only the oldest `count` of those.
Snapshot earliest(const Snapshot& snapshot, CityIndex city, std::size_t count);

/// With only those that began before that time.
Snapshot before(const Snapshot& snapshot, CityIndex city, Time time);

/// The count at a point of a slider, from none at 0 to all at 1. It grows by equal factors, since the first
/// few visits change the most.
std::size_t countAt(double position, std::size_t all);

} // namespace entree
