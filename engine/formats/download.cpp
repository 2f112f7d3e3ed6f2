#include "engine/formats/download.h"

#include "engine/base/files.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>

#include <memory>

namespace entree {

namespace {

/// With no form it is a GET, and then any status but success throws.
HttpAnswer exchange(const QUrl& url, const QByteArray& form, std::chrono::milliseconds patience,
                    const Job& job)
{
    job.advance(tr("Connecting to %1").arg(url.host()), 0);
    QNetworkRequest request(url);
    request.setHeader(QNetworkRequest::UserAgentHeader,
                      u"Entree/" ENTREE_VERSION " (a desktop restaurant recommender)"_s);
    request.setTransferTimeout(static_cast<int>(patience.count()));
    if (!form.isEmpty()) {
        request.setHeader(QNetworkRequest::ContentTypeHeader, u"application/x-www-form-urlencoded"_s);
    }

    QNetworkAccessManager network;
    const std::unique_ptr<QNetworkReply> reply(form.isEmpty() ? network.get(request)
                                                              : network.post(request, form));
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
    const std::stop_callback onStop(job.stop,
                                    [&] { QMetaObject::invokeMethod(&loop, "quit", Qt::QueuedConnection); });
    loop.exec();

    job.throwIfStopped();
    checkInputSize(size, url.toDisplayString());
    const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (reply->error() != QNetworkReply::NoError && (form.isEmpty() || status < 400)) {
        const bool timedOut = reply->error() == QNetworkReply::OperationCanceledError;
        throw Error(tr("The download failed: %1.")
                        .arg(timedOut ? tr("the server stopped answering") : reply->errorString()),
                    url.toDisplayString());
    }
    return {status, reply->readAll(), reply->rawHeader("Retry-After").toLongLong()};
}

} // namespace

QByteArray download(const QUrl& url, const Job& job)
{
    return exchange(url, {}, std::chrono::seconds(30), job).body;
}

HttpAnswer post(const QUrl& url, const QByteArray& form, std::chrono::milliseconds patience, const Job& job)
{
    return exchange(url, form, patience, job);
}

} // namespace entree
