#pragma once

#include "engine/formats/log_export.h"
#include "engine/formats/own/own_file.h"
#include "engine/formats/uci/downloads.h"
#include "engine/store/city_store.h"
#include "engine/store/importer.h"
#include "engine/workspace/study/merging.h"

/// Moves data into and out of a library. Each opens its own connection, so it can run on any thread.
namespace entree {

/// Counts what was new.
struct Imported : ImportSummary {
    bool hasLibrary = false;
    StudiesMerged studies;
    CityUpdate update;
    /// What was passed over, short of a whole row.
    std::vector<Error> notes;
    /// For each table, which column was taken for what.
    QStringList readings;
};

/// All of the files, or none. Another library, a study's pack or a hand-back is merged. They are read before
/// the library is touched.
Imported importFiles(const QString& libraryPath, const QStringList& paths, const Job& job,
                     const ImportChoices& choices = {});

/// One that has been read already. `city` is for people and ratings.
Imported importOwn(const QString& libraryPath, const OwnData& data, const QString& city, const Job& job);

Imported importDownload(const QString& libraryPath, const DownloadSource& source, const Job& job);

/// Writes the visits of one origin, or all that are real with the explicit ratings. Returns their number.
std::size_t exportSessions(const QString& libraryPath, std::optional<Origin> origin, LogFormat format,
                           const QString& folder, const Job& job);

/// "Imported 4,160 restaurants and 50,672 sessions."
QString describe(const Imported& summary);

} // namespace entree
