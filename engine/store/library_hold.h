#pragma once

#include <QFile>

namespace entree {

/// Keeps an open library marked as in use. A process loses SQLite's own locks whenever it closes any handle
/// on those files, as a file dialog does when it lists their folder. Another program would then take itself
/// for the last user, and delete the journal that this one still writes to.
class LibraryHold {
public:
    /// Make it after the connections, and destroy it before them.
    explicit LibraryHold(const QString& libraryPath);

private:
    QFile m_library;
    QFile m_index;
};

/// Whether any connection of any program has it open, however damaged it is.
bool isInUse(const QString& libraryPath);

} // namespace entree
