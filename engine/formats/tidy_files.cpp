#include "engine/formats/tidy_files.h"

#include "engine/formats/tables.h"

#include <QJsonDocument>

namespace entree {

void TidyFiles::declare(const ExportTable& table, bool hasFile)
{
    const ExportTable codebook{u"codebook"_s, {{u"table"_s}, {u"column"_s}, {u"meaning"_s}}};
    for (const ExportTable::Field& field : table.fields) {
        fileOf(codebook, true) += csvLine({table.name, field.name, field.meaning}).toUtf8();
    }
    if (hasFile) {
        fileOf(table, m_isCsv);
    }
}

void TidyFiles::add(const ExportTable& table, const QJsonArray& row)
{
    if (m_isCsv) {
        fileOf(table, true) += csvLine(row).toUtf8();
    } else {
        add(table, objectOf(table, row));
    }
}

void TidyFiles::add(const ExportTable& table, const QJsonObject& row)
{
    fileOf(table, false) += QJsonDocument(row).toJson(QJsonDocument::Compact) + '\n';
}

QByteArray& TidyFiles::fileOf(const ExportTable& table, bool isCsv)
{
    QByteArray& text = m_files[table.name + (isCsv ? u".csv"_s : u".jsonl"_s)];
    if (isCsv && text.isEmpty()) {
        QJsonArray names;
        for (const ExportTable::Field& field : table.fields) {
            names << field.name;
        }
        text = csvLine(names).toUtf8();
    }
    return text;
}

QJsonObject objectOf(const ExportTable& table, const QJsonArray& row)
{
    QJsonObject object;
    for (qsizetype at = 0; const ExportTable::Field& field : table.fields) {
        object[field.name] = row[at++];
    }
    return object;
}

} // namespace entree
