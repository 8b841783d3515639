#include "ui/wizard.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/machine/machine_file.h"

#include <QtWidgets>

namespace rekindle {

Wizard::Wizard(const Settings& settings) : session_(settings) {
    resize(1000, 640);
    session_.machine = readMachineFile(settings.machineFile);
    const auto page = [this](const QString& title, QWidget* content) {
        auto* added = new QWizardPage;
        added->setTitle(title);
        (new QVBoxLayout(added))->addWidget(content);
        addPage(added);
    };
    auto* rows = new QListWidget;
    auto* steps = new QPlainTextEdit;
    auto* log = new QPlainTextEdit;
    for (const Row& row : resolveMatrix(session_.catalog, *session_.machine))
        rows->addItem(row.id);
    rows->setCurrentRow(0);
    page("This computer", new QLabel(session_.machine->cards.value(0).name));
    page("What can run on it", rows);
    page("The plan", steps);
    page("Building", log);
    connect(this, &QWizard::currentIdChanged, this, [=, this](int id) {
        try {
            session_.choice.row = rows->currentItem()->text();
            const Plan plan = session_.plan(session_.row());
            steps->clear();
            for (const Licence& licence : plan.licences)
                steps->appendPlainText("Next accepts the " + licence.title + ": " + licence.url);
            for (const Step& step : plan.steps)
                steps->appendPlainText(step.title);
            if (id == 3)
                session_.startJob();
        } catch (const Error& error) {
            qWarning("%s", error.what());
            steps->setPlainText(error.message());
        }
    });
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [=, this] {
        QFile file(WorkspaceLayout{session_.workspace}.log());
        if (session_.job && file.open(QIODevice::ReadOnly) &&
            file.seek(std::max<qint64>(0, file.size() - 2500)))
            log->setPlainText(durationText(session_.job->status().secondsLeft) + '\n' + file.readAll());
    });
    timer->start(1000);
}

} // namespace rekindle
