#pragma once

#include "ui/session.h"

#include <QWizard>

namespace rekindle {

class Wizard : public QWizard {
public:
    explicit Wizard(const Settings& settings);

private:
    Session session_;
};

} // namespace rekindle
