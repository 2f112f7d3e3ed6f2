#pragma once

#include "engine/base/job.h"
#include "engine/store/study_store.h"
#include "engine/study/sitting.h"
#include "engine/workspace/study/merging.h"

/// How a study travels between computers. A pack and a hand-back are both libraries that hold nothing else.
namespace entree {

/// Writes the pack. Stations that the study has keep their ranges; each further one, up to `count`, gets at
/// least `each` numbers, in whole balanced groups. Returns them all.
std::vector<Station> prepareStations(Library& library, const Rig& rig, int count, int each,
                                     const QString& path);

/// Writes the study's versions, stations, participants and withdrawals. Returns the number of participants.
std::size_t handBack(Library& library, const QString& study, const QString& path, const Job& job);

} // namespace entree
