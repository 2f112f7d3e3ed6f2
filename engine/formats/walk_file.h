#pragma once

#include "engine/lecture/walk.h"

namespace entree {

/// None if the catalog lacks the walk's city. Throws with the line and the cause of a mistake.
std::optional<Walk> parseWalk(const QString& text, const QString& name, const Catalog& catalog);

} // namespace entree
