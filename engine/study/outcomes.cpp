#include "engine/study/outcomes.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/study/codes.h"

#include <algorithm>

namespace entree {
namespace {

int countSteps(std::span<const Entry> entries, const auto& counts)
{
    return static_cast<int>(std::ranges::count_if(entries, [&](const Entry& entry) {
        return entry.kind == Entry::Kind::Step && counts(*entry.event);
    }));
}

} // namespace

StudyData::Member memberOf(Participant participant, std::shared_ptr<const Study> study)
{
    std::vector<StudyStage> agenda = agendaFor(*study, participant.number);
    for (std::size_t stage = 0; const Entry& entry : participant.entries) {
        const bool needsEvent = entry.kind == Entry::Kind::Step || entry.kind == Entry::Kind::Choose;
        if (entry.stage != stage || stage >= agenda.size() || (needsEvent && !entry.event) ||
            (entry.kind != Entry::Kind::Resume &&
             agenda[stage].questionnaire.has_value() != (entry.kind == Entry::Kind::Answer))) {
            throw Error(tr("The log of participant %1 of “%2” is damaged: it does not follow the study.")
                            .arg(QString::number(participant.number), study->name));
        }
        stage += entry.endsStage() ? 1 : 0;
    }
    const QString label = QString::number(participant.number);
    return {std::move(participant), std::move(study), label, std::move(agenda)};
}

int StageOutcome::clicks() const
{
    return static_cast<int>(std::ranges::count_if(entries, &Entry::isClick));
}

double StageOutcome::seconds() const
{
    return std::chrono::duration<double>(entries.back().elapsed).count();
}

int StageOutcome::deadEnds() const
{
    return countSteps(entries, [](const Event& event) { return event.deadEnd; });
}

int StageOutcome::uses(Verb verb) const
{
    const QString name = verbNames[verb];
    return countSteps(entries, [&](const Event& event) {
        return event.verb == verb || (isCritique(event.verb) && event.detail.contains(name));
    });
}

int StageOutcome::compounds() const
{
    return countSteps(entries,
                      [](const Event& event) { return isCritique(event.verb) && !event.detail.isEmpty(); });
}

std::optional<RestaurantIndex> StageOutcome::chosen() const
{
    return entries.back().kind == Entry::Kind::Choose ? entries.back().event->restaurant : std::nullopt;
}

bool StageOutcome::isSuccess(const Catalog& catalog) const
{
    return chosen() && (task().target.isEmpty() || chosen() == catalog.findRestaurant(task().target));
}

bool StageOutcome::wasInterrupted() const
{
    const auto begun = std::ranges::find(entries, Entry::Kind::Begin, &Entry::kind);
    return std::ranges::count(begun, entries.end(), Entry::Kind::Resume, &Entry::kind) > 0;
}

std::optional<double> StageOutcome::score() const
{
    double sum = 0;
    int count = 0;
    for (const Study::Question& question : questionnaire().questions) {
        const int point = entries.back().answers.value(question.name).toInt();
        if (question.kind == Study::Question::Kind::Likert && point > 0) {
            sum += question.isReversed ? question.points + 1 - point : point;
            ++count;
        }
    }
    if (count == 0) {
        return std::nullopt;
    }
    // Brooke's rule: 0 to 4 for each of the ten, summed, times 2.5.
    return questionnaire().isSus ? (sum - count) * 2.5 : sum / count;
}

std::vector<StageOutcome> outcomesOf(const StudyData::Member& member)
{
    std::vector<StageOutcome> outcomes;
    const std::vector<Entry>& entries = member.participant.entries;
    for (auto first = entries.begin(), next = first; next != entries.end();) {
        if (next++->endsStage()) {
            outcomes.push_back({member, member.agenda[first->stage], {first, next}});
            first = next;
        }
    }
    return outcomes;
}

std::vector<Visit> visitsOf(const StudyData& data, const StudyData::Member& member)
{
    // A pilot is marked as simulated, so that a log that is imported again cannot pass for real.
    const bool isReal = data.cohort == Cohort::Real;
    const auto visitor = static_cast<int>(&member - data.members.data()) + 1;
    std::vector<Visit> visits;
    for (const StageOutcome& outcome : outcomesOf(member)) {
        if (outcome.stage.questionnaire || outcome.task().isPractice) {
            continue;
        }
        const QString& recommender = member.study->conditions[*outcome.stage.condition].recommender;
        const std::size_t earlier = visits.size();
        for (const Entry& entry : outcome.entries) {
            const Verb verb = entry.event ? entry.event->verb : Verb::Resume;
            if (verb == Verb::Entry || verb == Verb::Query || verb == Verb::Show) {
                visits.push_back({{.key = visitKey(member.participant.key, visits.size() + 1),
                                   .city = data.city,
                                   .origin = isReal ? Origin::Study : Origin::Simulated,
                                   .visitor = isReal ? visitor : -visitor,
                                   .started = entry.time,
                                   .ending = Ending::Stopped,
                                   .recommender = recommender,
                                   .knowledge = data.guide->knowledge().digest}});
            }
            if (visits.size() == earlier || (verb == Verb::Resume && !entry.endsStage())) {
                continue;
            }
            Visit& visit = visits.back();
            visit.ended = entry.time;
            if (entry.event) {
                Event& event = visit.events.emplace_back(*entry.event);
                event.time = entry.time;
                event.recommender = recommender;
            }
            if (entry.endsStage()) {
                visit.ending = outcome.chosen() ? Ending::Chose : Ending::GaveUp;
            }
        }
    }
    return visits;
}

} // namespace entree
