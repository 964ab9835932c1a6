#!/usr/bin/env bash
# usage: fuzz.sh RUNTIME_PREFIX READER [SECONDS]. Run by `./dev fuzz`.
set -euo pipefail
runtime="$(echo "$1"/lib/clang/*)"
reader="${2:-}"
out=dist/fuzz
if [[ ! "$reader" =~ ^(record|lock|option|message)$ ]]; then
  echo "usage: ./dev fuzz record|lock|option|message|workload [SECONDS]" >&2
  exit 2
fi

sources=(config/*.cc algo_cache/{choose,measurement}.cc algo_cache/store/{file_system,lock_file,record}.cc
  algo_cache/worker/message.cc tests/fuzz/{fuzzer,readers}.cc)
mkdir -p "$out/$reader" "$out/resources"
if [[ ! -e "$out/fuzzer" || -n "$(find config algo_cache tests/fuzz -newer "$out/fuzzer")" ]]; then
  ln -sfn "$DEV_PREFIX"/lib/clang/*/include "$runtime/lib" "$out/resources"
  clang-22 --driver-mode=g++ -std=c++20 -O1 -g -DNDEBUG -I. -isystem "$DEV_PREFIX/include" \
    --target=x86_64-conda-linux-gnu --gcc-toolchain="$DEV_PREFIX" -resource-dir "$out/resources" \
    --sysroot="$DEV_PREFIX/x86_64-conda-linux-gnu/sysroot" \
    -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all "${sources[@]}" \
    -L"$DEV_PREFIX/lib" -Wl,-rpath,"$DEV_PREFIX/lib" "$DEV_PREFIX"/lib/libabsl_{base,cord,cordz_info,hash,raw_logging_internal,status,statusor,strings,time}.so \
    -lfmt -lxxhash -o "$out/fuzzer"
fi
FUZZ_READER="$reader" "$out/fuzzer" "$out/$reader" -max_total_time="${3:-600}" -timeout=5 \
  -artifact_prefix="$out/$reader-" -print_final_stats=1
