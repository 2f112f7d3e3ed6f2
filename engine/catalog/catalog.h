#pragma once

#include "engine/base/names_of.h"
#include "engine/catalog/position.h"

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
constexpr int bestOverall = 1000;

struct City {
    /// A guide that never changes; or the user's own, from OpenStreetMap or from a table.
    enum class Kind : std::uint8_t { Guide, Map, Table };
    static constexpr NamesOf<Kind, 3> kindNames{{"guide", "map", "table"}};

    QString id;
    QString name;
    QString credit;
    bool fictional = false;
    /// Its price levels stand for the Entree guide's ranges of dollars, not just for cheaper and dearer.
    bool pricedInDollars = false;
    Kind kind = Kind::Guide;
    /// It keeps its index and those of its restaurants, but nothing lists it.
    bool isRemoved = false;

    bool isOwn() const { return kind != Kind::Guide; }
};

/// The codes of an own city's features: a cuisine; a tag, which shows only as what the knowledge says that it
/// means; and a remark, which shows as it is unless it has such a meaning.
inline constexpr QLatin1StringView cuisineCode("cuisine");
inline constexpr QLatin1StringView tagCode("tag");
inline constexpr QLatin1StringView remarkCode("remark");

/// Something that a guide says of a restaurant. Labels repeat, so the code is part of its identity.
struct Feature {
    QString code;
    QString label;
    /// The source's way to write a price or a grade, which the restaurant also holds as a number.
    bool isGrade = false;

    bool isOwn() const { return code == cuisineCode || code == tagCode || code == remarkCode; }
};

/// A guide's grades, from 0 (poor) to 5 (near-perfect).
struct Quality {
    std::optional<int> food;
    std::optional<int> service;
    std::optional<int> decor;
    /// Or else one grade for the whole, from 0 to 1,000, and how the source wrote that.
    std::optional<int> overall;
    QString verdict;

    bool operator==(const Quality&) const = default;
};

/// What a guest needs to get there. Any of it may be unknown.
struct Details {
    std::optional<Position> position;
    QString address;
    QString town;
    QString hours;
    QString phone;
    QString website;

    bool operator==(const Details&) const = default;
};

/// The facts as the source gave them, or as the user has corrected them.
struct Restaurant {
    CityIndex city = 0;
    QString sourceId;
    QString name;
    std::optional<int> price;
    Quality quality;
    std::vector<FeatureIndex> features;
    Details details;
    /// It is never suggested, but visits may have met it.
    bool isGone = false;
    /// By the user or by a file beside the city's source, so that source cannot say that it is gone.
    bool isAdded = false;

    bool operator==(const Restaurant&) const = default;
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
    /// Without those that are gone, and with them.
    std::span<const RestaurantIndex> restaurantsIn(CityIndex city) const { return m_byCity[city]; }
    std::span<const RestaurantIndex> everIn(CityIndex city) const { return m_everByCity[city]; }
    /// Those that were not removed.
    std::vector<CityIndex> listedCities() const;
    /// Whether its guide grades food, service and decor.
    bool isGraded(CityIndex city) const;

    /// Such as "chicago/627".
    QString idOf(RestaurantIndex restaurant) const;
    /// The name as it is shown.
    QString nameOf(RestaurantIndex restaurant) const;
    const City& cityOf(RestaurantIndex restaurant) const { return m_cities[m_restaurants[restaurant].city]; }

    std::optional<RestaurantIndex> findRestaurant(const QString& id) const;
    /// By id or by name.
    std::optional<CityIndex> findCity(const QString& idOrName) const;
    /// The papers' own, if the library has it.
    std::optional<CityIndex> chicago() const;

    /// Those cities, in that order, with the features that they use. `places` gets each restaurant's new
    /// index.
    Catalog excerpt(std::span<const CityIndex> cities, std::vector<RestaurantIndex>& places) const;

private:
    std::vector<City> m_cities;
    std::vector<Feature> m_features;
    std::vector<Restaurant> m_restaurants;
    std::vector<std::vector<RestaurantIndex>> m_byCity;
    std::vector<std::vector<RestaurantIndex>> m_everByCity;
    QHash<QString, RestaurantIndex> m_byId;
};

/// Throws, listing the cities, if there is none of that id or name.
CityIndex cityNamed(const Catalog& catalog, const QString& idOrName);

/// Throws, quoting what was typed, unless the level is one of the four.
int checkedPrice(int level, const QString& typed);

} // namespace entree
