#!/bin/sh
# sh tests/exchange/unity/fuzz.sh [SECONDS]: fuzzes the importer and then the exporter, each for that long,
# under ASan and UBSan. Needs clang, its sanitizer libraries and libyaml.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
build=${LAYERC_FUZZ_DIR:-$root/build-fuzz}

cmake -S "$root" -B "$build" -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_C_FLAGS="-O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all"
cmake --build "$build" --parallel 2 --target fuzz_unity_import fuzz_unity_export

for target in import export; do
    mkdir -p "$build/corpus-unity-$target"
    nice "$build/tests/exchange/unity/fuzz_unity_$target" -dict="$root/tests/exchange/unity/fuzz.dict" \
        -max_len=2048 -timeout=60 -max_total_time="${1:-240}" -artifact_prefix="$build/" \
        -print_final_stats=1 "$build/corpus-unity-$target" "$root/tests/exchange/unity/corpus"
done
