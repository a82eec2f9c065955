#!/bin/sh
# sh examples/run.sh: installs what is missing, builds layerc, and runs the minimal example.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
build=${LAYERC_BUILD_DIR:-$root/build}

sh "$root/tests/install.sh" build-essential cmake pkg-config libyaml-dev libjson-c-dev

echo "Building layerc..."
cmake -S "$root" -B "$build" -DLAYERC_BUILD_TESTS=OFF --log-level=WARNING
cmake --build "$build" --parallel "$(getconf _NPROCESSORS_ONLN)" --target layerc >/dev/null
cmake --install "$build" --prefix "$build/installed" >/dev/null

cmake -S "$root/examples/minimal" -B "$build/minimal" -DCMAKE_PREFIX_PATH="$build/installed" \
    --log-level=WARNING
cmake --build "$build/minimal" >/dev/null
printf '\nThe compiler is %s. The example says:\n\n' "$build/layerc"
"$build/minimal/minimal"
