#include "app/cli/reasons.h"

#include <QJsonArray>

namespace entree::cli {

QJsonObject toJson(const Explanation& explanation)
{
    QJsonArray stages;
    for (const Stage& stage : explanation.stages) {
        stages << QJsonObject{{u"name"_s, stage.name},
                              {u"remaining"_s, static_cast<qint64>(stage.remaining)},
                              {u"ahead"_s, static_cast<qint64>(stage.ahead)}};
    }
    QJsonArray evidence;
    for (const Exhibit& exhibit : explanation.exhibits) {
        QJsonArray path;
        for (const Exhibit::Node& node : exhibit.path) {
            path << node.name;
        }
        QJsonArray rows;
        for (const Exhibit::Row& row : exhibit.rows) {
            rows << QJsonObject{{u"label"_s, row.label},
                                {u"text"_s, row.text},
                                {u"value"_s, row.value ? QJsonValue(*row.value) : QJsonValue()},
                                {u"detail"_s, row.detail}};
        }
        evidence << QJsonObject{
            {u"title"_s, exhibit.title}, {u"note"_s, exhibit.note}, {u"rows"_s, rows}, {u"path"_s, path}};
    }
    return {{u"summary"_s, explanation.summary}, {u"stages"_s, stages}, {u"evidence"_s, evidence}};
}

void printExplanation(const Console& console, const Explanation& explanation)
{
    console.print(u"\n%1\n"_s.arg(explanation.summary));
    QList<QStringList> stages;
    for (const Stage& stage : explanation.stages) {
        stages << QStringList{u"  "_s + stage.name, QString::number(stage.remaining)};
        if (stage.ahead > 0 || stage.isFailed) {
            stages.back() << (stage.isFailed ? tr("it is not among them")
                                             : tr("and %1 ahead").arg(stage.ahead));
        }
    }
    console.printTable(stages);
    for (const Exhibit& exhibit : explanation.exhibits) {
        console.print(u"\n%1. %2"_s.arg(exhibit.title, exhibit.note));
        QList<QStringList> rows;
        for (const Exhibit::Row& row : exhibit.rows) {
            rows << QStringList{u"  "_s + row.label, row.text};
            if (!row.detail.isEmpty()) {
                rows.back() << row.detail;
            }
        }
        if (!rows.isEmpty()) {
            console.printTable(rows);
        }
    }
}

} // namespace entree::cli
