#include "engine/knowledge/menus.h"

#include <algorithm>

namespace entree {

std::vector<CuisineCount> cuisinesIn(const Guide& guide, CityIndex city, const Musts& musts)
{
    std::vector<CuisineCount> counts;
    counts.reserve(guide.network().size());
    for (CuisineIndex cuisine = 0; cuisine < guide.network().size(); ++cuisine) {
        counts.push_back({cuisine, 0});
    }
    for (const RestaurantIndex restaurant : candidatesFor(guide, {.city = city, .constraints = musts})) {
        for (const CuisineIndex cuisine : guide.describe(restaurant).cuisines) {
            ++counts[cuisine].restaurants;
        }
    }
    std::erase_if(counts, [](const CuisineCount& count) { return count.restaurants == 0; });
    std::ranges::sort(counts, {},
                      [&](const CuisineCount& count) { return guide.network().nameOf(count.cuisine); });
    return counts;
}

std::vector<FeatureCount> featuresIn(const Guide& guide, CityIndex city, const Musts& musts)
{
    std::vector<std::size_t> counts(guide.catalog().features().size());
    for (const RestaurantIndex place : candidatesFor(guide, {.city = city, .constraints = musts})) {
        for (const FeatureIndex feature : guide.describe(place).features) {
            ++counts[feature];
        }
    }
    std::vector<FeatureCount> features;
    for (FeatureIndex feature = 0; feature < counts.size(); ++feature) {
        if (counts[feature] > 0 && guide.roleOf(feature).isShown &&
            std::ranges::count(musts, Constraint(HasAny{{feature}})) == 0) {
            features.emplace_back(guide.catalog().features()[feature].label, counts[feature]);
        }
    }
    std::ranges::sort(features);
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
    return request.givenUp.empty() ? countCandidates(guide, request) : 0;
}

} // namespace entree
