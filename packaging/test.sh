#!/bin/bash
# Installs what is needed, builds Rekindle, lints it and runs the tests. Arguments go to ctest.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/setup.sh"

require_qt
install_packages "${build_packages[@]}" libgtest-dev clang-format clang-tidy shellcheck python3-venv git zip unzip \
    zstd bzip2 procps g++-mingw-w64-x86-64-posix bazel-bootstrap universal-ctags ccache distcc clang xvfb openbox \
    xdotool fonts-noto-cjk

[[ -x $build/tools/bin/pip ]] || /usr/bin/python3 -m venv "$build/tools"
"$build/tools/bin/pip" install --quiet --disable-pip-version-check -r "$root/packaging/requirements.txt"

# The tests compile real CUDA for a card that needs nvcc 12.8 or newer. NVIDIA also ships nvcc through PyPI.
PATH=$PATH:/usr/local/cuda/bin
if [[ $(nvcc --list-gpu-code 2>/dev/null) != *sm_120* ]]; then
    "$build/tools/bin/pip" install --quiet --disable-pip-version-check 'cuda-toolkit[nvcc,cccl,cudart,crt,nvvm]==13.0.2'
    PATH=$(echo "$build"/tools/lib/python3*/site-packages/nvidia/cu13/bin):$PATH
fi

# The last assembler that knows sm_30. It needs no card, and is only unpacked.
if [[ ! -d $build/driver-470/usr ]]; then
    debian_download "$build/driver-470" deb 'bookworm non-free' download libnvidia-tesla-470-ptxjitcompiler1
    dpkg-deb --extract "$build"/driver-470/*.deb "$build/driver-470"
fi

configure -DREKINDLE_TESTS=ON
cmake --build "$build" --parallel "$(build_jobs)"
"$root/packaging/lint.sh"
ctest --test-dir "$build" --output-on-failure --no-tests=error --parallel "$(nproc)" "$@"
