#pragma once

#include "engine/ratings/memory.h"
#include "engine/store/library.h"

#include <QUuid>

/// The people on this computer who keep a profile. Each is known by a name, in any letter case.
namespace entree {

QStringList listDiners(Library& library);
/// The name as it was first spelt, or nothing.
QString findDiner(Library& library, const QString& name);
/// The same, but it makes a missing one. Throws on a name that is empty or too long.
QString keepDiner(Library& library, const QString& name);

/// Empty for one who is not there.
Memory readMemory(Library& library, const QString& name, Time now);
void assignVisit(Library& library, const QUuid& visit, const QString& name);
/// Throws if there is no such diner.
void setSaved(Library& library, const QString& name, RestaurantIndex restaurant, bool isSaved, Time now);

/// Erases the name, the saved places and the visits from the file and its journal.
void forgetDiner(Library& library, const QString& name);

} // namespace entree
