#include "engine/formats/log_export.h"

#include "engine/base/text.h"
#include "engine/formats/tables.h"
#include "engine/formats/uci/writer.h"

#include <QJsonDocument>

namespace entree {
namespace {

QJsonObject objectOf(const ExportTable& table, const QJsonArray& row)
{
    QJsonObject object;
    for (qsizetype at = 0; const ExportTable::Field& field : table.fields) {
        object[field.name] = row[at++];
    }
    return object;
}

QByteArray jsonLine(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

/// RecBole splits at tabs, reads quotes as CSV does, and splits a sequence at spaces.
QByteArray atomicLine(const QJsonArray& row)
{
    QStringList cells;
    for (const QJsonValue value : row) {
        cells << (value.isDouble()
                      ? csvCell(value)
                      : value.toString().simplified().remove(u'"').replace(u' ', u'_').replace(u'|', u' '));
    }
    return cells.join(u'\t').toUtf8() + '\n';
}

} // namespace

QString lossesOf(LogFormat format)
{
    switch (format) {
    case LogFormat::Uci:
        return tr(
            "The UCI format cannot hold screens, queries, the times of steps, undone steps, must-haves, the "
            "rest of a compound critique, whether an end was chosen, or explicit ratings. CSV can.");
    case LogFormat::Recbole:
        return tr("RecBole's files hold only ratings and restaurants. CSV holds the rest.");
    default: return {};
    }
}

void LogExport::add(const Visit& visit)
{
    const Catalog& catalog = m_guide.catalog();
    m_sessions.push_back(sessionOf(visit));
    if (m_format != LogFormat::Uci) {
        m_ratings.add(visit);
    }
    if (m_format == LogFormat::Csv) {
        addCsv(tidy::visits(), std::array{tidy::visitRow(catalog, visit)});
        addCsv(tidy::events(), tidy::eventRows(catalog, visit));
        addCsv(tidy::screens(), tidy::screenRows(catalog, visit));
    } else if (m_format == LogFormat::Jsonl) {
        addJsonLine(visit);
    }
}

FileSet LogExport::finish(const People& people)
{
    if (m_format == LogFormat::Uci) {
        std::ranges::stable_sort(m_sessions, {}, &Session::started);
        FileSet files = uci::write(m_guide.catalog(), m_sessions);
        files[u"session/"_s];
        return files;
    }
    for (const Person& person : people) {
        m_ratings.add(m_guide.catalog(), person);
    }
    if (m_format == LogFormat::Recbole) {
        finishRecbole();
    } else {
        finishTidy();
    }
    return std::move(m_files);
}

void LogExport::addCsv(const ExportTable& table, std::span<const QJsonArray> rows)
{
    QByteArray& text = m_files[table.name + u".csv"_s];
    if (text.isEmpty()) {
        QJsonArray names;
        for (const ExportTable::Field& field : table.fields) {
            names << field.name;
        }
        text = csvLine(names).toUtf8();
    }
    for (const QJsonArray& row : rows) {
        text += csvLine(row).toUtf8();
    }
}

/// A visit's events are within it, and each event has its screen.
void LogExport::addJsonLine(const Visit& visit)
{
    const Catalog& catalog = m_guide.catalog();
    QJsonArray events;
    for (const QJsonArray& row : tidy::eventRows(catalog, visit)) {
        const Event& event = visit.events[events.size()];
        QJsonArray screen;
        for (const RestaurantIndex restaurant : event.screen) {
            screen << catalog.idOf(restaurant);
        }
        QJsonObject object = objectOf(tidy::events(), row);
        object.remove(u"visit");
        object[u"criteria"] = event.criteria.empty() ? QJsonValue() : toJson(event.criteria);
        object[u"screen"] = screen;
        events << object;
    }
    QJsonObject object = objectOf(tidy::visits(), tidy::visitRow(catalog, visit));
    object[u"events"] = events;
    m_files[u"visits.jsonl"_s] += jsonLine(object);
}

void LogExport::finishTidy()
{
    const bool isCsv = m_format == LogFormat::Csv;
    const auto write = [&](const ExportTable& table, const QJsonArray& row) {
        if (isCsv) {
            addCsv(table, std::span(&row, 1));
        } else {
            m_files[table.name + u".jsonl"_s] += jsonLine(objectOf(table, row));
        }
    };
    m_ratings.forEach(m_guide.catalog(), [&](const QJsonArray& row) { write(tidy::ratings(), row); });
    for (const RestaurantIndex restaurant : restaurants()) {
        write(tidy::restaurants(), tidy::restaurantRow(m_guide, restaurant));
    }
    const ExportTable codebook{u"codebook"_s, {{u"table"_s}, {u"column"_s}, {u"meaning"_s}}};
    for (const ExportTable* table :
         {&tidy::visits(), &tidy::events(), &tidy::screens(), &tidy::ratings(), &tidy::restaurants()}) {
        for (const ExportTable::Field& field : table->fields) {
            addCsv(codebook, std::array{QJsonArray{table->name, field.name, field.meaning}});
        }
        // A table with no rows is there all the same.
        if (isCsv) {
            addCsv(*table, {});
        } else if (table != &tidy::events() && table != &tidy::screens()) {
            m_files[table->name + u".jsonl"_s];
        }
    }
}

/// RecBole wants a folder and files that are named after the data set.
void LogExport::finishRecbole()
{
    QByteArray& inter = m_files[u"entree/entree.inter"_s] =
        "user_id:token\titem_id:token\trating:float\ttimestamp:float\n";
    m_ratings.forEach(m_guide.catalog(), [&](const QJsonArray& row) { inter += atomicLine(row); });
    QByteArray& items = m_files[u"entree/entree.item"_s] =
        "item_id:token\tname:token\tcity:token\tprice:float\tfood:float\tservice:float\tdecor:"
        "float\tcuisines:token_seq\tfeatures:token_seq\n";
    for (const RestaurantIndex restaurant : restaurants()) {
        items += atomicLine(tidy::restaurantRow(m_guide, restaurant));
    }
}

std::vector<RestaurantIndex> LogExport::restaurants() const
{
    std::vector<RestaurantIndex> all;
    for (const CityIndex city : uci::citiesToWrite(m_guide.catalog(), m_sessions)) {
        std::ranges::copy(m_guide.catalog().restaurantsIn(city), std::back_inserter(all));
    }
    return all;
}

} // namespace entree
