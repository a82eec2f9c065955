#!/bin/sh
# sh tests/coverage.sh: runs the tests, and fails if they reach under 95% of the lines of gen/ and
# runtime/, re2c's output aside. The report is build-coverage/coverage.html.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
build=$root/build-coverage
sh "$root/tests/install.sh" gcovr

rm -rf "$build"
export CC=gcc CXX=g++ CFLAGS="-O1 --coverage" CXXFLAGS="-O1 --coverage" LAYERC_BUILD_DIR="$build"
LAYERC_TESTS='^engine_' sh "$root/tests/run.sh" --full -DCMAKE_BUILD_TYPE=None
sh "$root/tests/run.sh"
gcovr --root "$root" --filter "$root/gen/" --filter "$root/runtime/" --fail-under-line 95 \
    --exclude '.*\.generated\.c' --html-details "$build/coverage.html" --txt - "$build"
