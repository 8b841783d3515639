#pragma once

#include "ui/session.h"

#include <QWizard>

namespace rekindle {

class MachinePage;

class Wizard : public QWizard {
public:
    // Throws BadInput for a machine file or a folder of profiles that cannot be read.
    explicit Wizard(const Settings& settings);
    ~Wizard() override;

    Session& session() { return session_; }
    // Asks first while a job runs.
    void reject() override;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void arrangeButtons(bool running);
    void openReport();

    Session session_;
    MachinePage* machinePage_;
    std::optional<bool> running_;
};

} // namespace rekindle
