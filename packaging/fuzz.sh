#!/bin/bash
# usage: fuzz.sh [SECONDS_FOR_EACH_TARGET [TARGET...]]
# Fuzzes the project's own parsers under AddressSanitizer and UndefinedBehaviorSanitizer.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/setup.sh"
seconds=${1:-600}
targets=("${@:2}")
((${#targets[@]})) || targets=(binaries patches build-output)

install_packages "${build_packages[@]}" clang libclang-rt-dev pkg-config
mkdir -p "$build"/fuzz/{binaries,patches,build-output}
cd "$build/fuzz"
printf '#include "%s.cpp"\n' tests/fuzz/fuzz core/{base/{text,version,files},diagnose/log_lines,fatbin/binary,steps/diff} \
    core/progress/{build_output,estimator,timings} >all.cpp
read -ra qt < <(pkg-config --cflags --libs Qt6Core)
clang++ -std=c++20 -O1 -g -fPIC -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all -I "$root" all.cpp "${qt[@]}" -o fuzzer

echo '__global__ void k() {}' >k.cu
PATH=$PATH:/usr/local/cuda/bin nvcc -c k.cu -o binaries/k.o
ar rc binaries/k.a binaries/k.o
objcopy -O binary -j .nv_fatbin binaries/k.o binaries/k.fatbin
echo 'int main() {}' | g++ -xc++ - -o binaries/program
objcopy -O pei-x86-64 --add-section .nv_fatb=binaries/k.fatbin binaries/program binaries/k.dll
for patch in "$root"/patches/*/*.patch; do
    { cat "$patch" && printf '\0' && sed -n 's/^-//p' "$patch"; } >"patches/${patch##*/}"
done
printf '\e[1m[1,452 / 7,187] Compiling\e]0;title\a\n' >build-output/bazel
printf '0\t900\t80\ta.cu.o\t800\t0\n5\t9\t1\tb.o\t2\t1\n' >build-output/record
printf '# jobs: 2\nstart_ms\tend_ms\tpeak_mib\toutput\n0\t9\t1\ta.o\n2\t7\t1\tb.cu.o\n' >build-output/timings

for target in "${targets[@]}"; do
    FUZZ_TARGET=$target ./fuzzer -max_total_time="$seconds" -timeout=10 -verbosity=0 -print_final_stats=1 "$target"
done
