#pragma once

#include "engine/formats/archive.h"

namespace entree {

/// A file by which each kind of data is known.
inline constexpr QLatin1StringView entreeLandmark("data/features.txt");
inline constexpr QLatin1StringView consumersLandmark("geoplaces2.csv");

/// The files of one copy of the data, by paths such as "data/chicago.txt".
struct SourceFiles {
    FileSet contents;
    /// Goes before a path in messages.
    QString location;
};

/// What UCI's zip wraps, or else the bytes themselves.
QByteArray unwrapped(const QByteArray& bytes, const QString& name, const Job& job);
SourceFiles fromArchive(const QByteArray& bytes, const QString& name, const Job& job);

/// Finds either kind of data in a zip, a tar.gz or an unpacked folder.
SourceFiles openSource(const QString& path, const Job& job);

} // namespace entree
