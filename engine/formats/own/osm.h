#pragma once

#include "engine/base/job.h"
#include "engine/formats/own/own_data.h"

#include <QJsonObject>

/// OpenStreetMap's places to eat, in each of its formats.
namespace entree {

struct MapPlace {
    /// "n123", "w123", "r123", or empty.
    QString id;
    int line = 0;
    std::optional<Position> position;
    /// By key, in which an underscore stands for a colon too, as some exports have it.
    QHash<QString, QString> tags;

    void tag(QString key, const QString& value);
    bool servesFood() const;
};

using MapPlaces = std::vector<MapPlace>;

/// The values of `amenity` that count.
QStringList eateryKinds();

/// Each gives the places that serve food, with the middle of a way or a relation as its position.
/// Throws on an answer that reports a time-out.
MapPlaces placesInOverpass(const QJsonObject& root, const Job& job);
MapPlaces placesInGeoJson(const QJsonObject& root, const Job& job);
MapPlaces placesInXml(const QByteArray& bytes, const Job& job);
MapPlaces placesInPbf(const QByteArray& bytes, const Job& job);

/// Of a GeoJSON geometry: the middle of its box.
std::optional<Position> middleOf(const QJsonObject& geometry);

/// Tags are kept if the knowledge has a meaning for their key.
void addMapCity(OwnData& data, const QString& city, const MapPlaces& places, const Knowledge& knowledge);

/// Finds the positions of ways and relations from those of their members, which a file may lack.
class Outlines {
public:
    void addNode(std::int64_t id, const Position& position) { m_nodes[id] = position; }
    void addWay(std::int64_t id, std::vector<std::int64_t> nodes) { m_ways[id] = std::move(nodes); }
    void addRelation(std::int64_t id, std::vector<std::int64_t> ways) { m_relations[id] = std::move(ways); }

    void locate(MapPlaces& places) const;

private:
    QHash<std::int64_t, Position> m_nodes;
    QHash<std::int64_t, std::vector<std::int64_t>> m_ways;
    QHash<std::int64_t, std::vector<std::int64_t>> m_relations;
};

/// Of the box around some corners, if there are any.
std::optional<Position> middleOf(const std::vector<double>& latitudes, const std::vector<double>& longitudes);

} // namespace entree
