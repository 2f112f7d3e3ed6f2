#include "engine/formats/own/osm.h"

#include <QSet>

#include <osmium/io/pbf_input.hpp>

namespace entree {
namespace {

template <typename Object>
void forEachIn(const QByteArray& bytes, const Job& job, const std::function<void(const Object&)>& use)
{
    // A file of the largest size holds about 40 million. More than this was packed to swell.
    constexpr std::size_t mostObjects = 100'000'000;
    constexpr std::size_t mostPerByte = 10;
    osmium::io::Reader reader(
        osmium::io::File(bytes.constData(), static_cast<std::size_t>(bytes.size()), "pbf"),
        osmium::osm_entity_bits::from_item_type(Object::itemtype), osmium::io::read_meta::no);
    std::size_t count = 0;
    while (const osmium::memory::Buffer buffer = reader.read()) {
        job.throwIfStopped();
        for (const Object& object : buffer.select<Object>()) {
            use(object);
            ++count;
        }
        if (count > std::min(mostObjects, 1'000'000 + mostPerByte * static_cast<std::size_t>(bytes.size()))) {
            throw Error(tr("The file unpacks to more objects than any real map of its size has."));
        }
    }
    reader.close();
}

} // namespace

/// Relations, then ways, then nodes, so that only those members are kept which a place needs.
MapPlaces placesInPbf(const QByteArray& bytes, const Job& job)
{
    MapPlaces places;
    Outlines outlines;
    QSet<std::int64_t> neededWays;
    QSet<std::int64_t> neededNodes;
    const auto take = [&](char type, const osmium::OSMObject& object) {
        if (!object.tags().has_key("amenity")) {
            return false;
        }
        MapPlace place{QLatin1Char(type) + QString::number(object.id())};
        for (const osmium::Tag& tag : object.tags()) {
            place.tag(QString::fromUtf8(tag.key()), QString::fromUtf8(tag.value()));
        }
        const bool serves = place.servesFood();
        if (serves) {
            places.push_back(std::move(place));
        }
        return serves;
    };
    try {
        forEachIn<osmium::Relation>(bytes, job, [&](const osmium::Relation& relation) {
            if (take('r', relation)) {
                std::vector<std::int64_t> ways;
                for (const osmium::RelationMember& member : relation.members()) {
                    ways.push_back(member.type() == osmium::item_type::way ? member.ref() : 0);
                    neededWays << ways.back();
                }
                outlines.addRelation(relation.id(), ways);
            }
        });
        forEachIn<osmium::Way>(bytes, job, [&](const osmium::Way& way) {
            if (take('w', way) || neededWays.contains(way.id())) {
                std::vector<std::int64_t> nodes;
                for (const osmium::NodeRef& node : way.nodes()) {
                    neededNodes << nodes.emplace_back(node.ref());
                }
                outlines.addWay(way.id(), nodes);
            }
        });
        forEachIn<osmium::Node>(bytes, job, [&](const osmium::Node& node) {
            const std::optional<Position> position =
                Position::at(node.location().lat_without_check(), node.location().lon_without_check());
            if (take('n', node)) {
                places.back().position = position;
            }
            if (position && neededNodes.contains(node.id())) {
                outlines.addNode(node.id(), *position);
            }
        });
    } catch (const Error&) {
        throw;
    } catch (const std::exception& failure) {
        throw Error(tr("The map is cut short or damaged (%1). Get a fresh copy and try again.")
                        .arg(QString::fromUtf8(failure.what())));
    }
    outlines.locate(places);
    // In the order of the other formats.
    std::ranges::stable_sort(
        places, {}, [](const MapPlace& place) { return QStringView(u"nwr").indexOf(place.id.front()); });
    return places;
}

} // namespace entree
