#include "engine/formats/own/table.h"

#include "engine/formats/csv.h"

#include <QRegularExpression>
#include <QSet>

namespace entree {
namespace {

/// 0 and -1 are dislikes, on any scale that goes no lower.
std::pair<double, double> scaleOfRatings(double lowest, double highest)
{
    if (lowest < -1) {
        const double reach = std::max(-lowest, highest);
        return {-reach, reach};
    }
    // Ratings of 0, 1 and 2 are a scale of their own, but a few of 1 and 2 are stars.
    const double top = lowest < 1 && highest == 2 ? highest : cells::scaleTopFor(highest);
    return {lowest < 1 || top <= 1 ? 0 : 1, top};
}

} // namespace

FieldTable::FieldTable(const RowGrid& grid, std::size_t header, Columns columns, OwnData& data)
    : m_header(grid.rows[header].cells), m_columns(std::move(columns)), m_data(data)
{
    const qsizetype width = filledWidth(m_header);
    for (const RowGrid::Row& row : std::span(grid.rows).subspan(header + 1)) {
        // A title or a total under the table has one cell.
        const bool isCaption = row.cells.size() == 1 && width > 2;
        if (grid.isText && (filledWidth(row.cells) > m_header.size() || isCaption)) {
            data.skipped.emplace_back(tr("This row has %1, but the header has %2.")
                                          .arg(counted(row.cells.size(), tr("1 cell"), tr("%1 cells")))
                                          .arg(m_header.size()),
                                      data.file, row.line);
        } else if (row.cells != m_header) {
            m_rows.push_back(&row);
            if (grid.isText && row.cells.size() < width) {
                note(m_rows.size() - 1,
                     tr("This row has fewer cells than the header, so its last ones count as empty."));
            }
        }
    }
}

QStringList FieldTable::column(const char* field) const
{
    QStringList cells(static_cast<qsizetype>(size()));
    const qsizetype at = m_columns[field];
    for (std::size_t row = 0; at >= 0 && row < size(); ++row) {
        cells[static_cast<qsizetype>(row)] = cell(row, at);
    }
    return cells;
}

void readRatingTable(const FieldTable& table, OwnData& data)
{
    static const QRegularExpression outOf(uR"(\s*(?:/\s*([1-9]\d{0,3})|stars?)$)"_s);
    const std::vector<std::optional<Time>> times = table.read("time", table.column("time"), cells::times);
    const Columns& columns = table.columns();
    double lowest = std::numeric_limits<double>::max();
    std::vector<double> tops;
    for (std::size_t row = 0; row < table.size(); ++row) {
        const QString person = tidied(table.cell(row, columns["person"]));
        const QString restaurant = tidied(table.cell(row, columns["restaurant"]));
        const std::optional<double> value = cells::decimal(table.cell(row, columns["rating"]).remove(outOf));
        if (person.isEmpty() || restaurant.isEmpty() || !value) {
            table.skip(row,
                       person.isEmpty() ? tr("This row names no person.")
                       : restaurant.isEmpty()
                           ? tr("This row names no restaurant.")
                           : tr("“%1” is not a rating.").arg(tidied(table.cell(row, columns["rating"]))));
            continue;
        }
        lowest = std::min(lowest, *value);
        const double top = outOf.match(table.cell(row, columns["rating"])).captured(1).toDouble();
        tops.push_back(top > 0 ? std::max(top, *value) : *value);
        data.ratings.push_back(
            {table.lineOf(row), person, restaurant, {.value = *value, .highest = top, .time = times[row]}});
    }
    if (tops.empty()) {
        return;
    }
    const auto [bottom, top] = scaleOfRatings(lowest, cells::highestMeant(tops));
    for (OwnData::RatingRow& row : data.ratings) {
        row.rating.lowest = bottom;
        row.rating.highest = row.rating.highest > bottom && row.rating.highest > 0 ? row.rating.highest : top;
    }
    std::erase_if(data.ratings, [&](const OwnData::RatingRow& row) {
        const bool isPastScale = row.rating.value > row.rating.highest;
        if (isPastScale) {
            data.skipped.emplace_back(tr("The rating %1 is past the scale of the others, which ends at %2.")
                                          .arg(row.rating.value)
                                          .arg(row.rating.highest),
                                      data.file, row.line);
        }
        return isPastScale;
    });
}

void readPeopleTable(const FieldTable& table, OwnData& data)
{
    static const QRegularExpression personal(
        u"name|mail|phone|address|street|^lat|^lon|^lng|birthda|dateofbirth|^dob$|^ip$|religion|^peers$"_s);
    constexpr qsizetype mostValues = 50;
    const qsizetype own = table.columns()["person"];
    std::vector<Traits> traits(table.size());
    for (qsizetype column = 0; column < table.header().size(); ++column) {
        const QString name = traitWord(table.header()[column]);
        const bool isInYears = name == u"age" || name.contains(u"birth_year") || name == u"born";
        QStringList values;
        for (std::size_t row = 0; row < table.size(); ++row) {
            const QString cell = table.cell(row, column);
            const std::optional<double> years = isInYears ? cells::decimal(cell) : std::nullopt;
            values << (cells::isBlank(cell) ? QString()
                       : years              ? u"%1s"_s.arg(std::floor(*years / 10) * 10)
                                            : traitWord(cell));
        }
        if (column == own || name.isEmpty()) {
            continue;
        }
        if (headingKey(name).contains(personal) || QSet(values.begin(), values.end()).size() > mostValues) {
            data.notes.emplace_back(tr("The column “%1” is not stored, since it could tell who someone is.")
                                        .arg(tidied(table.header()[column])),
                                    data.file);
            continue;
        }
        for (std::size_t row = 0; row < table.size(); ++row) {
            if (const QString& value = values[static_cast<qsizetype>(row)]; !value.isEmpty()) {
                traits[row][name] = value;
            }
        }
    }
    for (std::size_t row = 0; row < table.size(); ++row) {
        if (const QString person = tidied(table.cell(row, own)); person.isEmpty()) {
            table.skip(row, tr("This row names no person."));
        } else {
            data.people.push_back({.sourceId = person, .traits = traits[row]});
        }
    }
}

} // namespace entree
