#include "app/cli/commands.h"
#include "app/cli/reasons.h"
#include "engine/conversation/phrases.h"
#include "engine/conversation/whereabouts.h"
#include "engine/store/diner_store.h"

namespace entree::cli {
namespace {

Move moveOf(const RecommendOptions& options)
{
    Move move{.verb = options.cuisine.isEmpty() ? Verb::Entry : Verb::Cuisine};
    try {
        move = options.critiques.isEmpty() ? move : critiqueNamed(options.critiques);
    } catch (const Error& error) {
        throw UsageError(error);
    }
    if ((move.verb == Verb::Cuisine) == options.cuisine.isEmpty()) {
        throw UsageError(Error(tr("--critique cuisine and --cuisine NAME go together.")));
    }
    if (move.verb != Verb::Closer && !options.near.isEmpty()) {
        throw UsageError(Error(tr("--near goes with --critique closer.")));
    }
    if (move.verb == Verb::Cuisine) {
        move.criteria = {{Wish::Cuisine, options.cuisine}};
    }
    return move;
}

} // namespace

void recommend(const Console& console, const RecommendOptions& options)
{
    Move move = moveOf(options);
    const std::unique_ptr<Library> library = openLibrary(console.library);
    const Contents contents = readContents(*library);
    const Catalog& catalog = contents.catalog();
    const CityIndex city = options.setting.cityIn(contents);
    const std::shared_ptr<const Advisor> advisor = options.setting.advisorFor(contents, city, console);
    move.restaurant = resolveRestaurant(catalog, *contents.names, options.like, city);
    if (!options.near.isEmpty()) {
        move.criteria = {{Wish::Near, landmarkTyped(contents.guide(), *contents.names, city, options.near)}};
    }
    Musts musts;
    if (!options.openAt.isEmpty()) {
        musts.push_back(mustNamed(contents.guide(), openAtNamed(options.openAt)));
    }
    Context context;
    context.depth = std::max<std::size_t>(context.depth, options.top);
    if (!options.setting.diner.isEmpty()) {
        context.memory = std::make_shared<Memory>(
            readMemory(*library, dinerNamed(*library, options.setting.diner), currentTime()));
    }

    const Page page = answer(*advisor, city, move, context, musts);
    const auto results = std::span(page.list).first(std::min<std::size_t>(options.top, page.list.size()));
    QList<QStringList> table;
    for (const Suggestion& suggestion : results) {
        table << QStringList{QString::number(table.size() + 1), catalog.nameOf(suggestion.restaurant),
                             catalog.idOf(suggestion.restaurant),
                             phrases::outline(contents.guide(), suggestion.restaurant) +
                                 remarkOn(suggestion)};
    }
    std::vector<std::pair<QString, Explanation>> explanations;
    if (options.explain && !results.empty()) {
        explanations.emplace_back(u"explanation"_s, explain(*advisor, page, page.main()));
    }
    if (!options.whyNot.isEmpty()) {
        explanations.emplace_back(
            u"why_not"_s,
            explain(*advisor, page, resolveRestaurant(catalog, *contents.names, options.whyNot, city)));
    }
    const std::optional<Scale> scale = scaleOf(move.verb);
    const QString note = !results.empty() ? phrases::caveat(contents.guide(), page)
                         : scale && !contents.guide().abilitiesOf(city).has(*scale)
                             ? phrases::deadEnd(contents.guide(), page, {.verb = move.verb})
                             : QString();
    if (!note.isEmpty() && catalog.cities()[city].isOwn()) {
        console.warn(note);
    }
    if (console.json) {
        QJsonObject object{{u"results"_s, restaurantsJson(catalog, results)},
                           {u"knowledge"_s, contents.guide().knowledge().digest},
                           {u"simulated"_s, options.setting.sourceIn(contents, city) != Source::Real}};
        for (const auto& [key, explanation] : explanations) {
            object[key] = toJson(explanation);
        }
        console.print(object);
    } else {
        console.print(results.empty() ? tr("Nothing in %1 answers that.").arg(catalog.cities()[city].name)
                                      : phrases::asked(contents.guide(), page).text() + u':');
        if (!results.empty()) {
            console.printTable(table);
        }
        for (const auto& [key, explanation] : explanations) {
            printExplanation(console, explanation);
        }
    }
    if (advisor->settledExpression() != advisor->expression()) {
        console.warn(tr("Tuned to %1.").arg(advisor->settledExpression()));
    }
}

} // namespace entree::cli
