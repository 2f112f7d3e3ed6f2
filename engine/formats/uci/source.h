#pragma once

#include "engine/formats/archive.h"

#include <QUrl>

namespace entree::uci {

/// The files of one copy of the data, by paths such as "data/chicago.txt".
struct Files {
    FileSet contents;
    /// Goes before a path in messages.
    QString location;
};

/// Finds the data in the zip, the tar.gz or the unpacked folder.
Files open(const QString& path, const Job& job);

struct DownloadSource {
    /// Tried in order.
    QList<QUrl> urls;
    /// Of the tar.gz, in hexadecimal. The zip around it has changed before.
    QByteArray sha256;
};

/// UCI's addresses, or the mirror in ENTREE_UCI_URL.
DownloadSource officialSource();

/// Throws, with each address's failure, if none gives the archive with that checksum.
Files fetch(const DownloadSource& source, const Job& job);

} // namespace entree::uci
