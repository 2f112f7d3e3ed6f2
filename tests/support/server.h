#pragma once

#include <QMap>
#include <QThread>
#include <QUrl>

#include <mutex>

namespace entree::test {

/// A web server on loopback, on a thread of its own. A path that it does not know gets 404.
class Server {
public:
    struct Reply {
        QByteArray body;
        /// The length that the header promises, if not the body's own.
        qint64 promised = -1;
        /// Keeps the connection open after the body.
        bool stalls = false;
        int status = 200;
    };

    /// A key such as "/api area" answers those requests for that path whose body holds the word.
    explicit Server(const QMap<QByteArray, Reply>& replies);
    ~Server();
    Q_DISABLE_COPY_MOVE(Server)

    QUrl url(const char* path) const;

    /// Each with its body, which is decoded.
    QList<QByteArray> requests();

private:
    QThread m_thread;
    std::mutex m_mutex;
    QList<QByteArray> m_requests;
    quint16 m_port = 0;
};

QByteArray sha256Of(const QByteArray& bytes);

} // namespace entree::test
