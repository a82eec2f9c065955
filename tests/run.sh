#!/bin/sh
# sh tests/run.sh [--full] [CMAKE_ARGUMENT...]: installs what is missing, builds, and runs the tests.
#
# --full adds the slow tests, and the engines, emulators and browser that they need.
# LAYERC_BUILD_DIR moves the build; LAYERC_DATA_DIR names a folder of real projects' data;
# LAYERC_TESTS is a regular expression that picks tests by name.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
build=${LAYERC_BUILD_DIR:-$root/build}

install_full_tier() {
    sh "$root/tests/install.sh" git locales meson man-db groff-base libclang-rt-dev \
        libbox2d-dev libbullet-dev libode-dev godot3-server \
        qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross \
        gcc-powerpc-linux-gnu libc6-dev-powerpc-cross gcc-mingw-w64-x86-64 wine wine64 \
        neovim mono-mcs chromium firefox-esr fonts-dejavu-core fonts-noto-cjk
    # A Node.js from elsewhere comes with npm, and clashes with Debian's.
    command -v npm >/dev/null || sh "$root/tests/install.sh" nodejs npm
    sh "$root/tests/install.sh" emscripten lua5.1 lua5.4 luajit love
    command -v rustc >/dev/null || sh "$root/tests/install.sh" rustc

    # Debian has no Jolt.
    jolt=$root/build-jolt
    if [ ! -d "$jolt/include/Jolt" ] && command -v micromamba >/dev/null; then
        micromamba create --quiet --yes --prefix "$jolt" --channel conda-forge jolt-physics=5.5
    fi
    export CMAKE_PREFIX_PATH="$jolt${CMAKE_PREFIX_PATH:+:$CMAKE_PREFIX_PATH}"
}

sh "$root/tests/install.sh" build-essential clang llvm cmake ninja-build pkg-config python3 \
    re2c check libyaml-dev libjson-c-dev libchipmunk-dev

left_out='^full$'
if [ "${1:-}" = --full ]; then
    shift
    install_full_tier
    left_out='^$'
fi

jobs=$(getconf _NPROCESSORS_ONLN)
cmake -S "$root" -B "$build" -DLAYERC_BUILD_TESTS=ON -DLAYERC_DATA_DIR="${LAYERC_DATA_DIR:-}" "$@"
cmake --build "$build" --parallel "$jobs"
status=0
ctest --test-dir "$build" --parallel "$jobs" --output-on-failure --no-tests=error \
    --label-exclude "$left_out" --tests-regex "${LAYERC_TESTS:-.}" || status=$?
# CTest names a skipped test, but does not say why.
grep -h '^SKIPPED' "$build/Testing/Temporary/LastTest.log" || true
exit "$status"
