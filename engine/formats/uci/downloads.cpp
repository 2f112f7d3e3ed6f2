#include "engine/formats/uci/downloads.h"

#include "engine/formats/download.h"

#include <QCryptographicHash>

namespace entree {

namespace {

DownloadSource mirrored(DownloadSource source, const char* variable)
{
    if (const QString mirror = qEnvironmentVariable(variable); !mirror.isEmpty()) {
        source.urls = {QUrl(mirror)};
    }
    return source;
}

} // namespace

DownloadSource entreeDownload()
{
    return mirrored(
        {{QUrl(u"https://archive.ics.uci.edu/static/public/123/entree+chicago+recommendation+data.zip"_s),
          QUrl(u"https://ics.uci.edu/~kdd/databases/entree/entree_data.tar.gz"_s)},
         "b825f193b17dde3b0dccc09a771eb5b6e5da14982569807dd9e51c69ab3aa2b7"},
        "ENTREE_UCI_URL");
}

DownloadSource consumersDownload()
{
    return mirrored({{QUrl(u"https://archive.ics.uci.edu/static/public/232/restaurant+consumer+data.zip"_s)}},
                    "ENTREE_CONSUMERS_URL");
}

SourceFiles fetchSource(const DownloadSource& source, const Job& job)
{
    QStringList failures;
    for (const QUrl& url : source.urls) {
        const QString name = url.toDisplayString();
        try {
            const QByteArray tarball = unwrapped(download(url, job), name, job);
            if (!source.sha256.isEmpty() &&
                QCryptographicHash::hash(tarball, QCryptographicHash::Sha256).toHex() != source.sha256) {
                throw Error(tr("What came is not the Entree archive: its checksum is wrong."), name);
            }
            return fromArchive(tarball, name, job);
        } catch (const Error& error) {
            job.throwIfStopped();
            failures << error.text();
        }
    }
    throw Error(
        failures.join(u'\n') + u'\n' +
        tr("Nothing was changed. Try again later, or get the archive with a browser and import the file."));
}

} // namespace entree
