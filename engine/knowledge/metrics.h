#pragma once

#include "engine/knowledge/request.h"

namespace entree {

/// One local metric's verdict on each candidate: small integers below `range`, the higher the better.
struct Measurement {
    std::vector<int> values;
    int range = 1;
};

Measurement measure(Metric metric, const Strategy& strategy, const Guide& guide, const Request& request,
                    std::span<const RestaurantIndex> candidates);

} // namespace entree
