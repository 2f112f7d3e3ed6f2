#pragma once

#include "engine/store/study_store.h"
#include "engine/study/sitting.h"
#include "engine/workspace/contents.h"

/// A version of a study carries a small library of its own: the city, the knowledge, the training log and the
/// trained models. Whatever happens to the researcher's library, every participant meets those.
namespace entree {

/// The version that this file is, if the library has it.
std::optional<StudyVersion> findVersion(Library& library, const Study& study);

/// Checks it against what it would run on. Throws with the line and the cause. `known` saves reading the
/// library.
Study checkedStudy(Library& library, const QString& text, const QString& name,
                   const Contents* known = nullptr);

/// Its restaurants, people and knowledge.
Contents frozenRestaurants(Library& library, const QString& version);

/// A study that is ready for a participant.
struct Setup {
    std::shared_ptr<const Rig> rig;
    Contents contents;
};

/// Freezes the study if this is the first use of this file. The next version of one that is in the field
/// keeps its data. With `keeps` off, nothing is stored.
Setup setUp(Library& library, const Study& study, const Job& job, bool keeps = true);
Setup setUp(Library& library, const QString& version, const Job& job);

} // namespace entree
