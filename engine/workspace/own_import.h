#pragma once

#include "engine/formats/own/own_data.h"
#include "engine/workspace/transfer.h"

namespace entree {

/// Within the caller's transaction: the restaurants of all the files first, then their people and ratings.
/// Those go to `city`, or else to the one city that these files hold, that their ids name, or that is the
/// user's own.
void storeOwnData(Library& library, std::span<const OwnData> files, const QString& city, Imported& imported,
                  const Job& job);

} // namespace entree
