#pragma once

#include <QHash>
#include <QString>

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace entree {

using CityIndex = std::uint32_t;
using FeatureIndex = std::uint32_t;
using RestaurantIndex = std::uint32_t;

constexpr int priceLevels = 4;
constexpr int bestGrade = 5;

struct City {
    QString id;
    QString name;
    QString credit;
    bool fictional = false;
    /// Its price levels stand for the Entree guide's ranges of dollars, not just for cheaper and dearer.
    bool pricedInDollars = false;
};

/// Something that a guide says of a restaurant. Labels repeat, so the code is part of its identity.
struct Feature {
    QString code;
    QString label;
    /// The source's way to write a price or a grade, which the restaurant also holds as a number.
    bool isGrade = false;
};

/// A guide's grades, from 0 (poor) to 5 (near-perfect).
struct Quality {
    std::optional<int> food;
    std::optional<int> service;
    std::optional<int> decor;

    bool operator==(const Quality&) const = default;
};

/// The facts as the source gave them.
struct Restaurant {
    CityIndex city = 0;
    QString sourceId;
    QString name;
    std::optional<int> price;
    Quality quality;
    std::vector<FeatureIndex> features;
};

/// Every city, feature and restaurant. It only grows, so an index stays valid in later catalogs.
class Catalog {
public:
    CityIndex add(City city);
    FeatureIndex add(Feature feature);
    RestaurantIndex add(Restaurant restaurant);

    const std::vector<City>& cities() const { return m_cities; }
    const std::vector<Feature>& features() const { return m_features; }
    const std::vector<Restaurant>& restaurants() const { return m_restaurants; }
    std::span<const RestaurantIndex> restaurantsIn(CityIndex city) const { return m_byCity[city]; }

    /// Such as "chicago/627".
    QString idOf(RestaurantIndex restaurant) const;
    /// The name as it is shown.
    QString nameOf(RestaurantIndex restaurant) const;
    const City& cityOf(RestaurantIndex restaurant) const { return m_cities[m_restaurants[restaurant].city]; }

    std::optional<RestaurantIndex> findRestaurant(const QString& id) const;
    /// By id or by name.
    std::optional<CityIndex> findCity(const QString& idOrName) const;

    /// Those cities, in that order, with the features that they use. `places` gets each restaurant's new
    /// index.
    Catalog excerpt(std::span<const CityIndex> cities, std::vector<RestaurantIndex>& places) const;

private:
    std::vector<City> m_cities;
    std::vector<Feature> m_features;
    std::vector<Restaurant> m_restaurants;
    std::vector<std::vector<RestaurantIndex>> m_byCity;
    QHash<QString, RestaurantIndex> m_byId;
};

/// Throws, listing the cities, if there is none of that id or name.
CityIndex cityNamed(const Catalog& catalog, const QString& idOrName);

} // namespace entree
