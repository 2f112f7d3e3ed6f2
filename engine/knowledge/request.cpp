#include "engine/knowledge/request.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/knowledge/sieve.h"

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

bool fits(const Description& place, const Within& constraint)
{
    return place.point && place.point->chordTo(constraint.centre) < constraint.reach;
}

bool fits(const Description& place, const OpenAt& constraint)
{
    return place.hours ? place.hours->isOpenAt(constraint.minute) : constraint.orUnknown;
}

Position positionOf(const Catalog& catalog, const QString& landmark)
{
    if (const std::optional<Position> position = findPosition(catalog, landmark)) {
        return *position;
    }
    throw Error(tr("We do not know where “%1” is.").arg(landmark));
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
    const bool possible = hasCandidates(guide, request);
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
    if (wish == Wish::Near) {
        constexpr double walk = 1000;
        return Within{Point(positionOf(guide.catalog(), value)), walk};
    }
    if (wish == Wish::Price) {
        const int level = checkedPrice(value.toInt(), value);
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

Request requestCloser(const Guide& guide, CityIndex city, RestaurantIndex source, const QString& landmark,
                      const Musts& musts)
{
    Request request{.city = city, .source = source, .ideal = guide.describe(source), .isCritique = true};
    const Point centre(positionOf(guide.catalog(), landmark));
    // From a place that has no position here, any that has one is a step closer.
    const bool isMeasured = request.ideal.point && guide.catalog().restaurants()[source].city == city;
    const double own =
        isMeasured ? request.ideal.point->chordTo(centre) : std::numeric_limits<double>::infinity();
    Request trial{.city = city, .source = source, .constraints = musts};
    request.constraints = {
        Within{centre, narrowIfPossible(guide, trial, Within{centre, own / 2}) ? own / 2 : own}};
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

std::optional<Position> findPosition(const Catalog& catalog, const QString& landmark)
{
    const std::optional<RestaurantIndex> place = catalog.findRestaurant(landmark);
    return place ? catalog.restaurants()[*place].details.position : Position::in(landmark);
}

Exceeds exceeding(const Guide& guide, CityIndex city, RestaurantIndex source, Scale scale, Rules rules)
{
    // An overall grade and the sum of three cannot be compared.
    const bool isForeign = scale == Scale::Nicer && rules == Rules::Modern &&
                           guide.abilitiesOf(city).isGraded !=
                               guide.abilitiesOf(guide.catalog().restaurants()[source].city).isGraded;
    const std::optional<int> own = isForeign ? std::nullopt : guide.describe(source).value(scale, rules);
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

bool hasAll(const Description& place, const Musts& musts)
{
    return std::ranges::all_of(musts, [&](const Constraint& must) { return meets(place, must); });
}

bool shareCuisine(const Description& a, const Description& b)
{
    return std::ranges::find_first_of(a.cuisines, b.cuisines) != a.cuisines.end();
}

bool admits(const Guide& guide, const Request& request, RestaurantIndex restaurant)
{
    return restaurant != request.source && hasAll(guide.describe(restaurant), request.constraints);
}

std::vector<RestaurantIndex> candidatesFor(const Guide& guide, const Request& request)
{
    const std::span<const RestaurantIndex> places = guide.catalog().restaurantsIn(request.city);
    Sieve* sieve = guide.sieveOf(request.city);
    const Sieve::Marks marks = sieve != nullptr ? sieve->admitted(guide, request) : Sieve::Marks();
    std::vector<RestaurantIndex> candidates;
    for (std::size_t at = 0; at < places.size(); ++at) {
        if (sieve != nullptr ? marks[at] != 0 : admits(guide, request, places[at])) {
            candidates.push_back(places[at]);
        }
    }
    return candidates;
}

std::size_t countCandidates(const Guide& guide, const Request& request)
{
    Sieve* sieve = guide.sieveOf(request.city);
    return sieve != nullptr ? std::ranges::count(sieve->admitted(guide, request), 1)
                            : candidatesFor(guide, request).size();
}

bool hasCandidates(const Guide& guide, const Request& request)
{
    if (Sieve* sieve = guide.sieveOf(request.city)) {
        const Sieve::Marks marks = sieve->admitted(guide, request);
        return std::ranges::find(marks, 1) != marks.end();
    }
    return std::ranges::any_of(guide.catalog().restaurantsIn(request.city),
                               [&](auto place) { return admits(guide, request, place); });
}

} // namespace entree
