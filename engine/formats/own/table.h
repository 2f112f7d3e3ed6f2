#pragma once

#include "engine/formats/own/cells.h"
#include "engine/formats/own/grid.h"
#include "engine/formats/own/import_choices.h"
#include "engine/formats/own/own_data.h"

namespace entree {

/// The rows of a grid that stand under its header, by field.
class FieldTable {
public:
    /// Rows that cannot belong to the table are added to the data's skipped ones.
    FieldTable(const RowGrid& grid, std::size_t header, Columns columns, OwnData& data);

    const QStringList& header() const { return m_header; }
    const Columns& columns() const { return m_columns; }
    std::size_t size() const { return m_rows.size(); }
    int lineOf(std::size_t row) const { return m_rows[row]->line; }
    /// Empty where there is no such column.
    QString cell(std::size_t row, qsizetype column) const { return m_rows[row]->cells.value(column); }
    QStringList column(const char* field) const;

    /// Reads a whole column with one of the functions in cells.h, and notes what that could not read.
    template <typename Read>
    auto read(const char* field, const QStringList& cells, Read readAll) const
    {
        try {
            auto result = readAll(cells);
            for (const std::size_t row : result.unreadable) {
                note(row, tr("The %1 “%2” cannot be read, so it counts as unknown.")
                              .arg(QLatin1StringView(field), tidied(cells[static_cast<qsizetype>(row)])));
            }
            return std::move(result.values);
        } catch (const cells::Ambiguity& ambiguity) {
            throw Error(ambiguity.cause, {}, lineOf(ambiguity.cell));
        }
    }

    void skip(std::size_t row, const QString& reason) const
    {
        m_data.skipped.emplace_back(reason, m_data.file, lineOf(row));
    }
    void note(std::size_t row, const QString& remark) const
    {
        m_data.notes.emplace_back(remark, m_data.file, lineOf(row));
    }

private:
    QStringList m_header;
    Columns m_columns;
    OwnData& m_data;
    std::vector<const RowGrid::Row*> m_rows;
};

void readRestaurantTable(const FieldTable& table, const ImportChoices& choices, const Knowledge& knowledge,
                         OwnData& data);
void readRatingTable(const FieldTable& table, OwnData& data);
void readPeopleTable(const FieldTable& table, OwnData& data);

} // namespace entree
