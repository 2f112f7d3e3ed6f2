#include "engine/recommend/basic/knowledge_based.h"

#include "engine/base/text.h"
#include "engine/knowledge/metrics.h"

#include <algorithm>

namespace entree {
namespace {

constexpr std::int64_t excluded = -1;

/// `keys` hold the metrics before this one.
Funnel::Stage stageOf(Metric metric, const std::vector<std::int64_t>& keys, const std::vector<int>& values,
                      std::size_t subject)
{
    Funnel::Stage stage{metricNames[metric]};
    for (std::size_t i = 0; i < keys.size(); ++i) {
        if (keys[i] == keys[subject]) {
            stage.remaining += values[i] == values[subject] ? 1 : 0;
            stage.ahead += values[i] > values[subject] ? 1 : 0;
        }
    }
    return stage;
}

} // namespace

KnowledgeBased::KnowledgeBased(std::shared_ptr<const Guide> guide, Rules rules)
    : m_guide(std::move(guide)),
      m_rules(rules),
      m_strategy(rules == Rules::Original ? m_guide->knowledge().original : m_guide->knowledge().retrieval)
{
}

Scores KnowledgeBased::score(const Context& context, Candidates candidates, Trace* trace) const
{
    Scores scores(candidates.size());
    const std::vector<Restaurant>& restaurants = m_guide->catalog().restaurants();
    const bool hasLastStep =
        !context.profile.empty() && context.profile.back().restaurant < restaurants.size();
    if (candidates.empty() || (!context.request && !hasLastStep)) {
        return scores;
    }
    const Request request = context.request
                                ? *context.request
                                : lastRequest(context.profile.back(), restaurants[candidates.front()].city);

    // Each metric is one digit of the key, so a later one can only break a tie.
    std::vector<std::int64_t> keys(candidates.size(), 0);
    for (std::size_t i = 0; !context.request && i < keys.size(); ++i) {
        keys[i] = admits(*m_guide, request, candidates[i]) ? 0 : excluded;
    }
    const std::optional<std::size_t> subject = subjectAmong(candidates, trace);
    Funnel funnel;
    for (const Metric metric : m_strategy.metrics) {
        const Measurement measurement = measure(metric, m_strategy, *m_guide, request, candidates);
        if (subject && keys[*subject] != excluded) {
            funnel.stages.push_back(stageOf(metric, keys, measurement.values, *subject));
        }
        for (std::size_t i = 0; i < keys.size(); ++i) {
            keys[i] = keys[i] == excluded ? excluded : keys[i] * measurement.range + measurement.values[i];
        }
    }
    for (std::size_t i = 0; i < keys.size(); ++i) {
        if (keys[i] != excluded) {
            scores.set(i, static_cast<double>(keys[i]));
        }
    }
    if (const auto best = std::ranges::max_element(keys); *best != excluded) {
        scores.setConfidence(featureOverlap(request.ideal, candidates[best - keys.begin()]));
    }
    if (!funnel.stages.empty()) {
        const QString name = m_rules == Rules::Original ? u"entree"_s : u"kb"_s;
        trace->nodes.push_back(
            {name, std::move(funnel), {{name, nearestPath(request.ideal, trace->subject)}}});
    }
    return scores;
}

Request KnowledgeBased::lastRequest(const Rating& last, CityIndex city) const
{
    if (const std::optional<Scale> scale = last.action ? scaleOf(*last.action) : std::nullopt) {
        return requestCritique(*m_guide, city, last.restaurant, *scale, m_rules);
    }
    return requestSimilar(*m_guide, city, last.restaurant, m_rules);
}

/// The share of the query's features that the top recommendation has (Burke 2007, §4.2).
double KnowledgeBased::featureOverlap(const Description& ideal, RestaurantIndex best) const
{
    const std::vector<FeatureIndex>& offered = m_guide->describe(best).features;
    const auto shared = std::ranges::count_if(
        ideal.features, [&](FeatureIndex feature) { return std::ranges::binary_search(offered, feature); });
    return ideal.features.empty() ? 1.0
                                  : static_cast<double>(shared) / static_cast<double>(ideal.features.size());
}

CuisinePath KnowledgeBased::nearestPath(const Description& ideal, RestaurantIndex subject) const
{
    CuisinePath nearest;
    int fewest = CuisineNetwork::unconnected;
    for (const CuisineIndex wanted : ideal.cuisines) {
        for (const CuisineIndex served : m_guide->describe(subject).cuisines) {
            if (m_guide->distance(wanted, served) < fewest) {
                fewest = m_guide->distance(wanted, served);
                nearest.cuisines = m_guide->network().path(wanted, served);
            }
        }
    }
    return nearest;
}

} // namespace entree
