#include "tests/support/server.h"

#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>

#include <future>

namespace rekindle::test {

Server::Server(Handler handler) {
    std::promise<quint16> port;
    auto listening = port.get_future();
    thread_ = std::jthread(
        [this, handler = std::move(handler), port = std::move(port)](const std::stop_token& stop) mutable {
            QTcpServer listener;
            listener.listen(QHostAddress::LocalHost);
            port.set_value(listener.serverPort());
            for (int number = 0; !stop.stop_requested();) {
                if (!listener.waitForNewConnection(20))
                    continue;
                QTcpSocket* client = listener.nextPendingConnection();
                QByteArray request;
                while (!request.contains("\r\n\r\n") && client->waitForReadyRead(2000))
                    request += client->readAll();
                {
                    const std::scoped_lock lock(mutex_);
                    requests_ << request;
                }
                const QByteArray answer = handler(request, number++);
                const bool stalls = answer.endsWith(thenStall);
                client->write(stalls ? answer.chopped(thenStall.size()) : answer);
                while (client->bytesToWrite() > 0 && client->waitForBytesWritten(2000)) {
                }
                if (!stalls)
                    client->close();
            }
        });
    port_ = listening.get();
}

QByteArrayList Server::requests() const {
    const std::scoped_lock lock(mutex_);
    return requests_;
}

QByteArray Server::reply(const QByteArray& status, const QByteArray& body, const QByteArray& headers) {
    return "HTTP/1.1 " + status +
           "\r\nConnection: close\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n" + headers +
           "\r\n" + body;
}

QByteArray Server::serve(const QByteArray& request, const QByteArray& file) {
    static const QRegularExpression range(R"((?i)\nrange: bytes=(\d+)-)");
    const qsizetype from = range.match(request).captured(1).toLongLong();
    if (from == 0)
        return reply("200 OK", file);
    if (from >= file.size())
        return reply("416 Range Not Satisfiable", {});
    return reply(
        "206 Partial Content", file.mid(from),
        QString("Content-Range: bytes %1-%2/%3\r\n").arg(from).arg(file.size() - 1).arg(file.size()).toUtf8());
}

} // namespace rekindle::test
