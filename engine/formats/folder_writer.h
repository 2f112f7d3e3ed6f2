#pragma once

#include "engine/formats/archive.h"

namespace entree {

/// Writes the files into the folder, whole or not at all, and never replaces anything that is there.
/// A path that ends in a slash is a folder that may stay empty.
void writeNewFiles(const FileSet& files, const QString& folder, const Job& job);

/// `write` fills a draft, and its contents are then moved into the folder.
void writeThroughDraft(const QString& folder, const std::function<void(const QString& draft)>& write);

} // namespace entree
