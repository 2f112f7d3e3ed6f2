#pragma once

#include <QJsonArray>
#include <QJsonObject>

#include <vector>

namespace entree {

struct Column {
    QString key;
    QString title;
    /// Of a number. A percentage is stored as a share.
    int decimals = 0;
    bool isPercent = false;

    /// As people read it. Null is a dash.
    QString format(const QJsonValue& value) const;
};

/// How to draw a table. Each field is a column's key.
struct Chart {
    /// With a series it is lines over `x`; without, a bar for each `x`.
    QString x;
    QString y;
    QString series;
    /// The chart shows one value of this at a time.
    QString facet;
    /// Bars that stand in a row, as for a histogram.
    bool isUpright = false;

    bool exists() const { return !y.isEmpty(); }
    /// The interval's ends, where the rows have them.
    QString low() const { return y + QStringLiteral("_low"); }
    QString high() const { return y + QStringLiteral("_high"); }
};

/// The one value behind every view, chart and export.
struct Table {
    QString id;
    QString title;
    std::vector<Column> columns;
    Chart chart;
    /// Too long to print unasked.
    bool isDetail = false;
    /// A row may have more keys than there are columns.
    QList<QJsonObject> rows;

    const Column& column(const QString& key) const;
    bool isNumeric(const Column& column) const;
    /// The distinct values of a column, in order of appearance.
    QStringList valuesOf(const QString& key) const;
    /// With only the rows that have one of these values there.
    Table where(const QString& key, const QStringList& values) const;
    /// The header, then each row as people read it.
    QList<QStringList> cells() const;
};

struct Report {
    QString title;
    /// What it takes to get the same figures again.
    QJsonObject settings;
    QStringList notes;
    std::vector<Table> tables;

    /// Null if it has none of that id.
    const Table* table(QStringView id) const;
    /// The settings in one line.
    QString provenance() const;
};

/// Each table's rows under its id, beside "title", "settings", "notes" and the tables' "layout".
QJsonObject toJson(const Report& report);
Report reportFromJson(const QJsonObject& object);

} // namespace entree
