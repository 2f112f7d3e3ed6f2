#include "engine/store/library_hold.h"

#include "engine/base/text.h"

#include <QFileInfo>

#include <fcntl.h>

namespace entree {
namespace {

/// This kind of lock belongs to the handle, not to the process.
void share(QFile& file, off_t start, off_t length)
{
    struct flock range = {.l_type = F_RDLCK, .l_whence = SEEK_SET, .l_start = start, .l_len = length};
    if (!file.open(QIODevice::ReadOnly) || fcntl(file.handle(), F_OFD_SETLK, &range) != 0) {
        qWarning("%s cannot be marked as in use", qPrintable(file.fileName()));
    }
}

} // namespace

LibraryHold::LibraryHold(const QString& libraryPath)
    : m_library(QFileInfo(libraryPath).canonicalFilePath()), m_index(m_library.fileName() + u"-shm"_s)
{
    // The bytes on which every connection holds a shared lock, by SQLite's file format.
    share(m_library, 0x4000'0002, 510);
    share(m_index, 128, 1);
}

} // namespace entree
