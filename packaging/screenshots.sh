#!/bin/bash
# Photographs every page in both languages and themes into build/screenshots, and renews those in docs/.
# Run packaging/test.sh once before it.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/setup.sh"

install_packages xvfb xauth fonts-noto-cjk
configure -DREKINDLE_TESTS=ON
cmake --build "$build" --target rekindle-tests
for look in en-light en-dark ja-light ja-dark; do
    mkdir -p "$build/screenshots/$look"
    PATH=$PATH:/usr/local/cuda/bin REKINDLE_SCREENSHOTS=$build/screenshots/$look \
        REKINDLE_LANGUAGE=${look%-*} REKINDLE_THEME=${look#*-} xvfb-run -a -s '-screen 0 1280x720x24' \
        "$build/bin/rekindle-tests" --gtest_brief=1 --gtest_also_run_disabled_tests --gtest_filter='*Screenshots'
done
mkdir -p "$root/docs/images"
cp "$build"/screenshots/en-light/{computer,matrix,plan,build,failure}.png "$root/docs/images"
cp "$build/screenshots/ja-dark/matrix.png" "$root/docs/images/matrix-ja-dark.png"
