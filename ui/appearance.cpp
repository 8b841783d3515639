#include "ui/appearance.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QtWidgets>

namespace rekindle {
namespace {

QPalette darkPalette() {
    QPalette palette(QColor(0x3c3c3c), QColor(0x303030));
    palette.setColor(QPalette::Base, QColor(0x1f1f1f));
    palette.setColor(QPalette::AlternateBase, QColor(0x2a2a2a));
    palette.setColor(QPalette::Highlight, QColor(0x2f6fb0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(0x8ab8ff));
    palette.setColor(QPalette::PlaceholderText, QColor(0xa0a0a0));
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, QColor(0x858585));
    return palette;
}

} // namespace

void applyTheme(const QString& theme) {
    if (!QStringList{"system", "light", "dark"}.contains(theme))
        throw BadInput(Text::tr("“%1” is not one of: %2.").arg(theme, "system, light, dark"));
    QApplication::setWindowIcon(QIcon(":/resources/icons/rekindle.svg"));
    if (theme == "system")
        return;
    QApplication::setStyle("Fusion");
    QPalette light(QColor(0xefefef), QColor(0xefefef));
    light.setColor(QPalette::Highlight, QColor(0x2f6fb0));
    QApplication::setPalette(theme == "dark" ? darkPalette() : light);
}

void applyLanguage(const QLocale& locale) {
    QLocale::setDefault(locale);
    qDeleteAll(qApp->findChildren<QTranslator*>());
    for (const auto& [name, folder] :
         {std::pair<QString, QString>{"qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)},
          {"rekindle", ":/translations"}}) {
        auto* translator = new QTranslator(qApp);
        if (translator->load(locale, name, "_", folder))
            QApplication::installTranslator(translator);
    }
}

} // namespace rekindle
