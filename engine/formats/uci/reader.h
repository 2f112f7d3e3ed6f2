#pragma once

#include "engine/formats/source.h"
#include "engine/ratings/dataset.h"

namespace entree::uci {

/// Reads the restaurants and the sessions. A bad line is left out and listed. No host name is kept:
/// visitors are numbered by their first appearance.
Dataset read(const SourceFiles& files, const Job& job);

} // namespace entree::uci
