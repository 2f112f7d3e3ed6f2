#include "engine/formats/csv.h"

#include "engine/base/text.h"
#include "engine/formats/files.h"

#include <QScopeGuard>

#include <csv.h>

namespace entree {
namespace {

struct Parsed {
    /// Each row that has any text, with the line on which it begins.
    std::vector<std::pair<int, QStringList>> rows;
    QStringList cells;
    int line = 1;
    int rowStart = 1;
    bool hasOpenQuote = false;
};

Parsed parse(const QByteArray& text, char separator)
{
    const auto onCell = [](void* bytes, std::size_t size, void* state) {
        auto& parsed = *static_cast<Parsed*>(state);
        const QString cell = QString::fromUtf8(static_cast<const char*>(bytes), static_cast<qsizetype>(size));
        parsed.line += static_cast<int>(cell.count(u'\n'));
        parsed.cells << cell.trimmed();
    };
    const auto onRow = [](int /*terminator*/, void* state) {
        auto& parsed = *static_cast<Parsed*>(state);
        if (parsed.cells.count(QString()) < parsed.cells.size()) {
            parsed.rows.emplace_back(parsed.rowStart, parsed.cells);
        }
        parsed.cells.clear();
        parsed.rowStart = ++parsed.line;
    };
    // Lenient within a cell, so that 5" pizza passes, but a quote that is never closed must not swallow the
    // file.
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_space_func(&parser, [](unsigned char sign) { return sign == ' ' ? 1 : 0; });
    Parsed parsed;
    csv_parse(&parser, text.constData(), static_cast<std::size_t>(text.size()), onCell, onRow, &parsed);
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    parsed.hasOpenQuote = csv_fini(&parser, onCell, onRow, &parsed) != 0;
    return parsed;
}

} // namespace

QString CsvTable::Row::operator[](QStringView column) const
{
    return cells.value(table.m_columns.indexOf(column.toString().toLower()));
}

CsvTable::CsvTable(const QString& text, QString name, const QStringList& required) : m_name(std::move(name))
{
    const QByteArray bytes = withPlainNewlines(text).toUtf8();
    for (const char separator : {',', ';', '\t'}) {
        Parsed parsed = parse(bytes, separator);
        const auto header = std::ranges::find_if(parsed.rows, [&](const auto& row) {
            return std::ranges::all_of(required, [&](const QString& column) {
                return row.second.contains(column, Qt::CaseInsensitive);
            });
        });
        if (header == parsed.rows.end()) {
            continue;
        }
        if (parsed.hasOpenQuote) {
            throw Error(tr("A quote that opens here is never closed."), m_name, parsed.rowStart);
        }
        std::ranges::transform(header->second, std::back_inserter(m_columns),
                               [](const QString& column) { return column.toLower(); });
        m_rows.assign(std::make_move_iterator(header + 1), std::make_move_iterator(parsed.rows.end()));
        return;
    }
    throw Error(tr("No row of this table names the columns %1.").arg(required.join(u", ")), m_name);
}

void CsvTable::forEachRow(const std::function<void(const Row&)>& read, std::vector<Error>& skipped) const
{
    const auto filled = [](const QStringList& cells) {
        return std::find_if_not(cells.rbegin(), cells.rend(),
                                [](const QString& cell) { return cell.isEmpty(); })
                   .base() -
               cells.begin();
    };
    for (const auto& [line, cells] : m_rows) {
        try {
            if (cells.size() < filled(m_columns) || filled(cells) > m_columns.size()) {
                throw Error(tr("This row has %1 cells, but the header has %2.")
                                .arg(cells.size())
                                .arg(m_columns.size()));
            }
            read({*this, cells});
        } catch (const Error& error) {
            noteSkipped(skipped, Error(error.message(), m_name, line));
        }
    }
}

} // namespace entree
