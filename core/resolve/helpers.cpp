#include "core/resolve/helpers.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace rekindle {

QList<Helper> parseHelpers(const QString& list) {
    static const QRegularExpression separator("[,; ]+");
    static const QRegularExpression form(
        R"(\A([A-Za-z0-9][A-Za-z0-9.-]*)(?::([1-9]\d{0,4}))?(?:/([1-9]\d?))?\z)");
    QList<Helper> helpers;
    for (const QString& word : list.split(separator, Qt::SkipEmptyParts)) {
        const auto match = form.match(word);
        Helper helper{match.captured(1)};
        if (match.hasCaptured(2))
            helper.port = match.captured(2).toInt();
        if (match.hasCaptured(3))
            helper.slotCount = match.captured(3).toInt();
        // distcc reads "localhost" as an order to compile here.
        if (!match.hasMatch() || helper.port > 65535 || helper.host == "localhost")
            throw BadInput(
                Text::tr("“%1” is not a helper's address, such as 192.168.1.20 or 192.168.1.20:3632/8.")
                    .arg(word));
        helpers << helper;
    }
    return helpers;
}

int slotsOf(const QList<Helper>& helpers) {
    int count = 0;
    for (const Helper& helper : helpers)
        count += helper.slotCount;
    return count;
}

} // namespace rekindle
