#include "engine/base/files.h"

#include "engine/base/text.h"

#include <QDateTime>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

#include <filesystem>

namespace entree {

void checkInputSize(qint64 bytes, const QString& name)
{
    if (bytes > inputLimit) {
        throw Error(tr("This is more than the limit of %1 MB, unpacked.").arg(inputLimit >> 20), name);
    }
}

QByteArray readFile(const QString& path)
{
    const QFileInfo info(path);
    if (!info.isFile()) {
        throw Error(
            info.exists() ? tr("This is not a regular file.") : tr("There is no such file or folder."), path);
    }
    checkInputSize(info.size(), path);
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError) {
        throw Error(tr("The file cannot be read: %1.").arg(file.errorString()), path);
    }
    return bytes;
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    // This Qt commits even if its own flush fails.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() ||
        !file.commit()) {
        throw Error(tr("The file cannot be written: %1. The disk may be full, or the folder read-only.")
                        .arg(file.errorString()),
                    path);
    }
}

void moveOver(const QString& from, const QString& to)
{
    std::error_code failure;
    std::filesystem::rename(QFileInfo(from).filesystemFilePath(), QFileInfo(to).filesystemFilePath(),
                            failure);
    if (failure) {
        throw Error(tr("The file cannot be written: %1.").arg(QString::fromStdString(failure.message())), to);
    }
}

void requireNew(const QString& path)
{
    if (QFileInfo::exists(path)) {
        throw Error(tr("This already exists, and is never replaced. Choose a new name."), path);
    }
}

QString stamped(const QString& stem)
{
    return stem + QDateTime::currentDateTime().toString(u"-yyyy-MM-dd-HHmmss");
}

QString decodeText(const QByteArray& bytes, const QString& name, const std::optional<QString>& encoding)
{
    const QString named = encoding.value_or(QString());
    QStringDecoder decoder =
        named.isEmpty()
            ? QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                             QStringConverter::Flag::Stateless)
            : QStringDecoder(qPrintable(named), QStringConverter::Flag::Stateless);
    if (!decoder.isValid()) {
        throw Error(tr("There is no encoding “%1”. Try windows-1252, ISO-8859-1 or UTF-16.").arg(named),
                    name);
    }
    const QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(QChar::Null)) {
        const qsizetype at = text.indexOf(decoder.hasError() ? QChar::ReplacementCharacter : QChar::Null);
        throw Error(!encoding ? tr("This is not UTF-8 text. Save it as UTF-8 and try again.")
                              : tr("This is not %1 text. Name its encoding in the preview, or with "
                                   "--encoding, as in --encoding windows-1252.")
                                    .arg(named.isEmpty() ? u"UTF-8"_s : named),
                    name, static_cast<int>(text.left(at).count(u'\n')) + 1);
    }
    return text;
}

QString readTomlText(const QString& path)
{
    if (constexpr qint64 limit = 1 << 20; QFileInfo(path).size() > limit) {
        throw Error(tr("This file is over 1 MB, which is too large for one of its kind."), path);
    }
    return withPlainNewlines(decodeText(readFile(path), path));
}

QString withPlainNewlines(QString text)
{
    return text.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
}

void noteSkipped(std::vector<Error>& skipped, const Error& line)
{
    constexpr std::size_t mostBadLines = 10'000;
    skipped.push_back(line);
    if (skipped.size() > mostBadLines) {
        throw Error(tr("More than %1 lines cannot be read, so nothing was imported. The first: %2")
                        .arg(QString::number(mostBadLines), skipped.front().text()));
    }
}

} // namespace entree
