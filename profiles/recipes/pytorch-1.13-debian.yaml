# PyTorch 1.13.1's sources from Debian's archive, for the twin row that needs none of the makers' servers.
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

variables:
  debian_sources.1.13.1: debian-pytorch-1.13.1 debian-fmt debian-pytorch-extras debian-cpuinfo debian-cpuinfo-dev debian-fp16 debian-psimd
    debian-fxdiv debian-pthreadpool
  debian_patches.1.13.1: pytorch/no-foxi pytorch/no-submodule-check pytorch/fp16-anywhere pytorch/older-cpuinfo pytorch/newer-fmt
  debian_environments.1.13.1: pytorch-debian
  debian_libraries.1.13.1: ${work}/libraries/lib/libcpuinfo.so.0
  debian_runtime.1.13.1: ${packaged_cuda}

environments:
  pytorch-debian:
    USE_SYSTEM_CPUINFO: 1
    USE_SYSTEM_FP16: 1
    USE_SYSTEM_PSIMD: 1
    USE_SYSTEM_FXDIV: 1
    USE_SYSTEM_PTHREADPOOL: 1

recipes:
  # Debian's archive has empty submodule folders, so each is filled from a package.
  pytorch-1.13-from-debian:
    steps:
      - id: download-onnx
        kind: download
        title: Download ONNX's source
        needs: []
        environment: tools
        do: [fetch: onnx-1.12.0]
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
          # The header that comes with the source was generated for an older FlatBuffers.
          - run: [flatc, --cpp, --gen-mutable, --scoped-enums, mobile_bytecode.fbs]
            in: ${pytorch}/torch/csrc/jit/serialization
          - {write: "${work}/drop_types.py", resource: build/drop_types.py, when: option.lean}
          - {run: ["${tools_python}", drop_types.py, "${pytorch}/aten/src/ATen/native"], when: option.lean}
