#pragma once

#include "engine/formats/own/osm.h"
#include "engine/store/library.h"

#include <QUrl>

namespace entree {

/// A place in the world that a name could mean.
struct MapArea {
    QString name;
    /// What tells it from its namesakes, such as "city, and 7 km around · Denmark · 55.7°N 12.6°E".
    QString about;
    /// In Overpass's language.
    QString filter;
    qint64 population = 0;
};

/// Asks OpenStreetMap's query service as its operators wish: one request at a time, none unasked and none
/// again by itself, and a rest after it has said 429.
class Overpass {
public:
    /// ENTREE_OVERPASS_URL, or else the last that answered this library, or else the main one.
    static QUrl usualServer(Library& library);

    /// Throws on an address that is not http or https.
    Overpass(Library& library, const QUrl& server);

    /// The likeliest first. The last answer is kept until midnight, so picking from it asks nothing. Throws
    /// if none matches.
    std::vector<MapArea> find(const QString& name, const Job& job);
    /// Throws if it has no restaurants.
    OwnData fetch(const MapArea& area, const QString& city, const Knowledge& knowledge, const Job& job);

private:
    QJsonObject ask(const QString& query, const Job& job);

    Library& m_library;
    QUrl m_server;
};

} // namespace entree
