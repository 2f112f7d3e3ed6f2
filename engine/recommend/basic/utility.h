#pragma once

#include "engine/recommend/recommender.h"

namespace entree {

/// A weighted sum that the person sets (Burke 2002, §1.1). Each scale runs from 0 to 1 over the library, and
/// the cuisine from 0 to the closest candidate. An unknown value adds nothing, and lowers the confidence.
class Utility final : public Recommender {
public:
    struct Weights {
        double cuisine = 0;
        std::array<double, originalScales.size()> scales{};
    };

    Utility(std::shared_ptr<const Guide> guide, Weights weights);

    Scores score(const Context& context, Candidates candidates, Trace* trace) const override;

private:
    std::optional<double> worthOn(Scale scale, RestaurantIndex restaurant) const;
    double knownShare(RestaurantIndex restaurant, bool isCuisineKnown) const;

    std::shared_ptr<const Guide> m_guide;
    Weights m_weights;
    std::array<std::pair<int, int>, originalScales.size()> m_ranges;
};

} // namespace entree
