#pragma once

#include "engine/formats/log_export.h"
#include "engine/store/library.h"
#include "engine/study/study.h"

/// What the window and the command line both say about a study.
namespace entree {

/// "2 conditions within subjects, 4 tasks, …".
QString outlineOf(const Study& study);
/// Whether its data is frozen, and whether it would be a new version.
QString standingOf(Library& library, const Study& study);

QString participantCount(std::size_t count);
QString describeSimulation(std::size_t added, std::size_t asked);
QString describeWithdrawal(bool wasHere);
QString describeRelease(std::size_t visits);
/// What the format cannot hold of a study, or nothing.
QString lossesOfStudy(LogFormat format);

} // namespace entree
