#!/bin/sh
# Leaves distcc and distccd in this folder: the system's own, or its packages unpacked with no root.
set -eu
programs=/usr/bin
if [ ! -x $programs/distccd ]; then
    apt-get download distcc libavahi-client3 libavahi-common3 libdbus-1-3 libpopt0
    for package in *.deb; do
        dpkg-deb --extract "$package" .
    done
    programs=$PWD/usr/bin
fi
libraries=$PWD/usr/lib/$(uname -m)-linux-gnu:$PWD/lib/$(uname -m)-linux-gnu
for name in distcc distccd; do
    printf '#!/bin/sh\nLD_LIBRARY_PATH=%s exec %s "$@"\n' "$libraries" "$programs/$name" >$name
    chmod +x $name
done
./distcc --version
