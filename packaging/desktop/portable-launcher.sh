#!/bin/sh
# Starts the program of this script's own name. conda-forge's libraries would look for their data in the folder
# that they were built in.
top=$(dirname "$(readlink -f "$0")")
export FONTCONFIG_FILE="${FONTCONFIG_FILE:-$top/share/fonts/fonts.conf}"
[ -d /usr/share/X11/xkb ] && keyboards=/usr/share/X11/xkb || keyboards=$top/share/xkb
export XKB_CONFIG_ROOT="${XKB_CONFIG_ROOT:-$keyboards}"
export XLOCALEDIR="${XLOCALEDIR:-/usr/share/X11/locale}"
exec "$top/libexec/rekindle/$(basename "$(readlink -f "$0")")" "$@"
