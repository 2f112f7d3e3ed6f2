#include "engine/formats/own/grid.h"

#include "engine/base/files.h"
#include "engine/formats/csv.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace entree {
namespace {

constexpr std::size_t rowsAboveHeader = 30;

class Flattener {
public:
    Flattener() { m_grid.rows.emplace_back(); }

    void add(int line, const QJsonValue& value)
    {
        if (!value.isObject()) {
            m_grid.skipped.emplace_back(tr("This is not a JSON object."), QString(), line);
            return;
        }
        m_cells = QStringList(m_columns.size());
        flatten({}, value.toObject(), 0);
        m_grid.add(line, std::move(m_cells));
    }

    RowGrid take() { return std::move(m_grid); }

private:
    static QString textOf(const QJsonValue& value)
    {
        if (value.isArray()) {
            QStringList items;
            for (const QJsonValue item : value.toArray()) {
                items << (item.isObject()  ? item[u"title"].toString(item[u"name"].toString())
                          : item.isArray() ? QString()
                                           : textOf(item));
            }
            return items.join(u';');
        }
        return value.isString() ? value.toString().trimmed() : value.toVariant().toString();
    }

    void flatten(const QString& prefix, const QJsonObject& object, int depth)
    {
        constexpr int deepest = 3;
        for (auto entry = object.begin(); entry != object.end(); ++entry) {
            const QJsonValue value = entry.value();
            if (value.isObject() && depth < deepest) {
                flatten(prefix + entry.key() + u'.', value.toObject(), depth + 1);
            } else if (!value.isNull()) {
                const QString key = prefix + entry.key();
                if (!m_columns.contains(key)) {
                    m_columns.insert(key, m_cells.size());
                    m_cells << QString();
                    m_grid.rows.front().cells << key;
                }
                // Under this name GeoJSON's order is usual: the longitude first.
                const bool isPoint =
                    entry.key() == u"coordinates" && value.toArray().size() == 2 && value[0].isDouble();
                m_cells[m_columns[key]] = textOf(isPoint ? QJsonArray{value[1], value[0]} : value);
            }
        }
    }

    RowGrid m_grid;
    QHash<QString, qsizetype> m_columns;
    QStringList m_cells;
};

} // namespace

void RowGrid::add(int line, QStringList cells)
{
    while (cells.size() > mostColumns && cells.back().isEmpty()) {
        cells.removeLast();
    }
    if (cells.size() > mostColumns || rows.size() > mostRows) {
        throw Error(
            tr("The table is past the limit of %L1 rows or %L2 columns.").arg(mostRows).arg(mostColumns), {},
            line);
    }
    if (!std::ranges::all_of(std::as_const(cells), &QString::isEmpty)) {
        rows.push_back({line, std::move(cells)});
    }
}

std::pair<std::size_t, int> headerIn(const RowGrid& grid, const HeaderScore& score)
{
    std::size_t header = 0;
    std::pair<int, qsizetype> best(0, 0);
    for (std::size_t at = 0; at < std::min(rowsAboveHeader, grid.rows.size()); ++at) {
        const QStringList& cells = grid.rows[at].cells;
        // Labels and years are a title's.
        const auto words = std::ranges::count_if(cells, [](const QString& cell) {
            return !cell.isEmpty() && !cell.endsWith(u':') && cell.toInt() == 0;
        });
        if (const std::pair<int, qsizetype> own(score(cells), words); own > best) {
            // With no heading to go by, a wider row further down is data.
            header = own.first > 0 || best.second <= 1 ? at : header;
            best = own;
        }
    }
    return {header, best.first};
}

RowGrid gridOfText(const QString& text, const HeaderScore& score)
{
    constexpr qsizetype sample = 1 << 16;
    const QByteArray bytes = withPlainNewlines(text).toUtf8();
    const auto split = [](const QByteArray& part, char separator, bool mustBeWhole) {
        RowGrid grid{.isText = true};
        qsizetype seen = 0;
        const int openQuote = splitRows(part, separator, [&](int line, QStringList cells) {
            // A stray quote runs on to the next one. In a cell that truly spans lines, quotes are doubled.
            for (const QString& cell : std::as_const(cells)) {
                if (mustBeWhole && cell.contains(u'\n') && cell.contains(u'"')) {
                    seen = part.indexOf(cell.toUtf8().replace('"', "\"\""), seen);
                }
                if (seen < 0) {
                    throw Error(
                        tr("A quote that opens here is not closed on its row, and swallows the next ones."),
                        {}, line);
                }
            }
            grid.add(line, mustBeWhole ? std::move(cells) : cells.mid(0, mostColumns));
        });
        if (mustBeWhole && openQuote > 0) {
            throw Error(tr("A quote that opens here is never closed."), {}, openQuote);
        }
        return grid;
    };
    const char separator = std::ranges::max({',', ';', '\t', '|'}, {}, [&](char candidate) {
        const RowGrid start = split(bytes.left(sample), candidate, false);
        const auto [header, points] = headerIn(start, score);
        return std::pair(points, start.rows.empty() ? 0 : start.rows[header].cells.size());
    });
    return split(bytes, separator, true);
}

RowGrid gridOfObjects(const QJsonArray& objects, const Job& job)
{
    Flattener flattener;
    for (int number = 1; const QJsonValue object : objects) {
        job.throwIfStopped();
        flattener.add(number++, object);
    }
    return flattener.take();
}

RowGrid gridOfJsonLines(const QByteArray& utf8, const Job& job)
{
    Flattener flattener;
    int number = 0;
    for (qsizetype start = 0, end = 0; start < utf8.size(); start = end + 1) {
        job.throwIfStopped();
        end = utf8.indexOf('\n', start);
        end = end < 0 ? utf8.size() : end;
        const QByteArray line = utf8.sliced(start, end - start).trimmed();
        if (++number > static_cast<int>(2 * mostRows)) {
            throw Error(tr("The file is past the limit of %L1 lines.").arg(2 * mostRows));
        }
        if (!line.isEmpty()) {
            const QJsonDocument document = QJsonDocument::fromJson(line);
            flattener.add(number, document.isObject() ? QJsonValue(document.object()) : QJsonValue());
        }
    }
    return flattener.take();
}

} // namespace entree
