#pragma once

#include "engine/knowledge/request.h"

namespace entree {

struct CuisineCount {
    CuisineIndex cuisine;
    std::size_t restaurants;
};

/// The cuisines of the city's places that have those features, by name.
std::vector<CuisineCount> cuisinesIn(const Guide& guide, CityIndex city, const Musts& musts = {});

using FeatureCount = std::pair<QString, std::size_t>;
/// The further features of the city's places that have those, the commonest first.
std::vector<FeatureCount> featuresIn(const Guide& guide, CityIndex city, const Musts& musts);

/// The values of a wish that some restaurant of the city meets, in the menu's order.
QStringList menuItems(const Guide& guide, CityIndex city, Wish wish);

/// How many restaurants meet every wish.
std::size_t countMatching(const Guide& guide, CityIndex city, const Criteria& criteria);

} // namespace entree
