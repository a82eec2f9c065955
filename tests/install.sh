#!/bin/sh
# sh tests/install.sh PACKAGE...: installs whichever of these Debian or Ubuntu packages are missing.
set -eu

if ! command -v apt-get >/dev/null 2>&1; then
    echo "This is not Debian or Ubuntu, so nothing is installed. You need the likes of: $*" >&2
    exit 0
fi

missing=""
for package in "$@"; do
    dpkg-query -W -f='${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
        missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Installing$missing"
as_root=""
[ "$(id -u)" -eq 0 ] || as_root=sudo
$as_root apt-get update -qq
# shellcheck disable=SC2086 # the list is meant to be split
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
