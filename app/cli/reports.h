#pragma once

#include "app/cli/commands.h"

namespace entree::cli {

/// `more` says where the long tables are, whose ids take the place of its %1.
void printReport(const Console& console, const Report& report, const QString& more);

/// `format` is "csv", "latex", or empty. Throws, with the choices, on an unknown id.
void printOneTable(const Console& console, Report report, const QString& id, const QString& format);

} // namespace entree::cli
