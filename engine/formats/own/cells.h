#pragma once

#include "engine/knowledge/cuisine_network.h"
#include "engine/ratings/profile.h"

/// How people write values in a table. What a value means often depends on the rest of its column.
namespace entree::cells {

/// Empty, or one of the ways to say so, such as "N/A".
bool isBlank(const QString& cell);
/// Such as "yes", "x" or "1".
bool isYes(const QString& cell);

/// With a decimal point or comma.
std::optional<double> decimal(const QString& cell);

/// A list, however it is joined.
QStringList items(const QString& cell);
/// The same, but a name that the network has stays whole, and one that joins known names comes apart.
QStringList cuisines(const QString& cell, const CuisineNetwork& network);

/// A value for each cell of a column, and those that say something that could not be read.
template <typename Value>
struct Column {
    std::vector<std::optional<Value>> values;
    std::vector<std::size_t> unreadable;
};

/// Thrown with the position of the cell that could be read in two ways.
struct Ambiguity {
    std::size_t cell;
    QString cause;
};

/// Levels from 1 to 4. Amounts get theirs by quartile, among those of the same group and currency.
Column<int> prices(const QStringList& column, const QStringList& groups);

/// From 0 to bestOverall. 0 and below mean unrated.
Column<int> qualities(const QStringList& column);

/// ISO dates, seconds or milliseconds since 1970, a spreadsheet's day numbers, or dates with the day or the
/// month first. With no zone they are UTC.
Column<Time> times(const QStringList& column);

/// The end of the usual scale that a highest value belongs to: 5 for 4.6.
double scaleTopFor(double highest);

/// The highest of some ratings, unless that is one of a few slips such as 45 for 4.5: then the top of the
/// scale of the rest.
double highestMeant(std::vector<double> values);

} // namespace entree::cells
