#pragma once

#include "engine/base/job.h"
#include "engine/store/library.h"
#include "engine/study/sitting.h"

/// How participants come into a study, and leave it.
namespace entree {

/// The next free number, within this computer's range if the study has stations. Each station goes through a
/// balanced group from another row, so that their unfinished groups do not all lack the same. Throws if none
/// is free.
int nextNumber(Library& library, const Study& study, Cohort cohort);

/// For one who has just consented: stores them with a number and a code, and seats them at this computer.
Sitting enrol(Library& library, const std::shared_ptr<const Rig>& rig, Cohort cohort);
/// Seats them again, where they were.
Sitting readmit(Library& library, const std::shared_ptr<const Rig>& rig, Participant participant);

/// Returns how many are new. Those that the library has, or that withdrew, are passed over.
std::size_t simulateStudy(Library& library, const std::shared_ptr<const Rig>& rig,
                          std::span<const int> numbers, const Job& job);

/// "1-6", or "1, 3, 8-10". Throws on anything else.
std::vector<int> participantNumbers(const QString& text);

/// Throws if no one has that number here, or if several have.
QUuid participantNumbered(Library& library, const QString& study, Cohort cohort, int number);

/// Erases them for good. Returns false if nothing of them was here: then their data is refused when it comes.
bool withdraw(Library& library, const QString& study, const QUuid& participant);

} // namespace entree
