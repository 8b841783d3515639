#!/bin/bash
# Installs what is needed, builds Rekindle and opens the wizard. Arguments go to the wizard.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/setup.sh"

require_qt
install_packages "${build_packages[@]}"
configure -DREKINDLE_TESTS=OFF
cmake --build "$build" --parallel "$(build_jobs)" --target rekindle rekindle-cli
exec "$build/bin/rekindle" "$@"
