#include "engine/formats/download.h"

#include "engine/formats/files.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>

#include <memory>

namespace entree {

QByteArray download(const QUrl& url, const Job& job)
{
    constexpr int silenceLimitMs = 30'000;
    job.advance(tr("Connecting to %1").arg(url.host()), 0);
    QNetworkRequest request(url);
    request.setHeader(QNetworkRequest::UserAgentHeader, u"Entree/" ENTREE_VERSION ""_s);
    request.setTransferTimeout(silenceLimitMs);

    QNetworkAccessManager network;
    const std::unique_ptr<QNetworkReply> reply(network.get(request));
    QEventLoop loop;
    qint64 size = 0;
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    // downloadProgress leaves out the start of a transfer that then stalls.
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, [&] {
        const qint64 received = reply->bytesAvailable();
        const qint64 total = reply->header(QNetworkRequest::ContentLengthHeader).toLongLong();
        size = std::max(received, total);
        if (size > inputLimit) {
            loop.quit();
        } else if (job.progress) {
            job.progress(tr("Downloading from %1").arg(url.host()),
                         total > 0 ? static_cast<double>(received) / static_cast<double>(size) : 0);
        }
    });
    const std::stop_callback onStop(
        job.stop, [&] { QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection); });
    loop.exec();

    job.throwIfStopped();
    checkInputSize(size, url.toDisplayString());
    if (reply->error() != QNetworkReply::NoError) {
        const bool timedOut = reply->error() == QNetworkReply::OperationCanceledError;
        throw Error(tr("The download failed: %1.")
                        .arg(timedOut ? tr("the server stopped answering") : reply->errorString()),
                    url.toDisplayString());
    }
    return reply->readAll();
}

} // namespace entree
