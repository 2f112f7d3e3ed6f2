#include "engine/catalog/catalog.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

namespace entree {

CityIndex Catalog::add(City city)
{
    m_cities.push_back(std::move(city));
    m_byCity.emplace_back();
    return static_cast<CityIndex>(m_cities.size() - 1);
}

FeatureIndex Catalog::add(Feature feature)
{
    m_features.push_back(std::move(feature));
    return static_cast<FeatureIndex>(m_features.size() - 1);
}

RestaurantIndex Catalog::add(Restaurant restaurant)
{
    const auto index = static_cast<RestaurantIndex>(m_restaurants.size());
    m_byCity[restaurant.city].push_back(index);
    m_restaurants.push_back(std::move(restaurant));
    m_byId.insert(idOf(index), index);
    return index;
}

QString Catalog::idOf(RestaurantIndex restaurant) const
{
    return cityOf(restaurant).id + u'/' + m_restaurants[restaurant].sourceId;
}

QString Catalog::nameOf(RestaurantIndex restaurant) const
{
    return titleCased(m_restaurants[restaurant].name);
}

std::optional<RestaurantIndex> Catalog::findRestaurant(const QString& id) const
{
    const auto found = m_byId.constFind(id);
    return found == m_byId.cend() ? std::nullopt : std::optional(*found);
}

std::optional<CityIndex> Catalog::findCity(const QString& idOrName) const
{
    const QString key = folded(idOrName);
    for (const auto field : {&City::id, &City::name}) {
        for (CityIndex city = 0; city < m_cities.size(); ++city) {
            if (folded(m_cities[city].*field) == key) {
                return city;
            }
        }
    }
    return std::nullopt;
}

Catalog Catalog::excerpt(std::span<const CityIndex> cities, std::vector<RestaurantIndex>& places) const
{
    Catalog part;
    std::vector<std::optional<FeatureIndex>> features(m_features.size());
    places.resize(m_restaurants.size());
    for (const CityIndex city : cities) {
        const CityIndex own = part.add(m_cities[city]);
        for (const RestaurantIndex place : m_byCity[city]) {
            Restaurant restaurant = m_restaurants[place];
            restaurant.city = own;
            for (FeatureIndex& feature : restaurant.features) {
                if (!features[feature]) {
                    features[feature] = part.add(m_features[feature]);
                }
                feature = *features[feature];
            }
            places[place] = part.add(std::move(restaurant));
        }
    }
    return part;
}

CityIndex cityNamed(const Catalog& catalog, const QString& idOrName)
{
    if (const std::optional<CityIndex> city = catalog.findCity(idOrName)) {
        return *city;
    }
    QStringList ids;
    for (const City& city : catalog.cities()) {
        ids << city.id;
    }
    throw Error(tr("The library has no city “%1”. It has: %2.").arg(idOrName, ids.join(u", ")));
}

} // namespace entree
