#pragma once

#include "engine/knowledge/guide.h"
#include "engine/study/participant.h"

#include <span>

namespace entree {

/// One cohort of a study, in one version or in several that have the same frozen data.
struct StudyData {
    struct Member {
        Participant participant;
        std::shared_ptr<const Study> study;
        /// The number, and more where that was given out twice.
        QString label;
        std::vector<StudyStage> agenda;

        bool hasFinished() const { return participant.progress() == agenda.size(); }
        QString conditionOf(const StudyStage& stage) const
        {
            return stage.condition ? study->conditions[*stage.condition].name : QString();
        }
    };

    /// The one that was asked for comes first.
    std::vector<std::shared_ptr<const Study>> studies;
    QStringList versions;
    Cohort cohort = Cohort::Real;
    /// Null if there are no members.
    std::shared_ptr<const Guide> guide;
    CityIndex city = 0;
    /// By number.
    std::vector<Member> members;
    /// What a reader of the results should know, such as who is left out.
    QStringList notes;
};

/// Throws if the log does not follow the participant's agenda.
StudyData::Member memberOf(Participant participant, std::shared_ptr<const Study> study);

/// A stage that a participant has finished.
struct StageOutcome {
    const StudyData::Member& member;
    const StudyStage& stage;
    std::span<const Entry> entries;

    const Study::Task& task() const { return member.study->tasks[*stage.task]; }
    const Study::Questionnaire& questionnaire() const
    {
        return member.study->questionnaires[*stage.questionnaire];
    }

    /// All but the ones that begin and end the task.
    int clicks() const;
    double seconds() const;
    int deadEnds() const;
    /// A compound critique counts for each of its parts.
    int uses(Verb verb) const;
    int compounds() const;
    std::optional<RestaurantIndex> chosen() const;
    /// They chose the target or, where there is none, any place.
    bool isSuccess(const Catalog& catalog) const;
    bool wasInterrupted() const;

    /// The mean of the Likert answers, with the reversed ones turned, or else the SUS's 0 to 100.
    std::optional<double> score() const;
};

std::vector<StageOutcome> outcomesOf(const StudyData::Member& member);

/// Each search of the finished tasks but the practice. Only a choice is an Exit.
std::vector<Visit> visitsOf(const StudyData& data, const StudyData::Member& member);

} // namespace entree
