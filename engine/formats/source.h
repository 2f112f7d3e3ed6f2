#pragma once

#include "engine/formats/archive.h"

#include <QUrl>

namespace entree {

/// A file by which each kind of data is known.
inline constexpr QLatin1StringView entreeLandmark("data/features.txt");
inline constexpr QLatin1StringView consumersLandmark("geoplaces2.csv");

/// The files of one copy of the data, by paths such as "data/chicago.txt".
struct SourceFiles {
    FileSet contents;
    /// Goes before a path in messages.
    QString location;
};

/// Finds either kind of data in a zip, a tar.gz or an unpacked folder.
SourceFiles openSource(const QString& path, const Job& job);

struct DownloadSource {
    /// Tried in order.
    QList<QUrl> urls;
    /// Of the tar.gz, in hexadecimal. The zip around it may change. Empty if none is known.
    QByteArray sha256;
};

/// UCI's addresses, or the mirror in ENTREE_UCI_URL.
DownloadSource entreeDownload();
/// UCI's address, or the mirror in ENTREE_CONSUMERS_URL.
DownloadSource consumersDownload();

/// Throws, with each address's failure, if none gives the archive with that checksum.
SourceFiles fetchSource(const DownloadSource& source, const Job& job);

} // namespace entree
