#include "app/cli/commands.h"
#include "engine/conversation/phrases.h"
#include "engine/formats/export_tables.h"

namespace entree::cli {
namespace {

QJsonObject restaurantJson(const Guide& guide, RestaurantIndex restaurant)
{
    QJsonObject scales;
    const bool isOwn = guide.catalog().cityOf(restaurant).isOwn();
    for (const Scale scale :
         isOwn ? std::span<const Scale>(everyScale) : std::span<const Scale>(originalScales)) {
        scales[scaleNames[scale]] = tidy::orNull(guide.describe(restaurant).value(scale));
    }
    QJsonObject object{{u"id"_s, guide.catalog().idOf(restaurant)},
                       {u"name"_s, guide.catalog().nameOf(restaurant)},
                       {u"cuisines"_s, QJsonArray::fromStringList(guide.cuisineNames(restaurant))},
                       {u"price"_s, tidy::orNull(guide.catalog().restaurants()[restaurant].price)},
                       {u"features"_s, QJsonArray::fromStringList(guide.featureLabels(restaurant))},
                       {u"scales"_s, scales}};
    const Restaurant& facts = guide.catalog().restaurants()[restaurant];
    const Details& details = facts.details;
    for (const auto& [key, text] :
         {std::pair(u"address"_s, details.address), std::pair(u"town"_s, details.town),
          std::pair(u"hours"_s, details.hours), std::pair(u"phone"_s, details.phone),
          std::pair(u"website"_s, details.website), std::pair(u"quality"_s, facts.quality.verdict)}) {
        if (!text.isEmpty()) {
            object[key] = text;
        }
    }
    if (details.position) {
        object[u"latitude"] = details.position->latitude;
        object[u"longitude"] = details.position->longitude;
    }
    return object;
}

} // namespace

void list(const Console& console, const QString& city)
{
    const Contents contents = readRestaurants(*openLibrary(console.library));
    const Catalog& catalog = contents.catalog();
    const CityIndex chosen = Setting{city}.cityIn(contents);
    const std::span<const RestaurantIndex> restaurants = catalog.restaurantsIn(chosen);
    if (console.json) {
        QJsonArray array;
        for (const RestaurantIndex restaurant : restaurants) {
            array << restaurantJson(contents.guide(), restaurant);
        }
        console.print({{u"restaurants"_s, array}, {u"credit"_s, catalog.cities()[chosen].credit}});
        return;
    }
    QList<QStringList> table;
    for (const RestaurantIndex restaurant : restaurants) {
        table << QStringList{catalog.idOf(restaurant), catalog.nameOf(restaurant),
                             phrases::outline(contents.guide(), restaurant)};
    }
    console.printTable(table);
    console.warn(catalog.cities()[chosen].credit);
}

} // namespace entree::cli
