# The reference build: PyTorch 1.13.1 with CUDA 11.2, compiled by Clang 11 with precompiled headers.
# ${inputs} is "debian" or "maker"; it decides only where the sources and nvcc come from.
format: 1

files:
  debian-pytorch-1.13.1:
    name: pytorch_1.13.1+dfsg.orig.tar.xz
    sha256: d0355588b8528566d477e6ebf1b4d9d036a6fd75711339f66b27472ce5879dc7
    bytes: 18331132
    origins: debian-source:bookworm/pytorch
  debian-fmt:
    name: fmtlib_9.1.0+ds1.orig.tar.gz
    sha256: 84ce1c2d0be3a9863935137969dcec6970125caac032f82474640bfc81463583
    bytes: 318367
    origins: debian-source:bookworm/fmtlib
  # Holds kineto's headers, which are needed even with kineto off, and pocketfft.
  debian-pytorch-extras:
    name: pytorch_2.6.0+dfsg-7.debian.tar.xz
    sha256: 3290d4e5168b6e44191882213f61ad41c134a912fe11a44364c2e74f81f68af0
    bytes: 216036
    origins: debian-diff:trixie/pytorch
  onnx-1.12.0:
    name: onnx-1.12.0.tar.gz
    sha256: 13b3e77d27523b9dbf4f30dfc9c959455859d5e34e921c44f712d69b8369eff9
    bytes: 10112442
    origins: pypi-source:onnx==1.12.0
  # Debian 12's build of cpuinfo needs glibc 2.34; Debian 11's needs 2.14.
  debian-cpuinfo:
    name: libcpuinfo0_0.0~git20200612.63b2545-2_amd64.deb
    sha256: b0ddcd5eb3d6e318b7316c09a1e005811fc10ede3e4764681e758dea73a4c711
    bytes: 21092
    origins: debian:bullseye/libcpuinfo0
  debian-cpuinfo-dev:
    name: libcpuinfo-dev_0.0~git20200612.63b2545-2_amd64.deb
    sha256: abb504dc2d3c720ddf1690dd41af20ec256ee592eadd996d0dc170db3930d799
    bytes: 15992
    origins: debian:bullseye/libcpuinfo-dev
  debian-fp16:
    name: libfp16-dev_0.0~git20200514.4dfe081-2_amd64.deb
    sha256: 60e752c958f756092d2d0f646ac3b16771bb8454ce3d518daa990fd1feb730f1
    bytes: 14628
    origins: debian:bullseye/libfp16-dev
  debian-psimd:
    name: libpsimd-dev_0.0~git20200517.072586a-2_amd64.deb
    sha256: 955319264a53c68fcf13b4d5e3022f10dbdd1a0e2794012f4e9676ed7c8a4e57
    bytes: 6520
    origins: debian:bullseye/libpsimd-dev
  debian-fxdiv:
    name: libfxdiv-dev_0.0~git20200417.b408327-3_amd64.deb
    sha256: 67d1266ef0285a329bf1a0475bb14d8717623820d2013c887f4a08e17bf3267e
    bytes: 4948
    origins: debian:bullseye/libfxdiv-dev
  debian-pthreadpool:
    name: libpthreadpool-dev_0.0~git20200615.029c886-2_amd64.deb
    sha256: 2938419d58d550f9c9932954e9472604b482900f305bb122f18061688721e8f3
    bytes: 5944
    origins: debian:bullseye/libpthreadpool-dev

options:
  lean: {title: "Lean: no bfloat16 or complex arithmetic on the card", values: [no, yes], default: no}
  tuned: {title: "Quicker compile, with Clang and precompiled headers", values: [no, yes], default: yes}

