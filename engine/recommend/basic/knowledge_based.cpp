#include "engine/recommend/basic/knowledge_based.h"

#include "engine/base/text.h"

#include <algorithm>

namespace entree {
namespace {

constexpr std::int64_t excluded = -1;

/// `keys` hold the metrics before this one.
Funnel::Stage stageOf(const QString& name, const std::vector<std::int64_t>& keys,
                      const std::vector<int>& values, std::size_t subject)
{
    Funnel::Stage stage{name};
    for (std::size_t i = 0; i < keys.size(); ++i) {
        if (keys[i] == keys[subject]) {
            stage.remaining += values[i] == values[subject] ? 1 : 0;
            stage.ahead += values[i] > values[subject] ? 1 : 0;
        }
    }
    return stage;
}

} // namespace

std::optional<Request> requestIn(const Context& context, Candidates candidates, const Guide& guide,
                                 Rules rules)
{
    const std::vector<Restaurant>& restaurants = guide.catalog().restaurants();
    // An explicit dislike asks for nothing, least of all more of the same.
    const auto latest = std::find_if(context.profile.rbegin(), context.profile.rend(),
                                     [](const Rating& rating) { return rating.action || rating.value > 0; });
    if (context.request || candidates.empty() || latest == context.profile.rend() ||
        latest->restaurant >= restaurants.size()) {
        return context.request;
    }
    const Rating& last = *latest;
    const CityIndex city = restaurants[candidates.front()].city;
    if (const std::optional<Scale> scale = scaleOf(actionOf(last))) {
        return requestCritique(guide, city, last.restaurant, *scale, rules);
    }
    return requestSimilar(guide, city, last.restaurant, rules);
}

KnowledgeBased::KnowledgeBased(std::shared_ptr<const Guide> guide, Rules rules, AddedMetric added)
    : m_guide(std::move(guide)),
      m_rules(rules),
      m_strategy(rules == Rules::Original ? m_guide->knowledge().original : m_guide->knowledge().retrieval),
      m_added(std::move(added))
{
}

Scores KnowledgeBased::score(const Context& context, Candidates candidates, Trace* trace) const
{
    Scores scores(candidates.size());
    const std::optional<Request> asked = requestIn(context, candidates, *m_guide, m_rules);
    if (!asked) {
        return scores;
    }
    const Request& request = *asked;

    // Each metric is one digit of the key, so a later one can only break a tie.
    std::vector<std::int64_t> keys(candidates.size(), 0);
    for (std::size_t i = 0; !context.request && i < keys.size(); ++i) {
        keys[i] = admits(*m_guide, request, candidates[i]) ? 0 : excluded;
    }
    const std::optional<std::size_t> subject = subjectAmong(candidates, trace);
    Funnel funnel;
    const auto refine = [&](const Measurement& measurement, const auto& name) {
        if (subject && keys[*subject] != excluded) {
            funnel.stages.push_back(stageOf(name(), keys, measurement.values, *subject));
        }
        for (std::size_t i = 0; i < keys.size(); ++i) {
            keys[i] = keys[i] == excluded ? excluded : keys[i] * measurement.range + measurement.values[i];
        }
    };
    for (const Metric metric : m_strategy.metrics) {
        refine(measure(metric, m_strategy, *m_guide, request, candidates),
               [&] { return metricNames[metric]; });
        if (m_added.measure && metric == m_strategy.metrics.front()) {
            refine(m_added.measure(context, request, candidates), [&] { return m_added.name; });
        }
    }
    for (std::size_t i = 0; i < keys.size(); ++i) {
        if (keys[i] != excluded) {
            scores.set(i, static_cast<double>(keys[i]));
        }
    }
    if (const std::optional<std::size_t> best = scores.best()) {
        scores.setConfidence(featureOverlap(request.ideal, candidates[*best]));
    }
    if (!funnel.stages.empty()) {
        const QString name = m_rules == Rules::Original ? u"entree"_s : u"kb"_s;
        trace->nodes.push_back(
            {name, std::move(funnel), {{name, nearestPath(request.ideal, trace->subject)}}});
    }
    return scores;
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
