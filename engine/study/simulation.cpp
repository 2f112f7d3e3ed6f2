#include "engine/study/simulation.h"

#include "engine/lab/simulated_diner.h"
#include "engine/study/codes.h"

namespace entree {
namespace {

Answers madeUpAnswers(const Study::Questionnaire& questionnaire, double mood, Random& random)
{
    Answers answers;
    for (const Study::Question& question : questionnaire.questions) {
        if (question.kind == Study::Question::Kind::Likert) {
            const int point = static_cast<int>((mood + random.fraction()) / 2 * question.points);
            answers[question.name] =
                QString::number(question.isReversed ? question.points - point : point + 1);
        } else if (question.kind == Study::Question::Kind::Choice) {
            answers[question.name] =
                question.choices[static_cast<qsizetype>(random.below(question.choices.size()))];
        } else {
            answers[question.name] = tr("A simulated answer.");
        }
    }
    return answers;
}

void simulateTask(Sitting& sitting, Random& random)
{
    const Rig& rig = sitting.rig();
    const StudyStage& stage = *sitting.stage();
    const Candidates places = rig.guide().catalog().restaurantsIn(rig.city);
    const auto anyPlace = [&] { return places[random.below(places.size())]; };
    const RestaurantIndex target = rig.find(rig.study.tasks[*stage.task].target).value_or(anyPlace());
    sitting.beginTask();
    if (sitting.conversation() == nullptr) {
        sitting.apply({Verb::Entry, anyPlace()});
    }
    const Habit habit =
        rig.study.conditions[*stage.condition].offersCompounds ? Habit::Compound : Habit::Random;
    if (!search(*sitting.conversation(), target, habit, random, [&](const Move& move) {
             sitting.apply(move);
         }).found) {
        sitting.giveUp();
        return;
    }
    if (sitting.conversation()->page().main() != target) {
        sitting.apply({Verb::Browse, target});
    }
    sitting.choose();
}

} // namespace

Participant simulateParticipant(const std::shared_ptr<const Rig>& rig, int number)
{
    using namespace std::chrono;
    const auto own = static_cast<std::uint64_t>(number);
    Random random(static_cast<std::uint64_t>(rig->study.seed) << 32U | own);
    const QString code = codeFrom(rig->version.toULongLong(nullptr, 16) + own);
    Time now = sys_days(2000y / January / 1) + hours(number);
    const auto takeTime = [&] { now += milliseconds(1500 + random.below(6000)); };
    Sitting sitting(
        rig,
        {.key = participantKey(code),
         .version = rig->version,
         .cohort = Cohort::Simulated,
         .number = number,
         .code = code,
         .consented = now},
        [](const Participant&, const Entry&) {},
        [&] {
            takeTime();
            return Sitting::Moment{now, now.time_since_epoch()};
        });
    const double mood = random.fraction();
    while (const StudyStage* stage = sitting.stage()) {
        if (stage->questionnaire) {
            sitting.answer(madeUpAnswers(rig->study.questionnaires[*stage->questionnaire], mood, random));
        } else {
            simulateTask(sitting, random);
        }
    }
    return sitting.participant();
}

} // namespace entree
