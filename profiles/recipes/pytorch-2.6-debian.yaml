# PyTorch 2.6.0's sources from Debian's archive, for the twin row that needs none of the makers' servers.
format: 1

files:
  debian-pytorch-2.6.0:
    name: pytorch_2.6.0+dfsg.orig.tar.xz
    sha256: 099a9601bc40d67656e75735c44abedb0fbe92d08817852ab7472eebb7e6ddff
    bytes: 27212640
    origins: debian-source:trixie/pytorch
  debian-fmt-10:
    name: fmtlib_10.1.1+ds1.orig.tar.gz
    sha256: 7000f214d2628f04174822f8048c573f1608194408d7931121595a03f1c18a17
    bytes: 329952
    origins: debian-source:trixie/fmtlib
  debian-onnx-1.17:
    name: onnx_1.17.0.orig.tar.gz
    sha256: 8d5e983c36037003615e5a02d36b18fc286541bf52de1a78f6cf9f32005a820e
    bytes: 12475304
    origins: debian-source:trixie/onnx
  debian-cpuinfo-source:
    name: cpuinfo_0.0~git20250327.39ea79a.orig.tar.xz
    sha256: 2a10028948f7f0663c56cc34405484391ee3d7ccdf09fe51d73897937b99d9d4
    bytes: 1764928
    origins: debian-source:trixie/cpuinfo
  debian-fp16-source:
    name: fp16_0.0~git20200514.4dfe081.orig.tar.xz
    sha256: 7d7782b37b74136e0e12593a2a93ccbe7db831f4374cc408e44623d9b708b54e
    bytes: 44692
    origins: debian-source:trixie/fp16
  debian-psimd-source:
    name: psimd_0.0~git20200517.072586a.orig.tar.xz
    sha256: 32bbce81289866e3419e36cab6541bbddb6d45d3db10a7dcd2598dc9d0c8c6f4
    bytes: 5824
    origins: debian-source:trixie/psimd
  cudnn-frontend-1.9.0:
    name: nvidia_cudnn_frontend-1.9.0-cp311-cp311-manylinux_2_27_x86_64.manylinux_2_28_x86_64.whl
    sha256: 6e093e1b06eb5e22d7537095410c59459679f6a4dd0346369d4e6d03f676777b
    bytes: 1553421
    origins: pypi-linux:nvidia-cudnn-frontend==1.9.0

variables:
  debian_sources.2.6.0: debian-pytorch-2.6.0 debian-pytorch-extras debian-fmt-10 debian-onnx-1.17 debian-cpuinfo-source
    debian-fp16-source debian-psimd-source
  debian_patches.2.6.0: ""
  debian_environments.2.6.0: pytorch-without-submodules
  debian_libraries.2.6.0: ""
  debian_runtime.2.6.0: ""

environments:
  # With any value setup.py stops looking for the submodules, and with this one CMake still builds those that are there.
  pytorch-without-submodules: {USE_SYSTEM_LIBS: 0}

recipes:
  # Debian's archive has no submodules, so each that the build uses is filled from a package.
  pytorch-2.6-from-debian:
    variables:
      submodules: ${pytorch}/third_party
    steps:
      - id: download-cudnn-frontend
        kind: download
        title: Download the headers of cuDNN's front end
        needs: []
        environment: tools
        do: [fetch: cudnn-frontend-1.9.0]
      - id: source
        kind: unpack
        title: Unpack PyTorch
        needs: []
        environment: tools
        seconds: 15
        disk_mib: 400
        creates: ${pytorch}/setup.py
        do:
          - remove: ${pytorch}
          - {unpack: debian-pytorch-2.6.0, into: "${pytorch}", strip: 1}
          - {unpack: debian-fmt-10, into: "${submodules}/fmt", strip: 1}
          - {unpack: debian-onnx-1.17, into: "${submodules}/onnx", strip: 1}
          - {unpack: debian-cpuinfo-source, into: "${submodules}/cpuinfo", strip: 1}
          - {unpack: debian-fp16-source, into: "${submodules}/FP16", strip: 1}
          - {unpack: debian-psimd-source, into: "${submodules}/psimd", strip: 1}
          - {unpack: cudnn-frontend-1.9.0, into: "${submodules}/cudnn_frontend", take: {include: include}}
          - unpack: debian-pytorch-extras
            into: ${submodules}
            take:
              debian/kineto-338140f58a28d599da3434ced4fd2d75dd1a213d/libkineto/include: kineto/libkineto/include
              debian/pocketfft-9d3ab05a7fffbc71a492bc6a17be034e83e8f0fe: pocketfft
          # The toolchain has these headers, but CMake wants the folders.
          - {run: [mkdir, -p, flatbuffers/include, nlohmann/include, cpp-httplib, opentelemetry-cpp/api/include], in: "${submodules}"}
