#pragma once

#include "engine/formats/archive.h"
#include "engine/ratings/visit.h"

namespace entree::uci {

/// The sessions and the catalog in the archive's layout. A fictional city is included only where
/// a session needs it or there is no other.
FileSet write(const Catalog& catalog, std::span<const Session> sessions);

/// Writes data/ and session/ into the folder, whole or not at all. It never replaces either.
void save(const FileSet& files, const QString& folder, const Job& job);

} // namespace entree::uci
