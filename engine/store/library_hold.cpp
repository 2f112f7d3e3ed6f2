#include "engine/store/library_hold.h"

#include "engine/base/text.h"

#include <QFileInfo>

#include <fcntl.h>

namespace entree {
namespace {

// The bytes on which every connection holds a shared lock, by SQLite's file format.
constexpr std::pair<off_t, off_t> libraryBytes{0x4000'0002, 510};
constexpr std::pair<off_t, off_t> indexBytes{128, 1};

/// This kind of lock belongs to the handle, not to the process.
void share(QFile& file, std::pair<off_t, off_t> bytes)
{
    struct flock range = {
        .l_type = F_RDLCK, .l_whence = SEEK_SET, .l_start = bytes.first, .l_len = bytes.second};
    if (!file.open(QIODevice::ReadOnly) || fcntl(file.handle(), F_OFD_SETLK, &range) != 0) {
        qWarning("%s cannot be marked as in use", qPrintable(file.fileName()));
    }
}

} // namespace

LibraryHold::LibraryHold(const QString& libraryPath)
    : m_library(QFileInfo(libraryPath).canonicalFilePath()), m_index(m_library.fileName() + u"-shm"_s)
{
    share(m_library, libraryBytes);
    share(m_index, indexBytes);
}

bool isInUse(const QString& libraryPath)
{
    QFile file(libraryPath);
    struct flock range = {
        .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = libraryBytes.first, .l_len = libraryBytes.second};
    return file.open(QIODevice::ReadOnly) && fcntl(file.handle(), F_OFD_GETLK, &range) == 0 &&
           range.l_type != F_UNLCK;
}

} // namespace entree
