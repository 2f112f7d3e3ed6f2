#include "engine/lab/report.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <algorithm>
#include <cmath>

namespace entree {

QString Column::format(const QJsonValue& value) const
{
    if (value.isDouble()) {
        const double number = value.toDouble();
        const bool isTiny = decimals > 3 && number >= 0 && number < std::pow(10.0, -decimals);
        return isPercent ? QString::number(100 * number, 'f', decimals) + u'%'
               : isTiny  ? u'<' + QString::number(std::pow(10.0, -decimals), 'f', decimals)
                         : QString::number(number, 'f', decimals);
    }
    if (value.isBool()) {
        return value.toBool() ? tr("yes") : tr("no");
    }
    return value.isString() ? value.toString() : u"–"_s;
}

const Column& Table::column(const QString& key) const
{
    const auto found = std::ranges::find(columns, key, &Column::key);
    if (found == columns.end()) {
        throw Error(tr("The table “%1” has no column “%2”.").arg(title, key));
    }
    return *found;
}

bool Table::isNumeric(const Column& column) const
{
    return std::ranges::any_of(rows, [&](const QJsonObject& row) { return row[column.key].isDouble(); });
}

QStringList Table::valuesOf(const QString& key) const
{
    QStringList values;
    for (const QJsonObject& row : rows) {
        values << row[key].toString();
    }
    values.removeDuplicates();
    return values;
}

Table Table::where(const QString& key, const QStringList& values) const
{
    Table some = *this;
    some.rows.removeIf([&](const QJsonObject& row) { return !values.contains(row[key].toString()); });
    return some;
}

QList<QStringList> Table::cells() const
{
    QList<QStringList> lines(rows.size() + 1);
    for (const Column& each : columns) {
        lines[0] << each.title;
        for (qsizetype row = 0; row < rows.size(); ++row) {
            lines[row + 1] << each.format(rows[row][each.key]);
        }
    }
    return lines;
}

const Table* Report::table(QStringView id) const
{
    const auto found = std::ranges::find(tables, id.toString(), &Table::id);
    return found == tables.end() ? nullptr : &*found;
}

QString Report::provenance() const
{
    QStringList parts;
    for (const QString& key : settings.keys()) {
        if (!settings[key].isArray()) {
            parts << key + u' ' + settings[key].toVariant().toString();
        }
    }
    return parts.join(u" · ");
}

QJsonObject toJson(const Report& report)
{
    QJsonObject object{{u"title"_s, report.title},
                       {u"settings"_s, report.settings},
                       {u"notes"_s, QJsonArray::fromStringList(report.notes)}};
    QJsonArray layout;
    for (const Table& table : report.tables) {
        QJsonArray columns;
        for (const Column& column : table.columns) {
            columns.append(QJsonArray{column.key, column.title, column.decimals, column.isPercent});
        }
        const Chart& chart = table.chart;
        layout << QJsonObject{{u"id"_s, table.id},
                              {u"title"_s, table.title},
                              {u"columns"_s, columns},
                              {u"detail"_s, table.isDetail},
                              {u"chart"_s, QJsonArray{chart.x, chart.y, chart.series, chart.facet}}};
        QJsonArray rows;
        for (const QJsonObject& row : table.rows) {
            rows << row;
        }
        object[table.id] = rows;
    }
    object[u"layout"] = layout;
    return object;
}

Report reportFromJson(const QJsonObject& object)
{
    Report report{object[u"title"].toString(), object[u"settings"].toObject(),
                  object[u"notes"].toVariant().toStringList()};
    for (const QJsonValue layout : object[u"layout"].toArray()) {
        const QJsonValue chart = layout[u"chart"];
        Table& table = report.tables.emplace_back(Table{
            .id = layout[u"id"].toString(),
            .title = layout[u"title"].toString(),
            .chart = {chart[0].toString(), chart[1].toString(), chart[2].toString(), chart[3].toString()},
            .isDetail = layout[u"detail"].toBool()});
        for (const QJsonValue column : layout[u"columns"].toArray()) {
            table.columns.push_back(
                {column[0].toString(), column[1].toString(), column[2].toInt(), column[3].toBool()});
        }
        for (const QJsonValue row : object[table.id].toArray()) {
            table.rows << row.toObject();
        }
    }
    return report;
}

} // namespace entree
