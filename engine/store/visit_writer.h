#pragma once

#include "engine/ratings/visit.h"
#include "engine/store/library.h"

namespace entree {

void beginVisit(Library& library, const VisitHeader& header);
/// False if the visit has ended or was deleted.
bool isVisitOpen(Library& library, const QUuid& key);
void appendEvent(Library& library, const QUuid& key, const Event& event);
/// Does nothing to a visit that has ended or was deleted.
void endVisit(Library& library, const QUuid& key, Ending ending, Time time);

/// Tells every reader to read the visits afresh, and drops what was trained on them.
void noteRemoval(SQLite::Database& database);
/// Leaves no trace of what is deleted: in the file, in its journal, or in a model that learnt from it.
void erase(Library& library, const Library::Work& deletion);
void deleteVisits(Library& library, std::span<const QUuid> keys);
void deleteLocalVisits(Library& library);

} // namespace entree
