#pragma once

#include "core/plan/layout.h"

class QWidget;

namespace rekindle {

void notifyDesktop(QWidget* window, const QString& title, const QString& text);

// A shell with the workspace's environment active. Throws Failure if no terminal program is found.
void openTerminal(const WorkspaceLayout& workspace);

} // namespace rekindle
