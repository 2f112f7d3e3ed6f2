#include "app/cli/commands.h"
#include "engine/lab/fidelity.h"

namespace entree::cli {
namespace {

QJsonValue share(int part, int whole)
{
    return whole == 0 ? QJsonValue() : QJsonValue(static_cast<double>(part) / whole);
}

QString percent(int part, int whole)
{
    return whole == 0 ? u"–"_s : u"%1%"_s.arg(100.0 * part / whole, 0, 'f', 1);
}

} // namespace

void evaluateFidelity(const Console& console, const QStringList& recommenders)
{
    const std::unique_ptr<Library> library = openLibrary(console.library);
    Snapshot snapshot;
    std::vector<Session> sessions;
    library->read([&](auto&) {
        snapshot = readRestaurants(*library).snapshot;
        sessions = readSessions(*library, snapshot.guide->catalog(), {.origin = Origin::Imported});
    });
    const std::vector<LoggedAnswer> answers = loggedAnswers(sessions);
    if (answers.empty()) {
        throw Error(tr("Fidelity needs the 1996 system's log, and this library's %1 imported sessions repeat "
                       "no critique "
                       "five times. Import the UCI Entree data first.")
                        .arg(sessions.size()));
    }
    Profiles profiles;
    for (const Session& session : sessions) {
        profiles.add(profileOf(session.steps), {session.started});
    }
    snapshot.ratings =
        std::make_shared<Ratings>(std::move(profiles), snapshot.guide->catalog().restaurants().size());

    QJsonArray results;
    QList<QStringList> table{{tr("Recommender"), tr("Sources"), tr("Answers"), tr("Top 1"), tr("Top 9"),
                              tr("On screen"), tr("Dead ends"), tr("Foreseen")}};
    for (const QString& expression : recommenders.isEmpty() ? QStringList{u"entree"_s} : recommenders) {
        const std::shared_ptr<const Advisor> advisor =
            Setting{.recommender = expression}.advisorFor(snapshot);
        const FidelityReport report = measureFidelity(*advisor, answers);
        for (const auto& [condition, half] :
             {std::pair(u"odd"_s, report.odd), std::pair(u"even"_s, report.even)}) {
            results << QJsonObject{{u"recommender"_s, advisor->expression()},
                                   {u"condition"_s, condition},
                                   {u"trials"_s, half.answers},
                                   {u"top1"_s, share(half.onTop, half.answers)},
                                   {u"top9"_s, share(half.inTopNine, half.answers)},
                                   {u"on_screen"_s, share(half.onScreen, half.answers)},
                                   {u"dead_ends"_s, half.deadEnds},
                                   {u"dead_ends_foreseen"_s, share(half.deadEndsForeseen, half.deadEnds)}};
            table << QStringList{advisor->expression(),
                                 condition,
                                 QString::number(half.answers),
                                 percent(half.onTop, half.answers),
                                 percent(half.inTopNine, half.answers),
                                 percent(half.onScreen, half.answers),
                                 QString::number(half.deadEnds),
                                 percent(half.deadEndsForeseen, half.deadEnds)};
        }
    }
    if (console.json) {
        console.print({{u"results"_s, results}, {u"knowledge"_s, snapshot.guide->knowledge().digest}});
        return;
    }
    console.printTable(table);
    console.print(tr("\nThe knowledge was fitted to the even sources, so quote the odd ones.\n"
                     "A collaborative recommender learns from the very log that is replayed."));
}

} // namespace entree::cli
