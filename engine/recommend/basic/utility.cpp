#include "engine/recommend/basic/utility.h"

#include "engine/recommend/basic/knowledge_based.h"

namespace entree {

Utility::Utility(std::shared_ptr<const Guide> guide, Weights weights)
    : m_guide(std::move(guide)), m_weights(weights)
{
    m_ranges.fill({std::numeric_limits<int>::max(), std::numeric_limits<int>::min()});
    for (RestaurantIndex restaurant = 0; restaurant < m_guide->catalog().restaurants().size(); ++restaurant) {
        for (const Scale scale : originalScales) {
            if (const std::optional<int> value = m_guide->describe(restaurant).value(scale)) {
                auto& [lowest, highest] = m_ranges[static_cast<std::size_t>(scale)];
                lowest = std::min(lowest, *value);
                highest = std::max(highest, *value);
            }
        }
    }
}

Scores Utility::score(const Context& context, Candidates candidates, Trace* trace) const
{
    Scores scores(candidates.size());
    if (candidates.empty()) {
        return scores;
    }
    const Request request = requestIn(context, candidates, *m_guide, Rules::Modern).value_or(Request{});
    const std::vector<int> closeness =
        measure(Metric::Cuisine, m_guide->knowledge().retrieval, *m_guide, request, candidates).values;
    const double perCloseness = m_weights.cuisine / std::max(1, std::ranges::max(closeness));
    const std::size_t subject = subjectAmong(candidates, trace).value_or(candidates.size());
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        double total = closeness[i] * perCloseness;
        Sum sum;
        if (i == subject) {
            sum.terms.push_back({metricNames[Metric::Cuisine], total});
        }
        for (const Scale scale : originalScales) {
            const double worth = worthOn(scale, candidates[i]).value_or(0);
            total += worth;
            if (i == subject) {
                sum.terms.push_back({scaleNames[scale], worth});
            }
        }
        // Equal sums must tie, in whatever order their terms came.
        constexpr double precision = 1e9;
        scores.set(i, std::round(total * precision) / precision);
        if (i == subject) {
            trace->nodes.push_back({QStringLiteral("ut"), std::move(sum)});
        }
    }
    const RestaurantIndex best = candidates[scores.best().value_or(0)];
    scores.setConfidence(
        knownShare(best, !request.ideal.cuisines.empty() && !m_guide->describe(best).cuisines.empty()));
    return scores;
}

std::optional<double> Utility::worthOn(Scale scale, RestaurantIndex restaurant) const
{
    const std::optional<int> value = m_guide->describe(restaurant).value(scale);
    if (!value) {
        return std::nullopt;
    }
    const auto [lowest, highest] = m_ranges[static_cast<std::size_t>(scale)];
    return m_weights.scales[static_cast<std::size_t>(scale)] * (*value - lowest) /
           std::max(1, highest - lowest);
}

double Utility::knownShare(RestaurantIndex restaurant, bool isCuisineKnown) const
{
    double all = m_weights.cuisine;
    double known = isCuisineKnown ? all : 0;
    for (const Scale scale : originalScales) {
        const double weight = m_weights.scales[static_cast<std::size_t>(scale)];
        all += weight;
        known += worthOn(scale, restaurant) ? weight : 0;
    }
    return all > 0 ? known / all : 0;
}

} // namespace entree
