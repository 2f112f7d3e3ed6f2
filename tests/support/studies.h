#pragma once

#include "engine/workspace/study/enrolment.h"
#include "engine/workspace/study/freezing.h"

namespace entree::test {

/// The shipped example's path.
QString exampleStudyFile();

/// A study in the sample city with conditions a, b, …, as many tasks, and what `more` adds.
QString studyText(const QString& design, int conditions, const QString& more = {});

std::shared_ptr<const Rig> rigFor(Library& library, const QString& text);

/// Goes on to the end: Less $$ and a choice in each task, and the first point or choice, or `remark`, in each
/// question.
void sitThrough(Sitting& sitting, const QString& remark = {});

/// A whole session of the next real participant.
Participant takePart(const QString& libraryPath, const QString& text, const QString& remark = {});

} // namespace entree::test