environments:
  pytorch-1.13-tuned-yes:
    CMAKE_PROJECT_Torch_INCLUDE: ${work}/tuning.cmake
    BUILD_AVX2_KERNELS: ${cpu.avx2}
    BUILD_AVX512_KERNELS: ${cpu.avx512}
  # The compilers spend much of their time on malloc and on page faults.
  quick-allocator:
    LD_PRELOAD: ${work}/allocator/lib/libjemalloc.so.2
    MALLOC_CONF: thp:always,metadata_thp:always,dirty_decay_ms:-1
  pytorch-1.13-tuned-no:
    BUILD_AVX2_KERNELS: 1
    BUILD_AVX512_KERNELS: 1
  pytorch-1.13:
    BUILD_CUSTOM_PROTOBUF: 0
    USE_EXPERIMENTAL_CUDNN_V8_API: 0
    USE_SYSTEM_SLEEF: 1
    USE_SYSTEM_PYBIND11: 1
    USE_SYSTEM_EIGEN_INSTALL: 1
  pytorch-1.13-debian:
    USE_SYSTEM_CPUINFO: 1
    USE_SYSTEM_FP16: 1
    USE_SYSTEM_PSIMD: 1
    USE_SYSTEM_FXDIV: 1
    USE_SYSTEM_PTHREADPOOL: 1
  pytorch-1.13-maker: {}

