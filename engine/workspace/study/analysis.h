#pragma once

#include "engine/formats/log_export.h"
#include "engine/store/study_store.h"
#include "engine/study/outcomes.h"

#include <set>

/// What becomes of a study's data.
namespace entree {

struct StudySelection {
    Study study;
    Cohort cohort = Cohort::Real;
    /// Empty for the one that the file is, a version's number or id, or "all".
    QString version;
};

/// Throws if versions are to be pooled that cannot be compared.
StudyData readStudy(Library& library, const StudySelection& selection, const Job& job);

/// The one that went into the field last, or else the latest. Throws, with the choices, on an unknown name.
Study studyNamed(Library& library, const QString& name);

void exportStudy(const StudyData& data, LogFormat format, const QString& folder, const Job& job);

/// Makes ratings of the real participants' finished tasks, in every version. Returns how many visits are new.
std::size_t release(Library& library, const QString& study, const Job& job);

/// Of the real participants, in every version.
std::set<QUuid> participantKeys(Library& library, const QString& study);

} // namespace entree
