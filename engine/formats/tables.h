#pragma once

#include "engine/lab/report.h"

#include <QJsonArray>

namespace entree {

/// A number is in full. Text that a spreadsheet would run is marked as text.
QString csvCell(const QJsonValue& value);
QString csvLine(const QJsonArray& row);

/// With the columns' keys as the header.
QString toCsv(const Table& table);

/// A tabular for the booktabs package, as people read it. `comment` goes above it.
QString toLatex(const Table& table, const QString& comment);

} // namespace entree
