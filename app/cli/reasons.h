#pragma once

#include "app/cli/commands.h"
#include "engine/explain/explanation.h"

namespace entree::cli {

QJsonObject toJson(const Explanation& explanation);
void printExplanation(const Console& console, const Explanation& explanation);

} // namespace entree::cli
