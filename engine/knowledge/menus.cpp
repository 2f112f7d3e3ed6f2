#include "engine/knowledge/menus.h"

#include "engine/knowledge/request.h"

#include <algorithm>

namespace entree {

std::vector<CuisineCount> cuisinesIn(const Guide& guide, CityIndex city, std::span<const FeatureIndex> musts)
{
    std::vector<CuisineCount> counts;
    counts.reserve(guide.network().size());
    for (CuisineIndex cuisine = 0; cuisine < guide.network().size(); ++cuisine) {
        counts.push_back({cuisine, 0});
    }
    for (const RestaurantIndex restaurant : guide.catalog().restaurantsIn(city)) {
        for (const CuisineIndex cuisine : guide.describe(restaurant).cuisines) {
            counts[cuisine].restaurants += hasAll(guide.describe(restaurant), musts) ? 1 : 0;
        }
    }
    std::erase_if(counts, [](const CuisineCount& count) { return count.restaurants == 0; });
    std::ranges::sort(counts, {},
                      [&](const CuisineCount& count) { return guide.network().nameOf(count.cuisine); });
    return counts;
}

std::vector<FeatureCount> featuresIn(const Guide& guide, CityIndex city, std::span<const FeatureIndex> musts)
{
    std::map<QString, std::size_t> counts;
    for (const RestaurantIndex place : guide.catalog().restaurantsIn(city)) {
        const Description& description = guide.describe(place);
        for (const FeatureIndex feature :
             hasAll(description, musts) ? std::span(description.features) : std::span<const FeatureIndex>()) {
            if (guide.roleOf(feature).isShown && std::ranges::count(musts, feature) == 0) {
                ++counts[guide.catalog().features()[feature].label];
            }
        }
    }
    std::vector<FeatureCount> features(counts.begin(), counts.end());
    std::ranges::stable_sort(features, std::greater(), &FeatureCount::second);
    return features;
}

QStringList menuItems(const Guide& guide, CityIndex city, Wish wish)
{
    QStringList items;
    if (wish == Wish::Cuisine) {
        for (const CuisineCount& count : cuisinesIn(guide, city)) {
            items << guide.network().nameOf(count.cuisine);
        }
        return items;
    }
    if (wish == Wish::Price) {
        for (int level = 1; level <= priceLevels; ++level) {
            items << QString::number(level);
        }
    } else if (guide.knowledge().menus.contains(wish)) {
        for (const auto& [item, labels] : guide.knowledge().menus.at(wish)) {
            items << item;
        }
    }
    items.removeIf(
        [&](const QString& item) { return !requestCriteria(guide, city, {{wish, item}}).givenUp.empty(); });
    return items;
}

std::size_t countMatching(const Guide& guide, CityIndex city, const Criteria& criteria)
{
    const Request request = requestCriteria(guide, city, criteria);
    return request.givenUp.empty() ? candidatesFor(guide, request).size() : 0;
}

} // namespace entree
