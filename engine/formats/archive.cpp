#include "engine/formats/archive.h"

#include "engine/base/files.h"

#include <QScopeGuard>

#include <archive.h>
#include <archive_entry.h>
#include <zlib.h>

#include <array>
#include <memory>

namespace entree {
namespace {

constexpr int mostEntries = 100'000;

using Buffer = std::array<char, 65536>;

Error damaged(const char* detail, const QString& name)
{
    return Error(tr("The archive is cut short or damaged (%1). Get a fresh copy and try again.")
                     .arg(detail == nullptr ? tr("it ends too early") : QString::fromUtf8(detail).trimmed()),
                 name);
}

/// libarchive reads gzip too, but does not check its CRC, so damage would pass as data.
QByteArray gunzip(QByteArray packed, const QString& name, const Job& job)
{
    constexpr int expectGzipHeader = 16;
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    int status = inflateInit2(&stream, MAX_WBITS + expectGzipHeader);
    const auto release = qScopeGuard([&] { inflateEnd(&stream); });
    QByteArray plain;
    Buffer buffer{};
    while (status == Z_OK) {
        job.throwIfStopped();
        stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
        stream.avail_out = buffer.size();
        status = inflate(&stream, Z_NO_FLUSH);
        plain.append(buffer.data(), std::ssize(buffer) - stream.avail_out);
        checkInputSize(plain.size(), name);
    }
    if (status != Z_STREAM_END) {
        throw damaged(stream.msg, name);
    }
    return plain;
}

} // namespace

FileSet unpack(const QByteArray& bytes, const QString& name, const Job& job)
{
    const QByteArray plain = bytes.startsWith("\x1f\x8b") ? gunzip(bytes, name, job) : bytes;
    const std::unique_ptr<archive, decltype(&archive_read_free)> reader(archive_read_new(),
                                                                        archive_read_free);
    archive_read_support_format_tar(reader.get());
    // Unlike the streaming reader, this one notices a zip that is cut between two files.
    archive_read_support_format_zip_seekable(reader.get());
    if (archive_read_open_memory(reader.get(), plain.constData(), plain.size()) != ARCHIVE_OK) {
        throw plain.startsWith("PK") ? damaged(nullptr, name)
                                     : Error(tr("This is not a zip or tar.gz archive."), name);
    }

    FileSet files;
    qint64 total = 0;
    Buffer buffer{};
    archive_entry* entry = nullptr;
    for (int status = 0; (status = archive_read_next_header(reader.get(), &entry)) != ARCHIVE_EOF;) {
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
            throw damaged(archive_error_string(reader.get()), name);
        }
        if (archive_file_count(reader.get()) > mostEntries) {
            throw Error(tr("The archive has more than the limit of %L1 entries.").arg(mostEntries), name);
        }
        const QString path = QString::fromUtf8(archive_entry_pathname(entry));
        if (archive_entry_filetype(entry) != AE_IFREG || path.section(u'/', -1).startsWith(u'.')) {
            continue;
        }
        QByteArray content;
        for (la_ssize_t size = 0;
             (size = archive_read_data(reader.get(), buffer.data(), buffer.size())) != 0;) {
            if (size < 0) {
                throw damaged(archive_error_string(reader.get()), name);
            }
            job.throwIfStopped();
            checkInputSize(total += size, name);
            content.append(buffer.data(), size);
        }
        files[path] = content;
    }
    return files;
}

} // namespace entree
