#include "engine/formats/csv.h"
#include "engine/formats/folder_writer.h"
#include "engine/formats/uci/reader.h"
#include "engine/formats/uci/writer.h"
#include "tests/bench/bench.h"
#include "tests/support/checks.h"
#include "tests/support/own.h"

#include <QJsonDocument>

namespace entree::bench {
namespace {

/// The table's rows as Overpass would give them.
QByteArray asMap(const QList<QStringList>& rows)
{
    QJsonArray elements;
    for (const QStringList& row : rows.mid(1)) {
        const QJsonObject tags{{u"amenity"_s, u"restaurant"_s}, {u"name"_s, row[0]},
                               {u"cuisine"_s, row[1]},          {u"addr:street"_s, row[5]},
                               {u"opening_hours"_s, row[8]},    {u"website"_s, row[9]}};
        elements << QJsonObject{{u"type"_s, u"node"_s},
                                {u"id"_s, elements.size() + 1},
                                {u"lat"_s, row[6].toDouble()},
                                {u"lon"_s, row[7].toDouble()},
                                {u"tags"_s, tags}};
    }
    return QJsonDocument(QJsonObject{{u"elements"_s, elements}}).toJson();
}

/// The real log ten times over, each copy three years after the last and with visitors of its own.
QString tenfoldData(const test::Scratch& scratch)
{
    Dataset data = uci::read(openSource(test::realArchive(), {}), {});
    const std::size_t original = data.sessions.size();
    for (std::size_t i = 0; i < 9 * original; ++i) {
        Session later = data.sessions[i];
        later.started += std::chrono::days(3 * 365);
        later.visitor = later.visitor.value_or(0) + static_cast<int>(original);
        data.sessions.push_back(std::move(later));
    }
    writeNewFiles(uci::write(data.catalog, data.sessions), scratch.filePath(u"tenfold"_s), {});
    return scratch.filePath(u"tenfold"_s);
}

} // namespace

QStringList inputsOf(const QString& name, const test::Scratch& scratch)
{
    if (name == u"sample") {
        return {};
    }
    if (!name.endsWith(u'k')) {
        return {name == u"real" ? test::realArchive() : tenfoldData(scratch)};
    }
    const QByteArray table = test::madeUpCity(1000 * name.chopped(1).toInt());
    QList<QStringList> rows;
    splitRows(table, ',', [&](int, const QStringList& cells) { rows << cells; });
    return {scratch.write(u"city.csv"_s, table),
            scratch.write(u"city.xlsx"_s, test::workbookOf({{u"s"_s, rows}})),
            scratch.write(u"city.json"_s, asMap(rows))};
}

} // namespace entree::bench
