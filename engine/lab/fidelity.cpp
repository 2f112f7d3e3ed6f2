#include "engine/lab/fidelity.h"

#include "engine/conversation/conversation.h"
#include "engine/conversation/page.h"
#include "engine/lab/summary.h"

#include <algorithm>

namespace entree {
namespace {

constexpr int fewestSightings = 5;

/// How often each answer was seen, in the order of first sighting.
using Sightings = std::vector<std::pair<std::optional<RestaurantIndex>, int>>;

void count(Sightings& sightings, std::optional<RestaurantIndex> answer)
{
    const auto seen = std::ranges::find(sightings, answer, &Sightings::value_type::first);
    if (seen == sightings.end()) {
        sightings.emplace_back(answer, 1);
    } else {
        ++seen->second;
    }
}

} // namespace

std::vector<LoggedAnswer> loggedAnswers(std::span<const Session> sessions)
{
    std::map<std::pair<RestaurantIndex, Scale>, Sightings> seen;
    for (const Session& session : sessions) {
        const std::vector<Step>& steps = session.steps;
        for (std::size_t i = 0; i < steps.size(); ++i) {
            const std::optional<Scale> scale = scaleOf(steps[i].action);
            const bool isLast = i + 1 == steps.size();
            // The log repeats a step when a page was loaded again.
            if (!scale || (!isLast && steps[i + 1] == steps[i])) {
                continue;
            }
            const bool isDeadEnd = isLast || steps[i + 1].restaurant == steps[i].restaurant;
            count(seen[{steps[i].restaurant, *scale}],
                  isDeadEnd ? std::nullopt : std::optional(steps[i + 1].restaurant));
        }
    }
    std::vector<LoggedAnswer> answers;
    for (const auto& [question, sightings] : seen) {
        int total = 0;
        for (const auto& [answer, times] : sightings) {
            total += times;
        }
        const auto commonest = std::ranges::max_element(sightings, {}, &Sightings::value_type::second);
        if (total >= fewestSightings && 2 * commonest->second >= total) {
            answers.push_back({question.first, question.second, commonest->first});
        }
    }
    return answers;
}

FidelityReport measureFidelity(const Advisor& advisor, std::span<const LoggedAnswer> answers)
{
    const Guide& guide = advisor.guide();
    FidelityReport report;
    for (const LoggedAnswer& logged : answers) {
        const Restaurant& source = guide.catalog().restaurants()[logged.source];
        const std::vector<Suggestion> ours =
            answer(advisor, source.city, {verbOf(logged.scale), logged.source}).list;
        Fidelity& half = source.sourceId.toInt() % 2 == 0 ? report.even : report.odd;
        if (!logged.answer) {
            ++half.deadEnds;
            half.deadEndsForeseen += ours.empty() ? 1 : 0;
            continue;
        }
        ++half.answers;
        if (const auto found = std::ranges::find(ours, *logged.answer, &Suggestion::restaurant);
            found != ours.end()) {
            const auto ahead = static_cast<std::size_t>(found - ours.begin());
            half.onTop += ahead == 0 ? 1 : 0;
            half.inTopNine += ahead < neighboursPerScreen ? 1 : 0;
            half.onScreen += ahead <= neighboursPerScreen ? 1 : 0;
        }
    }
    return report;
}

Report reportFidelity(const Log& log, QStringList recommenders, const Job& job)
{
    const std::vector<LoggedAnswer> answers = loggedAnswers(log.sessions);
    if (answers.empty()) {
        throw Error(tr("Fidelity needs the 1996 system's log, and this library's %1 imported sessions repeat "
                       "no critique five times.")
                        .arg(log.sessions.size()));
    }
    Snapshot snapshot = log.snapshot;
    snapshot.ratings = std::make_shared<Ratings>(log.ratings());
    if (recommenders.isEmpty()) {
        recommenders << u"entree"_s;
    }
    const auto share = [](int part, int whole) {
        return whole == 0 ? QJsonValue() : QJsonValue(static_cast<double>(part) / whole);
    };
    Table table{u"results"_s,
                tr("Fidelity to the 1996 system"),
                {{u"recommender"_s, tr("Recommender")},
                 {u"condition"_s, tr("Sources")},
                 {u"trials"_s, tr("Answers")},
                 {u"top1"_s, tr("Top 1"), 1, true},
                 {u"top9"_s, tr("Top 9"), 1, true},
                 {u"on_screen"_s, tr("On screen"), 1, true},
                 {u"dead_ends"_s, tr("Dead ends")},
                 {u"dead_ends_foreseen"_s, tr("Foreseen"), 1, true}},
                {u"recommender"_s, u"top1"_s, {}, u"condition"_s}};
    for (const QString& expression : recommenders) {
        const Advisor advisor(snapshot, expression, job);
        const FidelityReport measured = measureFidelity(advisor, answers);
        for (const auto& [condition, half] :
             {std::pair(u"odd"_s, measured.odd), std::pair(u"even"_s, measured.even)}) {
            table.rows << QJsonObject{{u"recommender"_s, advisor.expression()},
                                      {u"condition"_s, condition},
                                      {u"trials"_s, half.answers},
                                      {u"top1"_s, share(half.onTop, half.answers)},
                                      {u"top9"_s, share(half.inTopNine, half.answers)},
                                      {u"on_screen"_s, share(half.onScreen, half.answers)},
                                      {u"dead_ends"_s, half.deadEnds},
                                      {u"dead_ends_foreseen"_s, share(half.deadEndsForeseen, half.deadEnds)}};
        }
    }
    return {table.title,
            settingsOf(log, log.digest()),
            {tr("The knowledge was fitted to the even sources, so quote the odd ones."),
             tr("A collaborative recommender learns from the very log that is replayed.")},
            {table}};
}

} // namespace entree
