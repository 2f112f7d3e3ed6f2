#pragma once

#include "engine/explain/explanation.h"

namespace entree {

/// Puts one node's own evidence into words. It has no title if there is nothing to show.
Exhibit exhibitOf(const TraceNode& node, const Guide& guide, ProfileView profile);

} // namespace entree
