#include "engine/workspace/import_preview.h"

#include "engine/conversation/phrases.h"
#include "engine/conversation/place_phrases.h"
#include "engine/formats/export_tables.h"

namespace entree {
namespace {

Table firstRestaurants(const Guide& guide)
{
    constexpr RestaurantIndex mostShown = 100;
    Table table{.columns = {{u"name"_s, tr("Name")},
                            {u"cuisines"_s, tr("Cuisines")},
                            {u"price"_s, tr("Price")},
                            {u"quality"_s, tr("Quality")},
                            {u"address"_s, tr("Address")},
                            {u"hours"_s, tr("Hours")},
                            {u"position"_s, tr("Position")}}};
    const std::vector<Restaurant>& all = guide.catalog().restaurants();
    for (RestaurantIndex place = 0; place < std::min<std::size_t>(mostShown, all.size()); ++place) {
        const Restaurant& facts = all[place];
        table.rows << QJsonObject{
            {u"name"_s, guide.catalog().nameOf(place)},
            {u"cuisines"_s, tidy::orNull(guide.cuisineNames(place).join(u", "))},
            {u"price"_s, facts.price ? phrases::priceSigns(facts.price) : QJsonValue()},
            {u"quality"_s, tidy::orNull(facts.quality.verdict)},
            {u"address"_s, tidy::orNull(phrases::address(facts.details))},
            {u"hours"_s, tidy::orNull(facts.details.hours)},
            {u"position"_s, facts.details.position ? facts.details.position->text() : QJsonValue()}};
    }
    return table;
}

QString firstOf(const std::vector<Error>& problems, const QString& one, const QString& many)
{
    return problems.empty() ? QString()
                            : counted(problems.size(), one, many) + u' ' +
                                  (problems.front().line() > 0 ? tr("Line %1: ").arg(problems.front().line())
                                                               : QString()) +
                                  problems.front().message();
}

} // namespace

std::pair<Table, QString> describeImport(const OwnData& data,
                                         const std::shared_ptr<const Knowledge>& knowledge)
{
    Table table;
    QStringList lines;
    if (!data.ratings.empty()) {
        const ExplicitRating& first = data.ratings.front().rating;
        lines << tr("✓ %1, on a scale from %2 to %3.")
                     .arg(counted(data.ratings.size(), tr("1 rating"), tr("%1 ratings")))
                     .arg(first.lowest)
                     .arg(first.highest);
    } else if (!data.people.empty()) {
        lines << tr("✓ %1, with: %2.")
                     .arg(counted(data.people.size(), tr("1 person"), tr("%1 people")),
                          QMap(traitChoices(data.people)).keys().join(u", "));
    } else {
        const Guide guide(data.catalog, knowledge);
        const std::vector<City>& cities = guide.catalog().cities();
        const CityIndex largest = std::ranges::max(guide.catalog().listedCities(), {}, [&](CityIndex city) {
            return guide.catalog().everIn(city).size();
        });
        const QStringList able = phrases::abilities(guide, largest);
        table = firstRestaurants(guide);
        lines << tr("✓ %1 in %2.")
                     .arg(phrases::places(guide.catalog().restaurants().size()),
                          counted(cities.size(), cities.front().name, tr("%1 cities")))
              << (able.isEmpty()
                      ? tr("No critique will work in %1.").arg(cities[largest].name)
                      : tr("These will work in %1: %2.").arg(cities[largest].name, able.join(u", ")))
              << phrases::inabilities(guide, largest).join(u' ')
              << (cities.front().kind == City::Kind::Map ? cities.front().credit : QString());
    }
    lines << firstOf(data.skipped, tr("1 is left out."), tr("%1 are left out. The first:"))
          << firstOf(data.notes, tr("1 thing is passed over."), tr("%1 things are passed over. The first:"));
    lines.removeAll(QString());
    return {table, lines.join(u'\n')};
}

Table rawRows(const FileLayout& layout)
{
    Table table;
    for (const QString& heading : layout.header) {
        table.columns.push_back({QString::number(table.columns.size()), tidied(heading)});
    }
    for (const QStringList& cells : layout.firstRows) {
        QJsonObject& row = table.rows.emplace_back();
        for (qsizetype at = 0; const Column& column : table.columns) {
            row[column.key] = tidied(cells.value(at++));
        }
    }
    return table;
}

} // namespace entree
