#include "engine/formats/own/osm.h"

#include "engine/formats/own/grid.h"

#include <QSet>

namespace entree {
namespace {

QString firstTag(const MapPlace& place, std::initializer_list<QStringView> keys)
{
    for (const QStringView key : keys) {
        if (const QString value = place.tags.value(key.toString()); !value.isEmpty()) {
            return value;
        }
    }
    return {};
}

Details detailsOf(const MapPlace& place)
{
    const QString street = firstTag(place, {u"addr_street", u"addr_place"});
    return {.position = place.position,
            .address = tidied(street.isEmpty() ? firstTag(place, {u"addr_full"})
                                               : street + u' ' + firstTag(place, {u"addr_housenumber"})),
            .town = tidied(firstTag(place, {u"addr_city"})),
            .hours = firstTag(place, {u"opening_hours"}).left(1000),
            .phone = tidied(firstTag(place, {u"phone", u"contact_phone", u"contact_mobile"})),
            .website = firstTag(place, {u"website", u"contact_website", u"url"}).left(1000)};
}

} // namespace

QStringList eateryKinds()
{
    static const QStringList kinds =
        u"restaurant fast_food cafe pub bar biergarten food_court ice_cream"_s.split(u' ');
    return kinds;
}

void MapPlace::tag(QString key, const QString& value)
{
    tags.insert(std::move(key).toLower().replace(u':', u'_'), value.trimmed());
}

bool MapPlace::servesFood() const
{
    const QString kind = tags.value(u"amenity"_s).section(u';', 0, 0).toLower();
    // An export may have left the kind out. A bakery, or a place that has closed, has a cuisine too.
    const auto isOtherwise = [](const QString& key) {
        return key == u"shop" || key.endsWith(u"_amenity") || key.endsWith(u"_shop");
    };
    return kind.isEmpty()
               ? tags.contains(u"cuisine"_s) && std::none_of(tags.keyBegin(), tags.keyEnd(), isOtherwise)
               : eateryKinds().contains(kind);
}

void Outlines::locate(MapPlaces& places) const
{
    for (MapPlace& place : places) {
        const std::int64_t id = place.id.mid(1).toLongLong();
        if (place.position || place.id.startsWith(u'n')) {
            continue;
        }
        std::vector<double> latitudes;
        std::vector<double> longitudes;
        for (const std::int64_t way : place.id.startsWith(u'w') ? std::vector{id} : m_relations.value(id)) {
            for (const std::int64_t node : m_ways.value(way)) {
                if (const auto found = m_nodes.constFind(node); found != m_nodes.cend()) {
                    latitudes.push_back(found->latitude);
                    longitudes.push_back(found->longitude);
                }
            }
        }
        if (!latitudes.empty()) {
            place.position = middleOf(latitudes, longitudes);
        }
    }
}

void addMapCity(OwnData& data, const QString& city, const MapPlaces& places, const Knowledge& knowledge)
{
    if (places.size() > mostRows) {
        throw Error(tr("The file is past the limit of %L1 places.").arg(mostRows));
    }
    const CityIndex index = data.catalog.add(
        City{.name = city,
             .credit = u"© OpenStreetMap contributors, under the ODbL: openstreetmap.org/copyright"_s,
             .kind = City::Kind::Map});
    QHash<QString, bool> keyHasMeaning;
    QSet<QString> ids;
    for (const MapPlace& place : places) {
        Restaurant restaurant{.city = index,
                              .sourceId = place.id,
                              .name = tidied(firstTag(place, {u"name", u"name_en", u"int_name", u"brand"})),
                              .details = detailsOf(place)};
        if (restaurant.name.isEmpty()) {
            data.skipped.emplace_back(tr("The place %1 has no name.").arg(place.id).simplified(), data.file,
                                      place.line);
            continue;
        }
        // An export may have a building twice, as its outline and as its area.
        if (!place.id.isEmpty() && ids.contains(place.id)) {
            continue;
        }
        ids << place.id;
        data.addCuisines(restaurant, place.tags.value(u"cuisine"_s), knowledge.network);
        QStringList tags;
        for (const auto& [key, value] : place.tags.asKeyValueRange()) {
            if (!keyHasMeaning.contains(key)) {
                keyHasMeaning.insert(key, knowledge.hasTagsOf(key));
            }
            if (keyHasMeaning[key] && key != u"cuisine" && key != u"name") {
                tags << key + u'=' + tidied(value.section(u';', 0, 0)).toLower();
            }
        }
        tags.sort();
        for (const QString& tag : tags) {
            restaurant.features.push_back(data.featureFor(tagCode, tag));
        }
        data.catalog.add(std::move(restaurant));
    }
}

std::optional<Position> middleOf(const std::vector<double>& latitudes, const std::vector<double>& longitudes)
{
    const auto middle = [](const auto& values) {
        return (std::ranges::min(values) + std::ranges::max(values)) / 2;
    };
    return latitudes.empty() ? std::nullopt : Position::at(middle(latitudes), middle(longitudes));
}

} // namespace entree
