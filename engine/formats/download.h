#pragma once

#include "engine/base/job.h"

#include <QUrl>

namespace entree {

/// Fetches into memory and waits for it, so call it off the window's thread.
/// Throws on any failure, when cancelled, and past the input limit.
QByteArray download(const QUrl& url, const Job& job);

struct HttpAnswer {
    int status = 0;
    QByteArray body;
    /// In seconds, if the server said.
    qint64 retryAfter = 0;
};

/// The same for a form, but an answer with any status is returned.
HttpAnswer post(const QUrl& url, const QByteArray& form, std::chrono::milliseconds patience, const Job& job);

} // namespace entree
