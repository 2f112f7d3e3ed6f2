#include "engine/formats/source.h"

#include "engine/base/files.h"

#include <QDir>

namespace entree {
namespace {

constexpr std::array landmarks{entreeLandmark, consumersLandmark};
constexpr QLatin1StringView tarballName("entree_data.tar.gz");

Error notTheData(const QString& name)
{
    return Error(tr("This is not the Entree data, which has data/features.txt, nor the Restaurant & consumer "
                    "data, which has geoplaces2.csv."),
                 name);
}

Error severalCopies(const QString& name)
{
    return Error(tr("This holds more than one set of data. Import them one at a time."), name);
}

bool holdsData(const QDir& folder)
{
    return std::ranges::any_of(landmarks,
                               [&](QLatin1StringView landmark) { return folder.exists(landmark); });
}

SourceFiles fromFolder(const QDir& folder, const Job& job)
{
    SourceFiles files{.location = folder.path() + u'/'};
    qint64 total = 0;
    const bool isEntree = folder.exists(entreeLandmark);
    for (const QString& part : isEntree ? QStringList{u"data/"_s, u"session/"_s} : QStringList{QString()}) {
        const QDir inner(folder.filePath(part));
        if (inner.exists() && !inner.isReadable()) {
            throw Error(tr("The folder cannot be read."), inner.path());
        }
        for (const QFileInfo& file : inner.entryInfoList({isEntree ? u"*"_s : u"*.csv"_s}, QDir::Files)) {
            job.throwIfStopped();
            checkInputSize(total += file.size(), folder.path());
            files.contents[part + file.fileName()] = readFile(file.filePath());
        }
    }
    return files;
}

} // namespace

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

SourceFiles fromArchive(const QByteArray& bytes, const QString& name, const Job& job)
{
    const FileSet all = unpack(bytes, name, job);
    QStringList roots;
    for (const auto& [path, content] : all) {
        for (const QLatin1StringView landmark : landmarks) {
            if (path == landmark || path.endsWith(u'/' + landmark)) {
                roots << path.chopped(landmark.size());
            }
        }
    }
    if (roots.size() != 1) {
        throw roots.isEmpty() ? notTheData(name) : severalCopies(name);
    }
    SourceFiles files{.location = name + u'/' + roots.front()};
    for (const auto& [path, content] : all) {
        if (path.startsWith(roots.front())) {
            files.contents[path.mid(roots.front().size())] = content;
        }
    }
    return files;
}

SourceFiles openSource(const QString& path, const Job& job)
{
    job.advance(tr("Unpacking"), 0);
    if (!QFileInfo(path).isDir()) {
        return fromArchive(unwrapped(readFile(path), path, job), path, job);
    }
    const QDir folder(path);
    if (holdsData(folder)) {
        return fromFolder(folder, job);
    }
    QStringList roots = folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    roots.removeIf([&](const QString& inner) { return !holdsData(folder.filePath(inner)); });
    if (roots.size() == 1) {
        return fromFolder(folder.filePath(roots.front()), job);
    }
    if (roots.isEmpty() && folder.exists(tarballName)) {
        const QString tarball = folder.filePath(tarballName);
        return fromArchive(readFile(tarball), tarball, job);
    }
    throw roots.isEmpty() ? notTheData(path) : severalCopies(path);
}

} // namespace entree
