#pragma once

#include <QString>

#include <stdexcept>

namespace rekindle {

class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
    QString message() const { return QString::fromUtf8(what()); }
};

// What the user gave cannot be used: exit status 2.
class BadInput : public Error {
public:
    using Error::Error;
};

// The work was tried and did not succeed: exit status 1.
class Failure : public Error {
public:
    using Error::Error;
};

// Not an Error, so that no retry or fallback swallows it.
class Cancelled : public std::exception {};

} // namespace rekindle
