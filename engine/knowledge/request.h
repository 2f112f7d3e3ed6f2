#pragma once

#include "engine/knowledge/guide.h"

#include <variant>

namespace entree {

struct Exceeds {
    Scale scale;
    Rules rules;
    /// Unknown when the city has no values at all; then nothing exceeds it.
    std::optional<int> value;

    bool operator==(const Exceeds&) const = default;
};
struct ServesAny {
    std::vector<CuisineIndex> cuisines;

    bool operator==(const ServesAny&) const = default;
};
struct HasAny {
    std::vector<FeatureIndex> features;

    bool operator==(const HasAny&) const = default;
};
struct Costs {
    int level;

    bool operator==(const Costs&) const = default;
};
struct Within {
    Point centre;
    /// As Point::chordTo measures it.
    double reach;

    bool operator==(const Within&) const = default;
};
struct OpenAt {
    WeekMinute minute;
    /// A place whose hours are unknown meets it too.
    bool orUnknown = false;

    bool operator==(const OpenAt&) const = default;
};
using Constraint = std::variant<Exceeds, ServesAny, HasAny, Costs, Within, OpenAt>;

/// What every place must meet for the rest of a visit, whoever recommends: features, and a time to be open
/// at.
using Musts = std::vector<Constraint>;

/// What was asked. It decides which restaurants may be suggested; a recommender only orders them.
struct Request {
    CityIndex city = 0;
    /// The restaurant that was named or critiqued. It never answers its own request.
    std::optional<RestaurantIndex> source;
    /// What the answers should resemble.
    Description ideal;
    std::vector<Constraint> constraints;
    bool isCritique = false;
    /// Wishes that no restaurant met together with the more important ones.
    Criteria givenUp;
};

/// How far a critique looks under the original's rules. Today's rules always look at the whole city.
enum class Reach : std::uint8_t { SameCuisine, RelatedCuisines };

Request requestSimilar(const Guide& guide, CityIndex city, RestaurantIndex source, Rules rules);
Request requestCritique(const Guide& guide, CityIndex city, RestaurantIndex source, Scale scale, Rules rules,
                        Reach reach = Reach::SameCuisine);
Request requestCuisine(const Guide& guide, CityIndex city, RestaurantIndex source, CuisineIndex cuisine);
/// Within half the source's distance from the landmark or, if nothing is, anything nearer than it.
Request requestCloser(const Guide& guide, CityIndex city, RestaurantIndex source, const QString& landmark,
                      const Musts& musts);
/// Gives up the least important wishes until something matches. Throws on a name that is not on a menu.
Request requestCriteria(const Guide& guide, CityIndex city, const Criteria& criteria);

/// Throws, with a suggestion, on a name that the network lacks.
CuisineIndex cuisineNamed(const Guide& guide, const QString& name);

/// Of coordinates, or of a restaurant's id.
std::optional<Position> findPosition(const Catalog& catalog, const QString& landmark);

/// What a critique asks. That of a place with no value on the scale is measured from the city's median.
Exceeds exceeding(const Guide& guide, CityIndex city, RestaurantIndex source, Scale scale, Rules rules);
/// Throws on a name that is not on a menu.
Constraint constraintOf(const Guide& guide, Wish wish, const QString& value);

bool meets(const Description& place, const Constraint& constraint);
bool hasAll(const Description& place, const Musts& musts);
bool shareCuisine(const Description& a, const Description& b);
bool admits(const Guide& guide, const Request& request, RestaurantIndex restaurant);
std::vector<RestaurantIndex> candidatesFor(const Guide& guide, const Request& request);
std::size_t countCandidates(const Guide& guide, const Request& request);
bool hasCandidates(const Guide& guide, const Request& request);

} // namespace entree
