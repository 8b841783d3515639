#!/bin/bash
# Makes dist/rekindle_VERSION_ARCH.deb, for the release of Debian or Ubuntu that runs this.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/setup.sh"

require_qt
install_packages "${build_packages[@]}" dpkg-dev file
configure -DCMAKE_INSTALL_PREFIX=/usr
cmake --build "$build" --parallel "$(build_jobs)" --target rekindle rekindle-cli
cd "$build" && cpack
