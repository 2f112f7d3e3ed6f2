#include "engine/lab/fidelity.h"

#include "engine/conversation/conversation.h"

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
            advisor.advise(profileOf(std::array{Step{logged.source, actionOf(logged.scale)}}),
                           requestCritique(guide, source.city, logged.source, logged.scale, advisor.rules()));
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

} // namespace entree
