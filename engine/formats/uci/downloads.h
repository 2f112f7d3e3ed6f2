#pragma once

#include "engine/formats/source.h"

#include <QUrl>

namespace entree {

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
