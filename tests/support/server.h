#pragma once

#include <QByteArrayList>
#include <QString>

#include <functional>
#include <mutex>
#include <thread>

namespace rekindle::test {

// Stands in for a maker's download server, on the loopback address.
class Server {
public:
    // Gets the request's text and its number from 0, and returns the raw reply.
    using Handler = std::function<QByteArray(const QByteArray& request, int number)>;
    // After a reply that ends with this, the connection stays open and silent.
    static constexpr QByteArrayView thenStall = "<stall>";

    explicit Server(Handler handler);

    QString url(const QString& name) const { return QString("http://127.0.0.1:%1/").arg(port_) + name; }
    QByteArrayList requests() const;

    static QByteArray reply(const QByteArray& status, const QByteArray& body, const QByteArray& headers = {});
    // The whole file, or the range that the request asks for.
    static QByteArray serve(const QByteArray& request, const QByteArray& file);

private:
    mutable std::mutex mutex_;
    QByteArrayList requests_;
    quint16 port_ = 0;
    std::jthread thread_;
};

} // namespace rekindle::test
