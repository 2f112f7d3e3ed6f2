#include "engine/knowledge/metrics.h"

#include <algorithm>

namespace entree {
namespace {

/// Everything that the metrics read.
struct Comparison {
    const Guide& guide;
    const Description& ideal;
    std::span<const RestaurantIndex> candidates;

    template <typename Function>
    Measurement each(int range, Function valueOf) const
    {
        Measurement measurement{std::vector<int>(candidates.size()), range};
        std::ranges::transform(candidates, measurement.values.begin(), [&](RestaurantIndex candidate) {
            return std::clamp(valueOf(guide.describe(candidate)), 0, range - 1);
        });
        return measurement;
    }
};

/// The sum, over every pair of an ideal cuisine and a candidate's, of their closeness in the network.
Measurement cuisine(const Comparison& comparison, const Strategy& strategy)
{
    constexpr int range = 256;
    std::array<int, CuisineNetwork::unconnected + 1> worth{};
    std::ranges::copy(
        std::span(strategy.closeness).first(std::min(strategy.closeness.size(), worth.size() - 1)),
        worth.begin());
    const int cap = strategy.isCapped ? worth.front() : range;
    return comparison.each(range, [&](const Description& place) {
        int total = 0;
        for (const CuisineIndex wanted : comparison.ideal.cuisines) {
            int sum = 0;
            for (const CuisineIndex offered : place.cuisines) {
                sum += worth[comparison.guide.distance(wanted, offered)];
            }
            total += std::min(sum, cap);
        }
        return total;
    });
}

/// The same level is best, then one below, one above, two below and so on. Unknown is last.
Measurement price(const Comparison& comparison)
{
    constexpr int same = 2 * priceLevels - 1;
    const std::optional<int> wanted = comparison.ideal.value(Scale::Cheaper);
    return comparison.each(same + 1, [&](const Description& place) {
        const std::optional<int> own = place.value(Scale::Cheaper);
        if (!wanted || !own) {
            return 0;
        }
        const int saving = *own - *wanted;
        return same - 2 * std::abs(saving) + (saving > 0 ? 1 : 0);
    });
}

/// The nicer the better, up to the ideal's own niceness, so that those as nice as it tie. Unknown is last.
Measurement quality(const Comparison& comparison)
{
    // An overall grade is too fine to leave any ties, so it counts in the steps of the three grades' sum.
    const auto stepOf = [](const Description& place) {
        return place.value(Scale::Nicer) ? place.value(Scale::Nicer, Rules::Original) : std::nullopt;
    };
    const int enough = stepOf(comparison.ideal).value_or(nicest);
    return comparison.each(nicest + 2, [&](const Description& place) {
        return std::min(stepOf(place).value_or(-1), enough) + 1;
    });
}

Measurement featuresInCommon(const Comparison& comparison, bool Guide::Role::* counts)
{
    std::vector<int> worth(comparison.guide.catalog().features().size(), 0);
    for (const FeatureIndex feature : comparison.ideal.features) {
        worth[feature] = comparison.guide.roleOf(feature).*counts ? 1 : 0;
    }
    return comparison.each(32, [&](const Description& place) {
        int sum = 0;
        for (const FeatureIndex feature : place.features) {
            sum += worth[feature];
        }
        return sum;
    });
}

Measurement originalValue(const Comparison& comparison, Scale scale, int offset, int range)
{
    return comparison.each(range, [&](const Description& place) {
        return place.value(scale, Rules::Original).value_or(0) + offset;
    });
}

Measurement earlierInCatalog(const Comparison& comparison)
{
    Measurement measurement{{}, static_cast<int>(comparison.guide.catalog().restaurants().size())};
    for (const RestaurantIndex candidate : comparison.candidates) {
        measurement.values.push_back(measurement.range - 1 - static_cast<int>(candidate));
    }
    return measurement;
}

} // namespace

Measurement measure(Metric metric, const Strategy& strategy, const Guide& guide, const Request& request,
                    std::span<const RestaurantIndex> candidates)
{
    const Comparison comparison{guide, request.ideal, candidates};
    switch (metric) {
    case Metric::Cuisine: return cuisine(comparison, strategy);
    case Metric::Price: return price(comparison);
    case Metric::Quality: return quality(comparison);
    case Metric::Atmosphere: return featuresInCommon(comparison, &Guide::Role::isAtmosphere);
    case Metric::Features: return featuresInCommon(comparison, &Guide::Role::countsForOriginal);
    case Metric::Niceness: return originalValue(comparison, Scale::Nicer, 0, nicest + 1);
    case Metric::Number: return earlierInCatalog(comparison);
    case Metric::Cheapness:
        // The logs show this preference after a critique, but not at the entry.
        return originalValue(comparison, Scale::Cheaper, priceLevels, request.isCritique ? priceLevels : 1);
    }
    Q_UNREACHABLE();
}

} // namespace entree
