#include "engine/ratings/memory.h"

#include <cmath>

namespace entree {

std::vector<std::pair<RestaurantIndex, double>> Memory::weights() const
{
    constexpr std::chrono::duration<double> halfLife = std::chrono::days(90);
    constexpr double lastHalving = 4;
    std::vector<std::pair<RestaurantIndex, double>> weights;
    weights.reserve(saved.size() + likes.size());
    for (const RestaurantIndex place : saved) {
        weights.emplace_back(place, 1);
    }
    for (const auto& [place, time] : likes) {
        if (const double halvings = std::max(0.0, (now - time) / halfLife); halvings < lastHalving) {
            weights.emplace_back(place, std::exp2(-halvings));
        }
    }
    return weights;
}

} // namespace entree
