#pragma once

#include "engine/store/sql.h"

#include <QSet>

namespace entree {

/// Writes the places of an incoming catalog into the stored one, within a transaction. Only the store uses
/// it.
class CatalogWriter {
public:
    CatalogWriter(SQLite::Database& database, const Catalog& stored, const Catalog& incoming);

    CityIndex add(const City& city);
    /// For each place of the incoming city, the one of the stored city that it is.
    std::vector<std::optional<RestaurantIndex>> match(CityIndex stored, CityIndex incoming) const;
    /// Under its own id if that is free, or else under one made of its name.
    RestaurantIndex add(CityIndex city, const Restaurant& restaurant);
    /// With the features as the library numbers them.
    Restaurant translated(Restaurant restaurant);
    /// Takes one that is translated. Its id stays.
    void replace(RestaurantIndex place, const Restaurant& restaurant);

private:
    void write(RestaurantIndex place, CityIndex city, const QString& sourceId, const Restaurant& restaurant);
    QString freeId(CityIndex city, const Restaurant& restaurant);

    SQLite::Database& m_database;
    const Catalog& m_stored;
    const Catalog& m_incoming;
    Query m_write;
    Query m_writeFeature;
    std::vector<FeatureIndex> m_features;
    CityIndex m_nextCity;
    RestaurantIndex m_nextPlace;
    /// By city. Each id that is taken, with the last number that was put after it.
    std::map<CityIndex, QHash<QString, int>> m_ids;
};

} // namespace entree
