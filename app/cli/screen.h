#pragma once

#include "app/cli/commands.h"
#include "engine/conversation/conversation.h"

namespace entree::cli {

/// The current screen, as JSON or for a person.
void printScreen(const Console& console, const Conversation& conversation);

void printEnding(const Console& console, const Conversation& conversation, Ending ending);

} // namespace entree::cli
