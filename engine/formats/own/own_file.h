#pragma once

#include "engine/formats/own/table.h"

namespace entree {

/// How a file was taken apart, for the user to look at and correct. As much as was found before any failure.
struct FileLayout {
    bool isMap = false;
    bool isText = false;
    QStringList sheets;
    QString sheet;
    QStringList header;
    QList<QStringList> firstRows;
    Columns columns;
};

/// False for a folder or an archive, as UCI's data comes, for a library, and for what cannot be read.
bool isOwnFile(const QString& path);

/// A map or a table, known by its contents. `name` is for messages, and names the city where nothing else
/// does. Throws, with the line and the cause, on what is damaged, ambiguous or past a limit, or holds
/// nothing.
OwnData readOwnFile(const QByteArray& bytes, const QString& name, const ImportChoices& choices,
                    const Knowledge& knowledge, const Job& job, FileLayout* layout = nullptr);

} // namespace entree
