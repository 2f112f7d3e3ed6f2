#pragma once

#include "engine/formats/archive.h"
#include "engine/formats/own/grid.h"

namespace entree {

/// The values in an xlsx file. A formula counts as its last result.
class Workbook {
public:
    static bool isOne(const FileSet& files);

    /// Throws if it is damaged.
    Workbook(FileSet files, const Job& job);

    /// Those that are not hidden, in order.
    const QStringList& sheets() const { return m_names; }
    RowGrid read(const QString& sheet, const Job& job) const;

private:
    const QByteArray& part(const QString& path) const;
    void readStrings(const Job& job);

    FileSet m_files;
    QStringList m_names;
    QStringList m_paths;
    QStringList m_strings;
};

} // namespace entree
