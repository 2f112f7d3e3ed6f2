#pragma once

#include "engine/study/study.h"

namespace entree {

/// One task or one questionnaire of a participant's session.
struct StudyStage {
    /// With no questionnaire it is the task itself; with one, the task that it asks about.
    std::optional<std::size_t> task;
    std::optional<std::size_t> questionnaire;
    /// None for what is asked at the start or the end of a study within subjects.
    std::optional<std::size_t> condition;
    /// The place of that condition in this participant's order, from 0.
    std::size_t period = 0;
};

/// Every run of this many consecutive participant numbers is balanced.
int balancedGroupSize(const Study& study);

/// Within subjects, a row of a balanced Latin square (Williams 1949). Between, that row's first.
std::vector<std::size_t> conditionsFor(const Study& study, int participant);

QStringList conditionNames(const Study& study, int participant);

/// Within subjects the tasks are dealt in order, an equal share to each period, so no one meets a task twice.
std::vector<StudyStage> agendaFor(const Study& study, int participant);

} // namespace entree
