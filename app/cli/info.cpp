#include "app/cli/commands.h"
#include "engine/conversation/phrases.h"
#include "engine/conversation/place_phrases.h"

namespace entree::cli {

void info(const Console& console)
{
    const std::unique_ptr<Library> library = openLibrary(console.library);
    library->verify();
    const Contents contents = readRestaurants(*library);
    QJsonArray cities;
    QList<QStringList> table{
        {tr("Id"), tr("City"), tr("Restaurants"), tr("Sessions"), tr("Simulated"), tr("People")}};
    for (const CityIndex index : contents.catalog().listedCities()) {
        const City& city = contents.catalog().cities()[index];
        const auto restaurants = static_cast<qint64>(contents.catalog().restaurantsIn(index).size());
        const auto sessions = static_cast<qint64>(contents.visitsByCity[index].real);
        const auto simulated = static_cast<qint64>(contents.visitsByCity[index].simulated);
        const qint64 people = std::ranges::count(*contents.snapshot.people, index, &Person::city);
        cities << QJsonObject{
            {u"id"_s, city.id},
            {u"name"_s, phrases::cityName(city)},
            {u"fictional"_s, city.fictional},
            {u"restaurants"_s, restaurants},
            {u"sessions"_s, sessions},
            {u"simulated_sessions"_s, simulated},
            {u"people"_s, people},
            {u"credit"_s, city.credit},
            {u"critiques"_s, QJsonArray::fromStringList(phrases::abilities(contents.guide(), index))},
            {u"missing"_s, QJsonArray::fromStringList(phrases::inabilities(contents.guide(), index))}};
        table << QStringList{city.id,
                             phrases::cityName(city),
                             QString::number(restaurants),
                             QString::number(sessions),
                             QString::number(simulated),
                             QString::number(people)};
    }
    if (console.json) {
        console.print({{u"library"_s, library->path()}, {u"cities"_s, cities}});
    } else {
        console.print(tr("Library: %1\n").arg(library->path()));
        console.printTable(table);
    }
}

} // namespace entree::cli
