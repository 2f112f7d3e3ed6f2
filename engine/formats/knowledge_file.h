#pragma once

#include "engine/knowledge/knowledge.h"

namespace entree {

/// Throws with the line and the cause of a mistake. `name` is for messages.
Knowledge parseKnowledge(const QString& text, const QString& name);

} // namespace entree
