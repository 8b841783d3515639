#!/bin/sh
# conda-forge's Clang, held to the workspace's own GCC libraries and old glibc.
prefix=${0%/*/*}
if [ "$*" = --version ]; then
    # ccache knows a compiler by this text, so it must not name the workspace.
    "$prefix/bin/${0##*/}" --version | grep -v ^InstalledDir
    exit
fi
exec "$prefix/bin/${0##*/}" --target=x86_64-conda-linux-gnu --gcc-toolchain="$prefix" \
    --sysroot="$prefix/x86_64-conda-linux-gnu/sysroot" "$@"