recipes:
  pytorch-1.13-tuned:
    options: [lean, tuned, debug, cuda_home, packages, helpers]
    licences: [cuda, cudnn]
    # Without the tuning there are other files, and another compiler.
    timings_when: option.tuned
    variables:
      cc: ${cc.${option.tuned}}
      cxx: ${cxx.${option.tuned}}
      cc.yes: ${toolchain}/wrappers/clang
      cxx.yes: ${toolchain}/wrappers/clang++
      cc.no: ${gnu}-gcc
      cxx.no: ${gnu}-g++
      cudnn_home: ${toolchain}
      extra_pins: numpy<2
      model_share: 0.05
      compile_cpu_seconds: ${compile_cpu_seconds.${option.tuned}}
      compile_cpu_seconds.yes: ""
      # Scaled from a sample of files: see docs/benchmarks.md.
      compile_cpu_seconds.no: 28700
      compile_environments: ${compile_environments.${option.tuned}}
      compile_environments.yes: quick-allocator
      compile_environments.no: ""
      kernels: caffe2/CMakeFiles/torch_cuda.dir/__/aten/src/ATen/native/cuda
      first_objects: >-
        ${kernels}/AbsKernel.cu.o ${kernels}/CompareEQKernel.cu.o ${kernels}/Embedding.cu.o ${kernels}/Loss.cu.o
        ${kernels}/ReduceLogicKernel.cu.o ${kernels}/SoftMax.cu.o
      patches.maker: pytorch/cpu-variants pytorch/include-guard
      patches.debian: ${patches.maker} pytorch/no-foxi pytorch/no-submodule-check pytorch/fp16-anywhere pytorch/older-cpuinfo
        pytorch/newer-fmt
      bundled.maker: ""
      bundled.debian: ${work}/libraries/lib/libcpuinfo.so.0
      # PyTorch packs pybind11's headers only when it uses its own copy.
      bundled_libraries: ${bundled.${inputs}} ${toolchain}/include/pybind11
    steps:
      - id: download
        kind: download
        title: Download the sources
        needs: []
        do:
          - {fetch: pytorch-1.13.1, when: inputs=maker}
          - fetch: [debian-pytorch-1.13.1, debian-fmt, debian-pytorch-extras, debian-cpuinfo, debian-cpuinfo-dev, debian-fp16,
                    debian-psimd, debian-fxdiv, debian-pthreadpool]
            when: inputs=debian
          - {fetch: torchvision-0.14.1, when: companion.torchvision}
      - {use: download-cuda-11.2-from-debian, when: [inputs=debian, not option.cuda_home]}
      - id: toolchain
        kind: toolchain
        title: Install Python, the compilers and the libraries into the workspace
        needs: []
        early: true
        environment: conda
        download_mib: 2000
        disk_mib: 6000
        seconds: 100
        creates: ${cxx.yes}
        do:
          - {conda: "${toolchain}", lock: pytorch-1.13-cu112-toolchain, packages: "${*option.packages}"}
          - {write: "${cc.yes}", resource: build/clang-wrapper.sh, executable: true}
          - {write: "${cxx.yes}", resource: build/clang-wrapper.sh, executable: true}
      - id: runtime
        kind: toolchain
        title: Make the environment that PyTorch will run in
        needs: []
        early: true
        environment: conda
        seconds: 15
        disk_mib: 200
        creates: ${env}/bin/python
        do: [{conda: "${env}", lock: pytorch-1.13-cu112-runtime}]
      - {use: cuda-installed, when: option.cuda_home}
      - {use: cuda-from-runfile, when: [inputs=maker, not option.cuda_home]}
      - {use: pytorch-1.13-from-debian, when: inputs=debian}
      - {use: pytorch-release-archive, when: inputs=maker}
      - {use: torchvision-source, when: companion.torchvision}
      - id: patch
        kind: patch
        title: Patch PyTorch
        needs: [source]
        do:
          - {patch: "${*patches.${inputs}}", in: "${pytorch}"}
          # The header that comes with the source was generated for an older FlatBuffers.
          - run: ["${toolchain}/bin/flatc", --cpp, --gen-mutable, --scoped-enums, mobile_bytecode.fbs]
            in: ${pytorch}/torch/csrc/jit/serialization
            when: inputs=debian
          - {write: "${work}/tuning.cmake", resource: build/pytorch-1.13-tuning.cmake}
          - {write: "${work}/batches.cmake", resource: build/pytorch-1.13-batches.cmake}
      - use: trial-kernel
      - id: allocator
        kind: toolchain
        title: Install a quicker memory allocator for the compilers
        when: option.tuned
        needs: []
        environment: conda
        seconds: 10
        creates: ${work}/allocator/lib/libjemalloc.so.2
        do: [{conda: "${work}/allocator", lock: pytorch-1.13-cu112-allocator}]
      - use: compile-pytorch
        with: {environments: "pytorch pytorch-left-out pytorch-cuda pytorch-1.13 pytorch-1.13-tuned-${option.tuned} pytorch-1.13-${inputs}"}
      - {use: compile-torchvision, when: companion.torchvision}
      - use: finish-pytorch

  # Debian's archive has empty submodule folders, so each is filled from a package.
  pytorch-1.13-from-debian:
    steps:
      - id: download-onnx
        kind: download
        title: Download ONNX's source
        needs: []
        environment: tools
        do: [fetch: onnx-1.12.0]
      - {use: cuda-11.2-from-debian, when: not option.cuda_home}
      - id: libraries
        kind: unpack
        title: Unpack the small libraries
        needs: []
        creates: ${work}/libraries/lib/libcpuinfo.so.0
        do:
          - remove: ${work}/libraries
          - {unpack: [debian-cpuinfo, debian-cpuinfo-dev], into: "${work}/libraries", take: {usr/lib/x86_64-linux-gnu: lib}}
          - unpack: [debian-cpuinfo-dev, debian-fp16, debian-psimd, debian-fxdiv, debian-pthreadpool]
            into: ${work}/libraries
            take: {usr/include: include}
      - id: source
        kind: unpack
        title: Unpack PyTorch
        needs: []
        environment: tools
        seconds: 10
        disk_mib: 250
        creates: ${pytorch}/setup.py
        do:
          - remove: ${pytorch}
          - {unpack: debian-pytorch-1.13.1, into: "${pytorch}", strip: 1}
          - {unpack: debian-fmt, into: "${pytorch}/third_party/fmt", strip: 1}
          - {unpack: onnx-1.12.0, into: "${pytorch}/third_party/onnx", strip: 1}
          - unpack: debian-pytorch-extras
            into: ${pytorch}/third_party
            take:
              debian/kineto-338140f58a28d599da3434ced4fd2d75dd1a213d/libkineto/include: kineto/libkineto/include
              debian/pocketfft-9d3ab05a7fffbc71a492bc6a17be034e83e8f0fe: pocketfft
          - run: [sh, -c, 'mkdir -p flatbuffers/include && ln -s "$1" flatbuffers/include/', sh, "${toolchain}/include/flatbuffers"]
            in: ${pytorch}/third_party
          - {write: "${work}/drop_types.py", resource: build/drop_types.py, when: option.lean}
          - {run: ["${toolchain}/bin/python", drop_types.py, "${pytorch}/aten/src/ATen/native"], when: option.lean}
