#pragma once

#include "engine/formats/archive.h"
#include "engine/formats/export_tables.h"

namespace entree {

/// Tidy tables as CSV or as JSON Lines, with a codebook.
class TidyFiles {
public:
    explicit TidyFiles(bool isCsv) : m_isCsv(isCsv) {}

    /// Puts it in the codebook. Unless it stands within another table's rows, its file is there even if it
    /// stays empty.
    void declare(const ExportTable& table, bool hasFile = true);
    void add(const ExportTable& table, const QJsonArray& row);
    /// For JSON Lines.
    void add(const ExportTable& table, const QJsonObject& row);

    FileSet take() { return std::move(m_files); }

private:
    QByteArray& fileOf(const ExportTable& table, bool isCsv);

    bool m_isCsv;
    FileSet m_files;
};

QJsonObject objectOf(const ExportTable& table, const QJsonArray& row);

} // namespace entree
