#include "engine/formats/own/cells.h"
#include "engine/formats/own/osm.h"
#include "engine/formats/own/xml.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace entree {
namespace {

/// Overpass says so within an answer that otherwise looks whole.
void checkRemark(const QString& remark)
{
    if (!remark.isEmpty()) {
        throw Error(tr("Overpass did not finish this answer, so it is not used: %1").arg(tidied(remark)));
    }
}

void tagFrom(MapPlace& place, const QJsonObject& tags)
{
    for (auto tag = tags.begin(); tag != tags.end(); ++tag) {
        if (const QJsonValue value = tag.value(); value.isString()) {
            place.tag(tag.key(), value.toString());
        } else if (value.isDouble() || value.isBool()) {
            place.tag(tag.key(), !value.isBool()  ? value.toVariant().toString()
                                 : value.toBool() ? u"yes"_s
                                                  : u"no"_s);
        }
    }
}

std::optional<Position> positionIn(const QJsonObject& element)
{
    const QJsonObject centre = element.value("center"_L1).toObject(element);
    const QJsonObject box = element.value("bounds"_L1).toObject();
    const auto middle = [&](QLatin1StringView low, QLatin1StringView high) {
        return (box[low].toDouble(qQNaN()) + box[high].toDouble(qQNaN())) / 2;
    };
    return box.isEmpty()
               ? Position::at(centre["lat"_L1].toDouble(qQNaN()), centre["lon"_L1].toDouble(qQNaN()))
               : Position::at(middle("minlat"_L1, "maxlat"_L1), middle("minlon"_L1, "maxlon"_L1));
}

void collectCorners(const QJsonArray& coordinates, std::vector<double>& latitudes,
                    std::vector<double>& longitudes)
{
    if (coordinates.size() > 1 && coordinates[0].isDouble() && coordinates[1].isDouble()) {
        longitudes.push_back(coordinates[0].toDouble());
        latitudes.push_back(coordinates[1].toDouble());
    }
    for (const QJsonValue inner : coordinates) {
        if (inner.isArray()) {
            collectCorners(inner.toArray(), latitudes, longitudes);
        }
    }
}

} // namespace

MapPlaces placesInOverpass(const QJsonObject& root, const Job& job)
{
    checkRemark(root["remark"_L1].toString());
    MapPlaces places;
    Outlines outlines;
    for (int number = 1; const QJsonValue value : root["elements"_L1].toArray()) {
        job.throwIfStopped();
        const QJsonObject element = value.toObject();
        const QString type = element["type"_L1].toString().trimmed().left(1).toLower();
        const std::int64_t id = element["id"_L1].toInteger();
        MapPlace place{id == 0 ? QString() : type + QString::number(id), number++, positionIn(element)};
        std::vector<std::int64_t> members;
        for (const QJsonValue member : element[type == u"w" ? "nodes"_L1 : "members"_L1].toArray()) {
            members.push_back(member.isObject()
                                  ? (member[u"type"] == u"way"_s ? member[u"ref"].toInteger() : 0)
                                  : member.toInteger());
        }
        if (type == u"n" && place.position) {
            outlines.addNode(id, *place.position);
        } else if (!members.empty()) {
            type == u"w" ? outlines.addWay(id, members) : outlines.addRelation(id, members);
        }
        tagFrom(place, element["tags"_L1].toObject());
        if (place.servesFood()) {
            places.push_back(std::move(place));
        }
    }
    outlines.locate(places);
    return places;
}

std::optional<Position> middleOf(const QJsonObject& geometry)
{
    std::vector<double> latitudes;
    std::vector<double> longitudes;
    collectCorners(geometry["coordinates"_L1].toArray(), latitudes, longitudes);
    return middleOf(latitudes, longitudes);
}

MapPlaces placesInGeoJson(const QJsonObject& root, const Job& job)
{
    static const QRegularExpression idForm(uR"(\A([nwr])[a-z]*/?(\d{1,18})\z)"_s);
    checkRemark(root["remark"_L1].toString());
    MapPlaces places;
    for (int number = 1; const QJsonValue feature : root["features"_L1].toArray()) {
        job.throwIfStopped();
        const QJsonObject properties = feature["properties"_L1].toObject();
        MapPlace place{{}, number++, middleOf(feature["geometry"_L1].toObject())};
        tagFrom(place, properties);
        tagFrom(place, properties["tags"_L1].toObject());
        const QHash<QString, QString>& tags = place.tags;
        for (const QString& id : {feature["id"_L1].toString(), tags.value(u"@id"_s), tags.value(u"full_id"_s),
                                  tags.value(u"osm_type"_s) + tags.value(u"osm_id"_s)}) {
            const QRegularExpressionMatch match =
                place.id.isEmpty() ? idForm.match(id) : QRegularExpressionMatch();
            place.id += match.captured(1) + match.captured(2);
        }
        if (place.servesFood()) {
            places.push_back(std::move(place));
        }
    }
    return places;
}

MapPlaces placesInXml(const QByteArray& bytes, const Job& job)
{
    MapPlaces places;
    Outlines outlines;
    MapPlace place;
    std::vector<std::int64_t> members;
    bool isDeleted = false;
    bool isMap = false;
    const auto isElement = [](std::string_view name) {
        return name == "node" || name == "way" || name == "relation";
    };
    const auto open = [&](const XmlElement& element) {
        const auto position = [&] {
            return Position::at(cells::decimal(element.text("lat")).value_or(qQNaN()),
                                cells::decimal(element.text("lon")).value_or(qQNaN()));
        };
        if (!std::exchange(isMap, true) && element.name != "osm") {
            throw Error(tr("This is XML, but not OpenStreetMap's."));
        }
        if (isElement(element.name)) {
            place = {QLatin1Char(element.name.front()) + QString::number(element.text("id").toLongLong()),
                     element.line, position()};
            members.clear();
            isDeleted = element["action"] == "delete" || element["visible"] == "false";
        } else if (element.name == "tag") {
            place.tag(element.text("k"), element.text("v"));
        } else if (element.name == "center") {
            place.position = position();
        } else if (element.name == "nd" || element["type"] == "way") {
            members.push_back(element.text("ref").toLongLong());
        }
    };
    const auto close = [&](std::string_view name, std::string_view content) {
        checkRemark(name == "remark" ? QString::fromUtf8(content) : QString());
        if (!isElement(name) || isDeleted) {
            return;
        }
        const std::int64_t id = place.id.mid(1).toLongLong();
        if (name != "node") {
            name == "way" ? outlines.addWay(id, members) : outlines.addRelation(id, members);
        } else if (place.position) {
            outlines.addNode(id, *place.position);
        }
        if (place.servesFood()) {
            places.push_back(std::exchange(place, {}));
        }
    };
    readXml(bytes, job, {open, close});
    outlines.locate(places);
    return places;
}

} // namespace entree
