#include "core/base/error.h"
#include "core/run/home.h"
#include "ui/wizard.h"

#include <QApplication>
#include <QCommandLineParser>

#include <iostream>

int main(int argc, char** argv) {
    using namespace rekindle;
    const QApplication application(argc, argv);
    QApplication::setApplicationName("Rekindle");
    QApplication::setApplicationVersion(REKINDLE_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Gets PyTorch running on an NVIDIA card that the official packages have left behind.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({{"machine", "A machine file, in place of detection.", "FILE"},
                       {"profiles", "A folder of your own profiles.", "DIR"},
                       {"workspace", "The folder to work in.", "DIR"},
                       {"sources", "Where files may come from: maker, packages, local.", "LIST"},
                       {"debian-mirror", "A Debian mirror, in place of apt's.", "URL"}});
    parser.process(application);
    try {
        Settings settings{findHome(), parser.value("machine"), parser.values("profiles"),
                          parser.value("workspace")};
        if (parser.isSet("sources"))
            settings.sources.kinds = Sources::parseKinds(parser.value("sources"));
        settings.sources.debianMirror = parser.value("debian-mirror");
        Wizard wizard(settings);
        wizard.show();
        return QApplication::exec();
    } catch (const Error& error) {
        std::cerr << "rekindle: " << error.what() << '\n';
        return 2;
    }
}
