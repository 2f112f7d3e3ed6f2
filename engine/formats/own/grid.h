#pragma once

#include "engine/base/job.h"

#include <QJsonArray>
#include <QStringList>

/// The rows of a table, whatever kind of file it was in.
namespace entree {

constexpr std::size_t mostRows = 1'000'000;
constexpr qsizetype mostColumns = 1000;

struct RowGrid {
    struct Row {
        /// In a workbook the row, and in a JSON array the item, from 1.
        int line = 0;
        /// Trimmed.
        QStringList cells;
    };

    /// Those that have any text.
    std::vector<Row> rows;
    /// A row with too few cells may have lost some, as only a text file's can.
    bool isText = false;
    std::vector<Error> skipped;

    /// Throws past the limits.
    void add(int line, QStringList cells);
};

/// How much a row looks like a header.
using HeaderScore = std::function<int(const QStringList&)>;

/// The row that scores highest among the first few, or else the first of the widest; and its score.
std::pair<std::size_t, int> headerIn(const RowGrid& grid, const HeaderScore& score);

/// Separated by commas, semicolons, tabs or bars: whichever gives the best header.
RowGrid gridOfText(const QString& text, const HeaderScore& score);

/// A row for each object, under a header of all their keys. Nested keys are joined by a dot, and lists by
/// semicolons.
RowGrid gridOfObjects(const QJsonArray& objects, const Job& job);
/// An object on each line. A line that is none is skipped.
RowGrid gridOfJsonLines(const QByteArray& utf8, const Job& job);

} // namespace entree
