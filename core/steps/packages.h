#pragma once

#include "core/plan/plan.h"
#include "core/steps/context.h"

namespace rekindle {

// debian:SUITE/NAME, debian-source:SUITE/NAME, debian-diff:SUITE/NAME, pypi-source:REQUIREMENT or
// pypi-linux:REQUIREMENT.
bool isPackageOrigin(const QString& origin);

// Has apt or pip download the package's files into an empty folder. Nothing is installed.
void downloadPackage(Context& context, const QString& origin, const QString& folder, const Activity& activity);

// `fetchMicromamba` is called when there is none beside the program or on PATH.
void createEnvironment(const Context& context, const CondaAction& action,
                       const std::function<QString()>& fetchMicromamba);

// For the failure of a package client that the allowed sources kept off the network.
QString withoutPackagesText();

} // namespace rekindle
