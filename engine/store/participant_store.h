#pragma once

#include "engine/store/library.h"
#include "engine/study/participant.h"

#include <set>

namespace entree {

/// Of that version, without their entries, by cohort and number.
std::vector<Participant> listParticipants(Library& library, const QString& version);
/// The catalog is that of the version's frozen data.
std::vector<Entry> readEntries(Library& library, const QUuid& participant, const Catalog& catalog);

/// With the entries that it has. False if the library has that participant, or they have withdrawn.
bool addParticipant(Library& library, const Participant& participant, const Catalog& catalog);
/// Throws if the participant is gone, or their log is not that long: someone else is writing it.
void appendEntry(Library& library, const QUuid& participant, std::size_t length, const Entry& entry,
                 const Catalog& catalog);

void cutEntries(Library& library, const QUuid& participant, std::size_t length);

/// In any version of the study, also by those who withdrew. Each is there as often as it was given out.
std::multiset<int> numbersTaken(Library& library, const QString& study, Cohort cohort);

/// The one who sits at this computer, and to whom the program returns when it starts. Never handed on.
std::optional<Participant> seatedParticipant(Library& library);
/// A null key frees the seat.
void seat(Library& library, const QUuid& participant);

} // namespace entree
