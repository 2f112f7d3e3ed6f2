#include "tests/support/server.h"

#include <QCryptographicHash>
#include <QTcpServer>
#include <QTcpSocket>

namespace entree::test {
namespace {

/// Nothing until all of it has come.
QByteArray takeRequest(QTcpSocket* socket)
{
    const QByteArray soFar = socket->peek(socket->bytesAvailable());
    const qsizetype head = soFar.indexOf("\r\n\r\n");
    const qsizetype length = QString::fromLatin1(soFar)
                                 .section(QStringLiteral("Content-Length: "), 1)
                                 .section(u'\r', 0, 0)
                                 .toInt();
    return head < 0 || soFar.size() < head + 4 + length ? QByteArray()
                                                        : QByteArray::fromPercentEncoding(socket->readAll());
}

void answer(QTcpSocket* socket, const QByteArray& request, const QMap<QByteArray, Server::Reply>& replies)
{
    const QByteArray path = request.split(' ').value(1);
    Server::Reply reply{.status = 404};
    for (const auto& [key, own] : replies.asKeyValueRange()) {
        if (key.split(' ').front() == path && request.contains(key.split(' ').back())) {
            reply = own;
        }
    }
    socket->write("HTTP/1.1 " + QByteArray::number(reply.status) +
                  (reply.status == 404 ? " Not Found" : " Answer") +
                  "\r\nConnection: close\r\nContent-Length: " +
                  QByteArray::number(reply.promised < 0 ? reply.body.size() : reply.promised) + "\r\n\r\n" +
                  reply.body);
    if (!reply.stalls) {
        socket->disconnectFromHost();
    }
}

} // namespace

Server::Server(const QMap<QByteArray, Reply>& replies)
{
    auto* server = new QTcpServer;
    QObject::connect(server, &QTcpServer::newConnection, server, [this, server, replies] {
        QTcpSocket* socket = server->nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket, replies] {
            if (const QByteArray request = takeRequest(socket); !request.isEmpty()) {
                const std::scoped_lock lock(m_mutex);
                m_requests << request;
                answer(socket, request, replies);
            }
        });
    });
    QObject::connect(&m_thread, &QThread::finished, server, &QObject::deleteLater);
    m_port = server->listen(QHostAddress::LocalHost) ? server->serverPort() : 0;
    server->moveToThread(&m_thread);
    m_thread.start();
}

Server::~Server()
{
    m_thread.quit();
    m_thread.wait();
    // The thread sanitizer sees this lock, and not that wait.
    const std::scoped_lock lock(m_mutex);
}

QList<QByteArray> Server::requests()
{
    const std::scoped_lock lock(m_mutex);
    return m_requests;
}

QUrl Server::url(const char* path) const
{
    return {QString::asprintf("http://127.0.0.1:%d%s", m_port, path)};
}

QByteArray sha256Of(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

} // namespace entree::test
