#pragma once

#include <QLocale>

namespace rekindle {

// "light", "dark", or "system" to follow the desktop. Call it before any window exists.
void applyTheme(const QString& theme);
// English where there is no translation.
void applyLanguage(const QLocale& locale);

} // namespace rekindle
