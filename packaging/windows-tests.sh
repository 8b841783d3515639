#!/bin/bash
# Compiles core/platform for Windows with MinGW, runs its tests under Wine, and links a program through an import
# library that was made from a real DLL.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/setup.sh"

install_packages cmake ninja-build g++-mingw-w64-x86-64-posix wine wine64 googletest lld python3-pefile
folder=$build/windows
export WINEPREFIX=$folder/wine WINEDEBUG=-all LC_ALL=C.UTF-8
cmake -S "$root/tests/windows" -B "$folder" -G Ninja --log-level=WARNING -DCMAKE_SYSTEM_NAME=Windows \
    -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc-posix
cmake --build "$folder" --parallel "$(build_jobs)"
cd "$folder"
wine platform-tests.exe

/usr/bin/python3 -B -c 'import sys, pathlib
sys.path.insert(0, sys.argv[1])
from import_libraries import make_library
make_library(pathlib.Path("nvcuda.dll"), pathlib.Path("libraries"), "lld-link")' "$root/resources/extension"
x86_64-w64-mingw32-g++-posix -static "$root/tests/windows/import_user.cpp" libraries/nvcuda.lib -o import-user.exe
wine import-user.exe
echo "A program that was linked through the import library reached the DLL."
