#include "engine/formats/csv.h"

#include "engine/base/files.h"
#include "engine/base/text.h"

#include <QScopeGuard>

#include <csv.h>

namespace entree {
namespace {

struct Parsed {
    const std::function<void(int, QStringList)>& use;
    QStringList cells;
    int line = 1;
    int rowStart = 1;
    /// Rows wait here, since no exception may pass through the C library.
    std::vector<std::pair<int, QStringList>> rows;

    void passOn()
    {
        for (auto& [start, own] : std::exchange(rows, {})) {
            use(start, std::move(own));
        }
    }
};

} // namespace

int splitRows(const QByteArray& text, char separator, const std::function<void(int, QStringList)>& use)
{
    constexpr qsizetype chunk = 1 << 16;
    constexpr qsizetype mostCells = 100'000;
    const auto onCell = [](void* bytes, std::size_t size, void* state) {
        auto& parsed = *static_cast<Parsed*>(state);
        QString cell = QString::fromUtf8(static_cast<const char*>(bytes), static_cast<qsizetype>(size));
        parsed.line += static_cast<int>(cell.count(u'\n'));
        parsed.cells << std::move(cell).trimmed();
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
    csv_set_blk_size(&parser, chunk);
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_space_func(&parser, [](unsigned char sign) { return sign == ' ' ? 1 : 0; });
    Parsed parsed{use};
    for (qsizetype at = 0; at < text.size(); at += chunk) {
        csv_parse(&parser, text.constData() + at, static_cast<std::size_t>(std::min(chunk, text.size() - at)),
                  onCell, onRow, &parsed);
        parsed.passOn();
        if (parsed.cells.size() > mostCells) {
            throw Error(tr("This row is past the limit of %L1 cells.").arg(mostCells), {}, parsed.rowStart);
        }
    }
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    const bool hasOpenQuote = csv_fini(&parser, onCell, onRow, &parsed) != 0;
    parsed.passOn();
    return hasOpenQuote ? parsed.rowStart : 0;
}

QString CsvTable::Row::operator[](QStringView column) const
{
    return cells.value(table.m_columns.indexOf(column.toString().toLower()));
}

CsvTable::CsvTable(const QString& text, QString name, const QStringList& required) : m_name(std::move(name))
{
    const QByteArray bytes = withPlainNewlines(text).toUtf8();
    for (const char separator : {',', ';', '\t'}) {
        std::vector<std::pair<int, QStringList>> rows;
        const int openQuote = splitRows(bytes, separator, [&](int line, QStringList cells) {
            rows.emplace_back(line, std::move(cells));
        });
        const auto header = std::ranges::find_if(rows, [&](const auto& row) {
            return std::ranges::all_of(required, [&](const QString& column) {
                return row.second.contains(column, Qt::CaseInsensitive);
            });
        });
        if (header == rows.end()) {
            continue;
        }
        if (openQuote > 0) {
            throw Error(tr("A quote that opens here is never closed."), m_name, openQuote);
        }
        std::ranges::transform(header->second, std::back_inserter(m_columns),
                               [](const QString& column) { return column.toLower(); });
        m_rows.assign(std::make_move_iterator(header + 1), std::make_move_iterator(rows.end()));
        return;
    }
    throw Error(tr("No row of this table names the columns %1.").arg(required.join(u", ")), m_name);
}

void CsvTable::forEachRow(const std::function<void(const Row&)>& read, std::vector<Error>& skipped) const
{
    for (const auto& [line, cells] : m_rows) {
        try {
            if (cells.size() < filledWidth(m_columns) || filledWidth(cells) > m_columns.size()) {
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

qsizetype filledWidth(const QStringList& cells)
{
    return std::find_if_not(cells.rbegin(), cells.rend(), [](const QString& cell) { return cell.isEmpty(); })
               .base() -
           cells.begin();
}

} // namespace entree
