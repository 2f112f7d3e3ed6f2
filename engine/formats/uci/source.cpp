#include "engine/formats/uci/source.h"

#include "engine/formats/download.h"
#include "engine/formats/files.h"

#include <QCryptographicHash>
#include <QDir>

namespace entree::uci {
namespace {

constexpr QLatin1StringView landmark("data/features.txt");
constexpr QLatin1StringView tarballName("entree_data.tar.gz");

Error notTheData(const QString& name)
{
    return Error(tr("This is not the Entree data: it has no data/features.txt."), name);
}

Error severalCopies(const QString& name)
{
    return Error(tr("This holds more than one copy of the Entree data. Import them one at a time."), name);
}

/// What UCI's zip wraps, or else the bytes themselves.
QByteArray unwrapped(const QByteArray& bytes, const QString& name, const Job& job)
{
    if (bytes.startsWith("PK")) {
        for (const auto& [path, content] : unpack(bytes, name, job)) {
            if (path.endsWith(tarballName)) {
                return content;
            }
        }
    }
    return bytes;
}

Files fromArchive(const QByteArray& bytes, const QString& name, const Job& job)
{
    const FileSet all = unpack(bytes, name, job);
    QStringList roots;
    for (const auto& [path, content] : all) {
        if (path == landmark || path.endsWith(u'/' + landmark)) {
            roots << path.chopped(landmark.size());
        }
    }
    if (roots.size() != 1) {
        throw roots.isEmpty() ? notTheData(name) : severalCopies(name);
    }
    Files files{.location = name + u'/' + roots.front()};
    for (const auto& [path, content] : all) {
        if (path.startsWith(roots.front())) {
            files.contents[path.mid(roots.front().size())] = content;
        }
    }
    return files;
}

Files fromFolder(const QDir& folder, const Job& job)
{
    Files files{.location = folder.path() + u'/'};
    qint64 total = 0;
    for (const QString& part : {u"data/"_s, u"session/"_s}) {
        const QDir inner(folder.filePath(part));
        if (inner.exists() && !inner.isReadable()) {
            throw Error(tr("The folder cannot be read."), inner.path());
        }
        for (const QFileInfo& file : inner.entryInfoList(QDir::Files)) {
            job.throwIfStopped();
            checkInputSize(total += file.size(), folder.path());
            files.contents[part + file.fileName()] = readFile(file.filePath());
        }
    }
    return files;
}

} // namespace

Files open(const QString& path, const Job& job)
{
    job.advance(tr("Unpacking"), 0);
    if (!QFileInfo(path).isDir()) {
        return fromArchive(unwrapped(readFile(path), path, job), path, job);
    }
    const QDir folder(path);
    if (folder.exists(landmark)) {
        return fromFolder(folder, job);
    }
    QStringList roots = folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    roots.removeIf([&](const QString& inner) { return !folder.exists(inner + u'/' + landmark); });
    if (roots.size() == 1) {
        return fromFolder(folder.filePath(roots.front()), job);
    }
    if (roots.isEmpty() && folder.exists(tarballName)) {
        const QString tarball = folder.filePath(tarballName);
        return fromArchive(readFile(tarball), tarball, job);
    }
    throw roots.isEmpty() ? notTheData(path) : severalCopies(path);
}

DownloadSource officialSource()
{
    DownloadSource source{
        {QUrl(u"https://archive.ics.uci.edu/static/public/123/entree+chicago+recommendation+data.zip"_s),
         QUrl(u"https://ics.uci.edu/~kdd/databases/entree/entree_data.tar.gz"_s)},
        "b825f193b17dde3b0dccc09a771eb5b6e5da14982569807dd9e51c69ab3aa2b7"};
    if (const QString mirror = qEnvironmentVariable("ENTREE_UCI_URL"); !mirror.isEmpty()) {
        source.urls = {QUrl(mirror)};
    }
    return source;
}

Files fetch(const DownloadSource& source, const Job& job)
{
    QStringList failures;
    for (const QUrl& url : source.urls) {
        const QString name = url.toDisplayString();
        try {
            const QByteArray tarball = unwrapped(download(url, job), name, job);
            if (QCryptographicHash::hash(tarball, QCryptographicHash::Sha256).toHex() != source.sha256) {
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

} // namespace entree::uci
