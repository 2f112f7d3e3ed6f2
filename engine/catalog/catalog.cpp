#include "engine/catalog/catalog.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

namespace entree {

CityIndex Catalog::add(City city)
{
    m_cities.push_back(std::move(city));
    m_byCity.emplace_back();
    m_everByCity.emplace_back();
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
    if (!restaurant.isGone) {
        m_byCity[restaurant.city].push_back(index);
    }
    m_everByCity[restaurant.city].push_back(index);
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
            if (!m_cities[city].isRemoved && folded(m_cities[city].*field) == key) {
                return city;
            }
        }
    }
    return std::nullopt;
}

std::optional<CityIndex> Catalog::chicago() const
{
    const std::optional<CityIndex> city = findCity(u"chicago"_s);
    return city && !m_cities[*city].isOwn() ? city : std::nullopt;
}

std::vector<CityIndex> Catalog::listedCities() const
{
    std::vector<CityIndex> listed;
    for (CityIndex city = 0; city < m_cities.size(); ++city) {
        if (!m_cities[city].isRemoved) {
            listed.push_back(city);
        }
    }
    return listed;
}

bool Catalog::isGraded(CityIndex city) const
{
    return std::ranges::any_of(everIn(city),
                               [&](auto place) { return m_restaurants[place].quality.food.has_value(); });
}

Catalog Catalog::excerpt(std::span<const CityIndex> cities, std::vector<RestaurantIndex>& places) const
{
    Catalog part;
    std::vector<std::optional<FeatureIndex>> features(m_features.size());
    places.resize(m_restaurants.size());
    for (const CityIndex city : cities) {
        const CityIndex own = part.add(m_cities[city]);
        for (const RestaurantIndex place : m_everByCity[city]) {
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
    for (const CityIndex city : catalog.listedCities()) {
        ids << catalog.cities()[city].id;
    }
    throw Error(tr("The library has no city “%1”. It has: %2.").arg(idOrName, ids.join(u", ")));
}

int checkedPrice(int level, const QString& typed)
{
    if (level < 1 || level > priceLevels) {
        throw Error(tr("A price is a level from 1 to 4, not “%1”.").arg(typed));
    }
    return level;
}

} // namespace entree
