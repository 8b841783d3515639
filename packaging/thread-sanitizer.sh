#!/bin/bash
# Runs the tests of the job runner under ThreadSanitizer. Run packaging/test.sh once before it.
set -euo pipefail
cd "$(dirname "$0")/.."
cmake -S . -B build/tsan -G Ninja --log-level=WARNING -DREKINDLE_TESTS=ON -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG=-g1 \
    -DCMAKE_CXX_FLAGS=-fsanitize=thread -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON
cmake --build build/tsan --target rekindle-tests
# The system's Qt and GLib are not instrumented, so their own locks are invisible to the tool.
printf 'called_from_lib:%s\n' libQt6Core.so.6 libQt6Network.so.6 libglib-2.0.so.0 >build/tsan/suppressions
TSAN_OPTIONS=suppressions=$PWD/build/tsan/suppressions build/tsan/bin/rekindle-tests --gtest_filter='Jobs.*:Processes.*:*Index*'
