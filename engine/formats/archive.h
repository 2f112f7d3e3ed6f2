#pragma once

#include "engine/base/job.h"

#include <map>

namespace entree {

/// Files in memory, by their paths within an archive or a folder.
using FileSet = std::map<QString, QByteArray>;

/// The regular files of a zip, tar or tar.gz, without hidden ones. Nothing is written to disk.
/// Throws on an archive that is cut, damaged, too large or of another kind.
FileSet unpack(const QByteArray& bytes, const QString& name, const Job& job);

} // namespace entree
