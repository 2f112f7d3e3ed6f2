#pragma once

#include "engine/formats/archive.h"
#include "engine/ratings/visit.h"

#include <set>

namespace entree::uci {

/// A fictional city is included only where a session needs it or there is no other.
std::set<CityIndex> citiesToWrite(const Catalog& catalog, std::span<const Session> sessions);

/// The sessions and those cities in the archive's layout.
FileSet write(const Catalog& catalog, std::span<const Session> sessions);

} // namespace entree::uci
