#pragma once

#include <QList>
#include <QString>

namespace rekindle {

// Another of the user's computers that compiles C++ for this one.
struct Helper {
    QString host;
    int port = 3632;
    int slotCount = 4;

    QString address() const { return host + ':' + QString::number(port); }
};

// From a list of HOST[:PORT][/SLOTS]. Throws BadInput.
QList<Helper> parseHelpers(const QString& list);
int slotsOf(const QList<Helper>& helpers);

} // namespace rekindle
