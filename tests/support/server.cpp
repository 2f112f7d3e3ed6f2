#include "tests/support/server.h"

#include <QCryptographicHash>
#include <QTcpServer>
#include <QTcpSocket>

namespace entree::test {
namespace {

void answer(QTcpSocket* socket, const QMap<QByteArray, Server::Reply>& replies)
{
    if (!socket->peek(socket->bytesAvailable()).contains("\r\n\r\n")) {
        return;
    }
    const QByteArray path = socket->readAll().split(' ').value(1);
    const Server::Reply reply = replies.value(path);
    socket->write(
        QByteArray(replies.contains(path) ? "HTTP/1.1 200 OK" : "HTTP/1.1 404 Not Found") +
        "\r\nContent-Length: " + QByteArray::number(reply.promised < 0 ? reply.body.size() : reply.promised) +
        "\r\n\r\n" + reply.body);
    if (!reply.stalls) {
        socket->disconnectFromHost();
    }
}

} // namespace

Server::Server(const QMap<QByteArray, Reply>& replies)
{
    auto* server = new QTcpServer;
    QObject::connect(server, &QTcpServer::newConnection, server, [server, replies] {
        QTcpSocket* socket = server->nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::readyRead, socket,
                         [socket, replies] { answer(socket, replies); });
    });
    QObject::connect(&m_thread, &QThread::finished, server, &QObject::deleteLater);
    server->moveToThread(&m_thread);
    m_thread.start();
    QMetaObject::invokeMethod(
        server, [&] { m_port = server->listen(QHostAddress::LocalHost) ? server->serverPort() : 0; },
        Qt::BlockingQueuedConnection);
}

Server::~Server()
{
    m_thread.quit();
    m_thread.wait();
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
