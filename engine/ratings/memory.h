#pragma once

#include "engine/ratings/people.h"

#include <algorithm>

namespace entree {

/// What is kept of a person on this computer, from one visit to the next.
struct Memory {
    struct Like {
        RestaurantIndex restaurant;
        Time time;
    };

    /// The places that they started from or chose.
    std::vector<Like> likes;
    /// The newest first.
    std::vector<RestaurantIndex> saved;
    Time now;
    /// What they have said of themselves, for `dm`.
    Traits traits;

    bool hasSaved(RestaurantIndex restaurant) const { return std::ranges::count(saved, restaurant) > 0; }

    /// A saved place counts 1. So does a like, at first: that halves every 90 days and is gone after 360.
    std::vector<std::pair<RestaurantIndex, double>> weights() const;
};

} // namespace entree
