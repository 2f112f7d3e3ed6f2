#pragma once

#include "engine/recommend/recommender.h"

namespace entree {

/// Similarity to the request by a cascade of local metrics (Burke 2002, §4.1): `kb` and `entree`.
/// With no request it issues the profile's last step again (Burke 2007, §3.5).
class KnowledgeBased final : public Recommender {
public:
    KnowledgeBased(std::shared_ptr<const Guide> guide, Rules rules);

    Scores score(const Context& context, Candidates candidates, Trace* trace) const override;

private:
    Request lastRequest(const Rating& last, CityIndex city) const;
    double featureOverlap(const Description& ideal, RestaurantIndex best) const;
    CuisinePath nearestPath(const Description& ideal, RestaurantIndex subject) const;

    std::shared_ptr<const Guide> m_guide;
    Rules m_rules;
    Strategy m_strategy;
};

} // namespace entree
