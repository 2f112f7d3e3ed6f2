#pragma once

#include "engine/base/job.h"

#include <QUrl>

namespace entree {

/// Fetches into memory and waits for it, so call it off the window's thread.
/// Throws on any failure, when cancelled, and past the input limit.
QByteArray download(const QUrl& url, const Job& job);

} // namespace entree
