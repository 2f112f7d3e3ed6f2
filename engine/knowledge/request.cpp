#include "engine/knowledge/request.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <algorithm>

namespace entree {
namespace {

constexpr int relatedWithinLinks = 2;

bool fits(const Description& place, const Exceeds& constraint)
{
    const std::optional<int> value = place.value(constraint.scale, constraint.rules);
    return value && constraint.value && *value > *constraint.value;
}

bool fits(const Description& place, const ServesAny& constraint)
{
    return std::ranges::find_first_of(place.cuisines, constraint.cuisines) != place.cuisines.end();
}

bool fits(const Description& place, const HasAny& constraint)
{
    return std::ranges::find_first_of(place.features, constraint.features) != place.features.end();
}

bool fits(const Description& place, const Costs& constraint)
{
    return place.value(Scale::Cheaper) == -constraint.level;
}

ServesAny relatedTo(const Guide& guide, const std::vector<CuisineIndex>& cuisines)
{
    ServesAny related;
    for (CuisineIndex other = 0; other < guide.network().size(); ++other) {
        if (std::ranges::any_of(cuisines,
                                [&](auto own) { return guide.distance(own, other) <= relatedWithinLinks; })) {
            related.cuisines.push_back(other);
        }
    }
    return related;
}

/// Adds the constraint if anything still meets the request with it.
bool narrowIfPossible(const Guide& guide, Request& request, Constraint constraint)
{
    request.constraints.push_back(std::move(constraint));
    const bool possible = std::ranges::any_of(guide.catalog().restaurantsIn(request.city),
                                              [&](auto place) { return admits(guide, request, place); });
    if (!possible) {
        request.constraints.pop_back();
    }
    return possible;
}

std::vector<FeatureIndex> menuFeatures(const Guide& guide, Wish wish, const QString& wanted)
{
    QStringList items;
    if (const auto menu = guide.knowledge().menus.find(wish); menu != guide.knowledge().menus.end()) {
        for (const auto& [item, labels] : menu->second) {
            if (folded(item) == folded(wanted)) {
                return guide.featuresLabelled(labels);
            }
            items << item;
        }
    }
    throw Error(
        tr("There is no %1 “%2”. The choices are: %3.").arg(wishNames[wish], wanted, items.join(u", ")));
}

/// Writes the wish into the ideal, and returns it as a constraint.
Constraint applyWish(const Guide& guide, Description& ideal, Wish wish, const QString& value)
{
    if (wish == Wish::Cuisine) {
        ideal.cuisines = {cuisineNamed(guide, value)};
        return ServesAny{ideal.cuisines};
    }
    if (wish == Wish::Price) {
        const int level = value.toInt();
        if (level < 1 || level > priceLevels) {
            throw Error(tr("A price is a level from 1 to 4, not “%1”.").arg(value));
        }
        ideal.set(Scale::Cheaper, Rules::Modern, -level);
        return Costs{level};
    }
    HasAny constraint{menuFeatures(guide, wish, value)};
    std::vector<FeatureIndex> merged;
    std::ranges::set_union(ideal.features, constraint.features, std::back_inserter(merged));
    ideal.features = std::move(merged);
    return constraint;
}

} // namespace

Request requestSimilar(const Guide& guide, CityIndex city, RestaurantIndex source, Rules rules)
{
    Request request{.city = city, .source = source, .ideal = guide.describe(source)};
    if (rules == Rules::Original) {
        narrowIfPossible(guide, request, ServesAny{request.ideal.cuisines});
    }
    return request;
}

Request requestCritique(const Guide& guide, CityIndex city, RestaurantIndex source, Scale scale, Rules rules,
                        Reach reach)
{
    Request request{.city = city, .source = source, .ideal = guide.describe(source), .isCritique = true};
    request.constraints.emplace_back(exceeding(guide, city, source, scale, rules));
    if (rules == Rules::Original) {
        if (reach == Reach::SameCuisine) {
            request.constraints.emplace_back(ServesAny{request.ideal.cuisines});
        } else if (!request.ideal.cuisines.empty()) {
            request.constraints.emplace_back(relatedTo(guide, request.ideal.cuisines));
        }
    }
    return request;
}

Request requestCuisine(const Guide& guide, CityIndex city, RestaurantIndex source, CuisineIndex cuisine)
{
    Request request{.city = city, .source = source, .ideal = guide.describe(source), .isCritique = true};
    request.ideal.cuisines = {cuisine};
    request.constraints.emplace_back(ServesAny{{cuisine}});
    return request;
}

Request requestCriteria(const Guide& guide, CityIndex city, const Criteria& criteria)
{
    Request request{.city = city};
    for (const auto& [wish, value] : criteria) {
        if (!narrowIfPossible(guide, request, applyWish(guide, request.ideal, wish, value))) {
            request.givenUp[wish] = value;
        }
    }
    return request;
}

CuisineIndex cuisineNamed(const Guide& guide, const QString& name)
{
    if (const std::optional<CuisineIndex> cuisine = guide.network().find(name)) {
        return *cuisine;
    }
    throw Error(tr("Entree does not know the cuisine “%1”.").arg(name) +
                didYouMean(name, guide.network().names()));
}

FeatureIndex featureNamed(const Guide& guide, const QString& label)
{
    for (const FeatureIndex feature : guide.featuresLabelled({folded(label)})) {
        if (guide.roleOf(feature).isShown) {
            return feature;
        }
    }
    QStringList labels;
    for (FeatureIndex feature = 0; feature < guide.catalog().features().size(); ++feature) {
        if (guide.roleOf(feature).isShown) {
            labels << guide.catalog().features()[feature].label;
        }
    }
    labels.removeDuplicates();
    QStringList holding = labels;
    holding.removeIf([&](const QString& other) {
        return folded(label).isEmpty() || !folded(other).contains(folded(label));
    });
    if (holding.size() == 1) {
        return featureNamed(guide, holding.front());
    }
    if (!holding.isEmpty()) {
        throw Error(tr("“%1” could be: %2.").arg(label, holding.mid(0, 8).join(u", ")));
    }
    throw Error(tr("The guide has no feature “%1”.").arg(label) + didYouMean(label, labels));
}

Exceeds exceeding(const Guide& guide, CityIndex city, RestaurantIndex source, Scale scale, Rules rules)
{
    const std::optional<int> own = guide.describe(source).value(scale, rules);
    return {scale, rules, own ? own : guide.median(city, scale)};
}

Constraint constraintOf(const Guide& guide, Wish wish, const QString& value)
{
    Description unused;
    return applyWish(guide, unused, wish, value);
}

bool meets(const Description& place, const Constraint& constraint)
{
    return std::visit([&](const auto& kind) { return fits(place, kind); }, constraint);
}

bool hasAll(const Description& place, std::span<const FeatureIndex> features)
{
    return std::ranges::all_of(
        features, [&](FeatureIndex feature) { return std::ranges::binary_search(place.features, feature); });
}

bool shareCuisine(const Description& a, const Description& b)
{
    return std::ranges::find_first_of(a.cuisines, b.cuisines) != a.cuisines.end();
}

bool admits(const Guide& guide, const Request& request, RestaurantIndex restaurant)
{
    return restaurant != request.source &&
           std::ranges::all_of(request.constraints,
                               [&](const Constraint& any) { return meets(guide.describe(restaurant), any); });
}

std::vector<RestaurantIndex> candidatesFor(const Guide& guide, const Request& request)
{
    std::vector<RestaurantIndex> candidates;
    std::ranges::copy_if(guide.catalog().restaurantsIn(request.city), std::back_inserter(candidates),
                         [&](RestaurantIndex restaurant) { return admits(guide, request, restaurant); });
    return candidates;
}

} // namespace entree
