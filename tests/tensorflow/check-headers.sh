#!/bin/bash
# Compiles the GPU headers that TensorFlow 1.15.5's wheel ships with CUDA 12.9 and the recipe's GCC and sysroot.
# usage: check-headers.sh FOLDER. It needs micromamba, and installs about 5 GB there.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$1/third_party/gpus/cuda" && cd "$1"
create() { [[ -d $1 ]] || micromamba create --quiet --yes --no-rc --override-channels --channel conda-forge --prefix "$PWD/$1" "${@:2}"; }
create python python=3.7 pip
create gcc gxx_impl_linux-64=9 sysroot_linux-64=2.17
create cuda cuda-nvcc-impl=12.9 cuda-nvcc-tools=12.9 cuda-cudart-dev=12.9 libcusparse-dev libcublas-dev
python/bin/python -m pip install --quiet --no-deps tensorflow-gpu==1.15.5
ln -sfn "$PWD/cuda/targets/x86_64-linux/include" third_party/gpus/cuda/include
cuda/bin/nvcc -ccbin gcc/bin/x86_64-conda-linux-gnu-g++ -std=c++14 -w -DGOOGLE_CUDA=1 -DNDEBUG --expt-relaxed-constexpr \
    -gencode=arch=compute_75,code=sm_75 -gencode=arch=compute_120,code=sm_120 \
    -I. -Ipython/lib/python3.7/site-packages/tensorflow_core/include -c "$here/headers.cu"
echo "They compile for capabilities 7.5 and 12.0."
