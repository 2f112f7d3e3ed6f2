#pragma once

#include "engine/lab/report.h"

namespace entree {

/// With the columns' keys as the header and numbers in full. Text that a spreadsheet would run is marked as
/// text.
QString toCsv(const Table& table);

/// A tabular for the booktabs package, as people read it. `comment` goes above it.
QString toLatex(const Table& table, const QString& comment);

} // namespace entree
