#pragma once

#include "engine/formats/log_export.h"
#include "engine/formats/source.h"
#include "engine/store/importer.h"

/// Moves data into and out of a library. Each opens its own connection, so it can run on any thread.
namespace entree {

/// All of the files, or none. They are read before the library is touched.
ImportSummary importFiles(const QString& libraryPath, const QStringList& paths, const Job& job);

ImportSummary importDownload(const QString& libraryPath, const DownloadSource& source, const Job& job);

/// Writes the visits of one origin, or all that are real with the explicit ratings. Returns their number.
std::size_t exportSessions(const QString& libraryPath, std::optional<Origin> origin, LogFormat format,
                           const QString& folder, const Job& job);

/// "Imported 4,160 restaurants and 50,672 sessions."
QString describe(const ImportSummary& summary);

} // namespace entree
