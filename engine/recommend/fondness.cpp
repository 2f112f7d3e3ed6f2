#include "engine/recommend/fondness.h"

#include <cmath>

namespace entree {

std::vector<double> fondnessFor(const Guide& guide, const Context& context, Candidates candidates)
{
    std::vector<double> fondness(candidates.size());
    if (!context.memory) {
        return fondness;
    }
    const auto lengthOf = [&](RestaurantIndex place) {
        return std::sqrt(std::max<std::size_t>(1, guide.describe(place).features.size()));
    };
    std::vector<double> byFeature(guide.catalog().features().size());
    std::vector<double> byPlace(guide.catalog().restaurants().size());
    for (const auto& [place, weight] : context.memory->weights()) {
        // Another program may have added it since this guide was read.
        if (place >= byPlace.size()) {
            continue;
        }
        byPlace[place] += weight;
        for (const FeatureIndex feature : guide.describe(place).features) {
            byFeature[feature] += weight / lengthOf(place);
        }
    }
    std::ranges::transform(candidates, fondness.begin(), [&](RestaurantIndex place) {
        double shared = 0;
        for (const FeatureIndex feature : guide.describe(place).features) {
            shared += byFeature[feature];
        }
        return std::round(byPlace[place] + shared / lengthOf(place));
    });
    return fondness;
}

} // namespace entree
