#include "engine/store/catalog_writer.h"

#include "engine/base/text.h"
#include "engine/catalog/matching.h"

namespace entree {

CatalogWriter::CatalogWriter(SQLite::Database& database, const Catalog& stored, const Catalog& incoming)
    : m_database(database),
      m_stored(stored),
      m_incoming(incoming),
      m_write(
          database,
          "INSERT INTO restaurant VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, "
          "?16, ?17, ?18, ?19) ON CONFLICT (id) DO UPDATE SET (name, price, food, service, decor, overall, "
          "verdict, latitude, longitude, address, town, hours, phone, website, gone, added) = "
          "(?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19)"),
      m_writeFeature(database, "INSERT INTO restaurant_feature VALUES (?, ?, ?)"),
      m_nextCity(static_cast<CityIndex>(stored.cities().size())),
      m_nextPlace(static_cast<RestaurantIndex>(stored.restaurants().size()))
{
}

CityIndex CatalogWriter::add(const City& city)
{
    Query(m_database, "INSERT INTO city VALUES (?, ?, ?, ?, ?, ?, ?, ?)")
        .run(m_nextCity, city.id, city.name, city.credit, city.fictional, city.pricedInDollars,
             City::kindNames[city.kind], city.isRemoved);
    return m_nextCity++;
}

std::vector<std::optional<RestaurantIndex>> CatalogWriter::match(CityIndex stored, CityIndex incoming) const
{
    const auto factsIn = [](const Catalog& catalog, CityIndex city) {
        std::vector<const Restaurant*> facts;
        for (const RestaurantIndex place : catalog.everIn(city)) {
            facts.push_back(&catalog.restaurants()[place]);
        }
        return facts;
    };
    std::vector<std::optional<RestaurantIndex>> matches;
    for (const std::optional<std::size_t> at :
         matchPlaces(factsIn(m_stored, stored), factsIn(m_incoming, incoming))) {
        matches.push_back(at ? std::optional(m_stored.everIn(stored)[*at]) : std::nullopt);
    }
    return matches;
}

QString CatalogWriter::freeId(CityIndex city, const Restaurant& restaurant)
{
    const auto [entry, isNew] = m_ids.try_emplace(city);
    QHash<QString, int>& taken = entry->second;
    for (const RestaurantIndex place : isNew&& city < m_stored.cities().size()
                                           ? m_stored.everIn(city)
                                           : std::span<const RestaurantIndex>()) {
        taken.insert(m_stored.restaurants()[place].sourceId, 1);
    }
    const QString stem = restaurant.sourceId.isEmpty() || taken.contains(restaurant.sourceId)
                             ? slugOf(restaurant.name)
                             : restaurant.sourceId;
    QString id = stem;
    while (taken.contains(id)) {
        id = stem + u'-' + QString::number(++taken[stem]);
    }
    taken.insert(id, 1);
    return id;
}

RestaurantIndex CatalogWriter::add(CityIndex city, const Restaurant& restaurant)
{
    write(m_nextPlace, city, freeId(city, restaurant), translated(restaurant));
    return m_nextPlace++;
}

Restaurant CatalogWriter::translated(Restaurant restaurant)
{
    if (m_features.size() < m_incoming.features().size()) {
        Query find(m_database, "SELECT id FROM feature WHERE code = ? AND label = ?");
        Query insert(m_database, "INSERT INTO feature VALUES (?, ?, ?, ?)");
        auto next = static_cast<FeatureIndex>(m_stored.features().size());
        for (const Feature& feature : m_incoming.features()) {
            if (find.with(feature.code, feature.label).next()) {
                m_features.push_back(find.below(next, 0));
            } else {
                insert.run(next, feature.code, feature.label, feature.isGrade);
                m_features.push_back(next++);
            }
        }
    }
    for (FeatureIndex& feature : restaurant.features) {
        feature = m_features[feature];
    }
    return restaurant;
}

void CatalogWriter::replace(RestaurantIndex place, const Restaurant& restaurant)
{
    Query(m_database, "DELETE FROM restaurant_feature WHERE restaurant = ?").run(place);
    write(place, m_stored.restaurants()[place].city, m_stored.restaurants()[place].sourceId, restaurant);
}

void CatalogWriter::write(RestaurantIndex place, CityIndex city, const QString& sourceId,
                          const Restaurant& restaurant)
{
    const Quality& quality = restaurant.quality;
    const Details& details = restaurant.details;
    const auto degrees = [&](double Position::* axis) {
        return details.position ? std::optional(*details.position.*axis) : std::nullopt;
    };
    m_write.run(place, city, sourceId, restaurant.name, restaurant.price, quality.food, quality.service,
                quality.decor, quality.overall, nullIfEmpty(quality.verdict), degrees(&Position::latitude),
                degrees(&Position::longitude), nullIfEmpty(details.address), nullIfEmpty(details.town),
                nullIfEmpty(details.hours), nullIfEmpty(details.phone), nullIfEmpty(details.website),
                restaurant.isGone, restaurant.isAdded);
    for (int position = 0; const FeatureIndex feature : restaurant.features) {
        m_writeFeature.run(place, position++, feature);
    }
}

} // namespace entree
