#pragma once

#include "engine/base/job.h"

namespace entree {

/// Writes the whole library, as it is at one moment, to one file. An older backup there is replaced only once
/// the new one is whole.
void backUp(const QString& libraryPath, const QString& backupPath, const Job& job);

/// Throws if the file is no whole library, or is the library itself.
void checkBackup(const QString& libraryPath, const QString& backupPath, const Job& job);

/// Makes the library what the backup holds, less whoever has withdrawn from a study since. The library may be
/// damaged, but nothing may have it open. Returns a message that says where its former contents are kept.
QString restoreBackup(const QString& libraryPath, const QString& backupPath, const Job& job);

} // namespace entree
