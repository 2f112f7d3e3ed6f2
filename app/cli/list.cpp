#include "app/cli/commands.h"
#include "engine/conversation/phrases.h"

namespace entree::cli {
namespace {

QJsonValue numberOrNull(std::optional<int> value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

QJsonObject restaurantJson(const Guide& guide, RestaurantIndex restaurant)
{
    QJsonObject scales;
    for (const Scale scale : allScales) {
        scales[scaleNames[scale]] = numberOrNull(guide.describe(restaurant).value(scale));
    }
    return {{u"id"_s, guide.catalog().idOf(restaurant)},
            {u"name"_s, guide.catalog().nameOf(restaurant)},
            {u"cuisines"_s, QJsonArray::fromStringList(guide.cuisineNames(restaurant))},
            {u"price"_s, numberOrNull(guide.catalog().restaurants()[restaurant].price)},
            {u"features"_s, QJsonArray::fromStringList(guide.featureLabels(restaurant))},
            {u"scales"_s, scales}};
}

} // namespace

void list(const Console& console, const QString& city)
{
    const Contents contents = readRestaurants(*openLibrary(console.library));
    const Catalog& catalog = contents.catalog();
    const std::span<const RestaurantIndex> restaurants =
        catalog.restaurantsIn(Setting{city}.cityIn(contents));
    if (console.json) {
        QJsonArray array;
        for (const RestaurantIndex restaurant : restaurants) {
            array << restaurantJson(contents.guide(), restaurant);
        }
        console.print({{u"restaurants"_s, array}});
        return;
    }
    QList<QStringList> table;
    for (const RestaurantIndex restaurant : restaurants) {
        table << QStringList{catalog.idOf(restaurant), catalog.nameOf(restaurant),
                             phrases::outline(contents.guide(), restaurant)};
    }
    console.printTable(table);
}

} // namespace entree::cli
