#pragma once

#include "engine/knowledge/metrics.h"
#include "engine/recommend/recommender.h"

#include <functional>

namespace entree {

/// The context's request. Without one, the profile's last step again (Burke 2007, §3.5), if there is one.
std::optional<Request> requestIn(const Context& context, Candidates candidates, const Guide& guide,
                                 Rules rules);

/// A metric that another recommender contributes. It comes second, after the cuisine.
struct AddedMetric {
    QString name;
    std::function<Measurement(const Context&, const Request&, Candidates)> measure;
};

/// Similarity to the request by a cascade of local metrics (Burke 2002, §4.1): `kb` and `entree`.
class KnowledgeBased final : public Recommender {
public:
    KnowledgeBased(std::shared_ptr<const Guide> guide, Rules rules, AddedMetric added = {});

    Scores score(const Context& context, Candidates candidates, Trace* trace) const override;

private:
    double featureOverlap(const Description& ideal, RestaurantIndex best) const;
    CuisinePath nearestPath(const Description& ideal, RestaurantIndex subject) const;

    std::shared_ptr<const Guide> m_guide;
    Rules m_rules;
    Strategy m_strategy;
    AddedMetric m_added;
};

} // namespace entree
