#include "engine/catalog/catalog.h"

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

} // namespace entree
