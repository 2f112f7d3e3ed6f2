#include "app/cli/commands.h"

#include <QJsonDocument>

#include <ostream>

namespace entree::cli {
namespace {

Rating ratingIn(const QJsonValue& step, const Catalog& catalog)
{
    const QJsonArray pair = step.toArray();
    if (pair.size() != 2 || !pair[0].isString()) {
        throw Error(tr("A step of a profile is an id and an action, such as [\"chicago/378\", \"nicer\"]."));
    }
    const std::optional<RestaurantIndex> restaurant =
        catalog.findRestaurant(pair[0].toString().trimmed().toLower());
    if (!restaurant) {
        throw Error(tr("The library has no restaurant “%1”.").arg(pair[0].toString()));
    }
    if (pair[1].isDouble() && std::abs(pair[1].toDouble()) <= 1) {
        return {*restaurant, static_cast<float>(pair[1].toDouble()), std::nullopt};
    }
    const std::optional<Action> action = actionNames.find(pair[1].toString());
    if (!action) {
        throw Error(
            tr("An action is a rating from -1 to 1, or one of: %1.").arg(actionNames.all().join(u", ")));
    }
    return ratingOf({*restaurant, *action});
}

Context contextIn(const QJsonObject& line, const Snapshot& snapshot)
{
    const QJsonValue person = line[u"person"];
    QStringList strangers = line.keys();
    strangers.removeIf(
        [](const QString& key) { return key == u"profile" || key == u"person" || key == u"id"; });
    if (!strangers.isEmpty() || !line[u"profile"].isArray() ||
        (!person.isObject() && !person.isUndefined())) {
        throw Error(tr("A line has a list under “profile”, and may have traits under “person” and an “id”, "
                       "but nothing else."));
    }
    Context context;
    for (const QJsonValue step : line[u"profile"].toArray()) {
        addLatest(context.profile, ratingIn(step, snapshot.guide->catalog()));
    }
    for (const QString& key : person.toObject().keys()) {
        const QString value = context.person[traitWord(key)] = traitWord(person[key].toVariant().toString());
        checkTrait(*snapshot.people, traitWord(key), value);
    }
    return context;
}

/// Written by hand from ids that are quoted once, since QJsonArray would take longer than the scoring.
std::string rankingLine(const Scores& scores, Candidates candidates,
                        const std::vector<std::string>& quotedIds)
{
    std::string line = R"({"ranking":[)";
    std::optional<double> level;
    for (const std::size_t at : rankedOrder(scores)) {
        line += !level ? "[" : level == scores[at] ? "," : "],[";
        line += quotedIds[candidates[at]];
        level = scores[at];
    }
    return line + (level ? "]]}\n" : "]}\n");
}

} // namespace

void rank(const Console& console, const Setting& setting)
{
    const Contents contents = readContents(*openLibrary(console.library));
    const Catalog& catalog = contents.catalog();
    const Candidates city = catalog.restaurantsIn(setting.cityIn(contents));
    const std::shared_ptr<const Advisor> advisor =
        setting.advisorFor(contents, setting.cityIn(contents), console);
    std::vector<std::string> quotedIds(catalog.restaurants().size());
    for (const RestaurantIndex place : city) {
        quotedIds[place] = QJsonDocument(QJsonArray{catalog.idOf(place)})
                               .toJson(QJsonDocument::Compact)
                               .sliced(1)
                               .chopped(1)
                               .toStdString();
    }
    answerLines(console, [&](const QJsonObject& line) {
        const Context context = contextIn(line, contents.snapshot);
        const std::vector<RestaurantIndex> candidates = unratedIn(city, context.profile);
        console.out << rankingLine(advisor->recommender().score(context, candidates, nullptr), candidates,
                                   quotedIds)
                    << std::flush;
    });
}

} // namespace entree::cli
