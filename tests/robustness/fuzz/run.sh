#!/bin/sh
# sh tests/robustness/fuzz/run.sh [SECONDS] [editing]: fuzzes the pipeline, or what editors use, under
# ASan and UBSan, and then compiles as C whatever the fuzzer found that layerc accepts.
# Needs clang and its sanitizer libraries.
set -eu
root=$(cd "$(dirname "$0")/../../.." && pwd)
build=${LAYERC_FUZZ_DIR:-$root/build-fuzz}
target=fuzz_${2:-pipeline}

cmake -S "$root" -B "$build" -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_C_FLAGS="-O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all"
cmake --build "$build" --parallel 2 --target "$target" fuzz_replay layerc

mkdir -p "$build/corpus"
"$build/tests/robustness/fuzz/$target" -dict="$root/tests/robustness/fuzz/layers.dict" -max_len=1024 -len_control=0 \
    -timeout=120 -max_total_time="${1:-1800}" -artifact_prefix="$build/" -print_final_stats=1 \
    "$build/corpus" "$root/tests/robustness/fuzz/corpus"
CORPUS=$build/corpus ctest --test-dir "$build" --output-on-failure -R '^fuzz_corpus$'
