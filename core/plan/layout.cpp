#include "core/plan/layout.h"

#include "core/base/files.h"

namespace rekindle {

QString HomeLayout::cached(const RemoteFile& file) const {
    const QString key = file.sha256.isEmpty()
                            ? "unpinned-" + sha256Of((file.name + file.origins.value(0)).toUtf8())
                            : file.sha256;
    return downloads() + '/' + key;
}

} // namespace rekindle
