#!/bin/sh
# sh tests/exchange/fuzz.sh FORMAT [SECONDS]: fuzzes a format's importer and then its exporter, each
# for that long, under ASan and UBSan. Needs clang and its sanitizer libraries.
set -eu
format=${1:?name a format, such as unity}
root=$(cd "$(dirname "$0")/../.." && pwd)
build=${LAYERC_FUZZ_DIR:-$root/build-fuzz}
folder=tests/exchange/$format

cmake -S "$root" -B "$build" -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_C_FLAGS="-O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all"
cmake --build "$build" --parallel 2 --target "fuzz_${format}_import" "fuzz_${format}_export"

for target in import export; do
    mkdir -p "$build/corpus-$format-$target"
    nice "$build/$folder/fuzz_${format}_$target" -dict="$root/$folder/fuzz.dict" \
        -max_len=2048 -timeout=60 -max_total_time="${2:-240}" -artifact_prefix="$build/" \
        -print_final_stats=1 "$build/corpus-$format-$target" "$root/$folder/corpus"
done
