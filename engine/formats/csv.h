#pragma once

#include "engine/base/error.h"

#include <QStringList>

#include <functional>

namespace entree {

/// Passes on each row that has any text, trimmed, with the line on which it begins. Returns the line of a
/// quote that is never closed, or 0.
int splitRows(const QByteArray& text, char separator, const std::function<void(int, QStringList)>& use);

/// A table separated by commas, semicolons or tabs. Rows above the header, and empty ones, are passed over.
class CsvTable {
public:
    struct Row {
        const CsvTable& table;
        const QStringList& cells;

        /// Trimmed. Empty if the table has no such column.
        QString operator[](QStringView column) const;
    };

    /// The header is the first row that has all the `required` columns, in any letter case. Throws if none
    /// has.
    CsvTable(const QString& text, QString name, const QStringList& required);

    /// A row that has the wrong length, or for which `read` throws, is added to `skipped` with its line.
    void forEachRow(const std::function<void(const Row&)>& read, std::vector<Error>& skipped) const;

private:
    QString m_name;
    QStringList m_columns;
    std::vector<std::pair<int, QStringList>> m_rows;
};

/// Without the empty cells at its end.
qsizetype filledWidth(const QStringList& cells);

} // namespace entree
