#pragma once

#include "engine/base/error.h"

#include <optional>
#include <vector>

namespace entree {

/// The most that one import reads or unpacks. The UCI data unpacks to 5 MB.
constexpr qint64 inputLimit = 256LL * 1024 * 1024;

/// Throws if `bytes` is past the limit.
void checkInputSize(qint64 bytes, const QString& name);

QByteArray readFile(const QString& path);

/// Replaces the file only once all of it is written.
void writeFile(const QString& path, const QByteArray& bytes);

/// In one step, whatever is there.
void moveOver(const QString& from, const QString& to);

void requireNew(const QString& path);

/// "stem-2026-03-01-143000", for a name that is not taken.
QString stamped(const QString& stem);

/// A file that a person writes by hand. One of over 1 MB is refused.
QString readTomlText(const QString& path);

/// UTF-8, or what a byte-order mark says. Anything else throws. `encoding` is for a kind of file whose
/// encoding the user can name: then it is that name, or empty.
QString decodeText(const QByteArray& bytes, const QString& name, const std::optional<QString>& encoding = {});

QString withPlainNewlines(QString text);

/// Lists a line that was left out. Throws once there are so many that the file cannot be what it should.
void noteSkipped(std::vector<Error>& skipped, const Error& line);

} // namespace entree
