# A toolkit and a cuDNN from Debian's, conda-forge's and PyPI's packages, for the rows that need none of NVIDIA's servers.
format: 1

files:
  debian-cuda-11.2-tools:
    name: nvidia-cuda-toolkit_11.2.2-3+deb11u3_amd64.deb
    sha256: d6dda1647ca72d6c5f601b21355c631aba9849ae99cc3cfa14a7e6796eae4cb8
    bytes: 60557632
    origins: debian:bullseye/nvidia-cuda-toolkit
  debian-cuda-11.2-dev:
    name: nvidia-cuda-dev_11.2.2-3+deb11u3_amd64.deb
    sha256: 412b4900e53de43f020a8d0d362f68576f8ac5433d132a3de9d2d303d67f3a96
    bytes: 557460688
    origins: debian:bullseye/nvidia-cuda-dev
  debian-cub:
    name: libcub-dev_1.11.0-1_all.deb
    sha256: b02f0a2ccb072c1095356bbbc68d77cf2577f54011321081e844eb8f08959225
    bytes: 181272
    origins: debian:bullseye/libcub-dev
  debian-thrust:
    name: libthrust-dev_1.11.0-1_all.deb
    sha256: b7c6031cab5138fe0881438f02f6811c18e8f977e1b61363ce0cb2c91a6ca0aa
    bytes: 439840
    origins: debian:bullseye/libthrust-dev
  debian-cupti:
    name: libcupti-dev_11.2.152~11.2.2-3+deb11u3_amd64.deb
    sha256: 7334f49d948242dd59860f707542353a4c168077c207c5f161c4e8a4aa6e0b3a
    bytes: 6023372
    origins: debian:bullseye/libcupti-dev
  debian-cuda-11.8-tools:
    name: nvidia-cuda-toolkit_11.8.89~11.8.0-5~deb12u1_amd64.deb
    sha256: d1156026e704fe0368b6295db06224ed00a727966fb13454f34e3f3102db0457
    bytes: 83993576
    origins: debian:bookworm/nvidia-cuda-toolkit
  debian-cuda-11.8-dev:
    name: nvidia-cuda-dev_11.8.89~11.8.0-5~deb12u1_amd64.deb
    sha256: dc63bf2fb94aaaf903e9bad0c35f631266077d016b34329ec7af456bd7fed5ec
    bytes: 774230656
    origins: debian:bookworm/nvidia-cuda-dev
  debian-cub-1.17:
    name: libcub-dev_1.17.2-2_all.deb
    sha256: 4a45bb1201d1cb96606574a3175d7bbed8a18f502e5ec679a0684835b74239a0
    bytes: 244768
    origins: debian:bookworm/libcub-dev
  debian-thrust-1.17:
    name: libthrust-dev_1.17.2-2_all.deb
    sha256: 6dfec6791b9e7de6fa556555c9295ccab79efbf02793f78330c818cd84c260ff
    bytes: 445120
    origins: debian:bookworm/libthrust-dev
  debian-libcu++:
    name: libcu++-dev_1.8.1-2_all.deb
    sha256: 76b27664a8b8c67b660c23056fe838080a8c6bf8725154805676f12d672b31c0
    bytes: 553648
    origins: debian:bookworm/libcu++-dev
  debian-cupti-11.8:
    name: libcupti-dev_11.8.87~11.8.0-5~deb12u1_amd64.deb
    sha256: 29ed029bc921aa55feddc85b7a3fe5bf14cf95b2966d81a706906c42bb472156
    bytes: 7892276
    origins: debian:bookworm/libcupti-dev
  debian-nvml-11.8:
    name: libnvidia-ml-dev_11.8.86~11.8.0-5~deb12u1_amd64.deb
    sha256: de7f0cd8093d3f91cec69ca6ef15ccf577f2ba6538f623f7300f3d5bb0b3a34f
    bytes: 79152
    origins: debian:bookworm/libnvidia-ml-dev
  cudnn-8.7.0-wheel:
    name: nvidia_cudnn_cu11-8.7.0.84-py3-none-manylinux1_x86_64.whl
    sha256: b3e062498fbbb1c1930435a6a454c1b41c903e1e65b7063bd2b4021e8285408e
    bytes: 728455279
    origins: pypi-linux:nvidia-cudnn-cu11==8.7.0.84

variables:
  # The shared libraries that go with Debian's nvcc 11.2.
  packaged_cuda: cudatoolkit=11.2.2=hc23eb0c_13 cudnn=8.4.1.50=hed8a83a_0
  debian_cuda_headers.11.2: debian-cub debian-thrust debian-cupti
  debian_cuda_headers.11.8: debian-cub-1.17 debian-thrust-1.17 debian-libcu++ debian-cupti-11.8 debian-nvml-11.8

recipes:
  cuda-11.2-from-packages:
    steps:
      - {use: download-cuda-11.2-from-debian, when: not option.cuda_home}
      - use: cudnn-from-packages
      - {use: cuda-11.2-from-debian, when: not option.cuda_home, with: {libraries_prefix: "${work}/cuda-packages"}}

  # conda-forge has no cuDNN between 8.4, which PyTorch 2.6 refuses, and 8.8, which has no code for Kepler.
  cuda-11.8-from-packages:
    licences: cuda
    steps:
      - id: download-cuda
        kind: download
        title: Download nvcc 11.8 from Debian 12
        when: not option.cuda_home
        needs: []
        do: [fetch: ["${*debian_cuda_headers.11.8}", debian-cuda-11.8-tools, debian-cuda-11.8-dev]]
      - id: cuda-packages
        kind: toolchain
        title: Install CUDA's libraries from conda-forge
        when: not option.cuda_home
        needs: []
        environment: conda
        download_mib: 700
        disk_mib: 2000
        seconds: 30
        creates: ${work}/cuda-packages/lib
        do: [{conda: "${work}/cuda-packages", packages: cudatoolkit=11.8.0=h4ba93d1_13}]
      - id: download-cudnn
        kind: download
        title: Download cuDNN ${cudnn}
        needs: []
        environment: tools
        do: [fetch: cudnn-8.7.0-wheel]
      - id: cudnn
        kind: unpack
        title: Unpack cuDNN ${cudnn}
        needs: []
        environment: tools
        seconds: 20
        disk_mib: 1200
        creates: ${cudnn_home}/lib
        do:
          - remove: ${cudnn_home}
          - {unpack: cudnn-8.7.0-wheel, into: "${cudnn_home}", take: {nvidia/cudnn/include: include, nvidia/cudnn/lib: lib}}
          - {run: [ln, -s, libcudnn.so.8, libcudnn.so], in: "${cudnn_home}/lib"}
      - {use: cuda-from-debian, when: not option.cuda_home, with: {nvcc_version: 11.8, libraries_prefix: "${work}/cuda-packages"}}
      - use: cuda-libraries

  # The final environment gets the same packages.
  cudnn-from-packages:
    steps:
      - id: cudnn
        kind: toolchain
        title: Install cuDNN ${cudnn} and CUDA's libraries from conda-forge
        needs: []
        environment: conda
        download_mib: 1550
        disk_mib: 4000
        seconds: 40
        creates: ${cudnn_home}/lib
        do:
          - {conda: "${work}/cuda-packages", packages: "${*packaged_cuda}"}
          - remove: ${cudnn_home}
          - run: [sh, -c, 'mkdir -p cudnn/include cudnn/lib && cp -al "$1"/include/cudnn* cudnn/include && cp -al "$1"/lib/libcudnn* cudnn/lib',
                  sh, cuda-packages]

  download-cuda-11.2-from-debian:
    licences: cuda
    steps:
      - id: download-cuda
        kind: download
        title: Download nvcc 11.2 from Debian 11
        needs: []
        do: [fetch: ["${*debian_cuda_headers.11.2}", debian-cuda-11.2-tools, debian-cuda-11.2-dev]]

  cuda-11.2-from-debian:
    parameters:
      libraries_prefix: {default: "${toolchain}"}
    steps: [{use: cuda-from-debian, with: {nvcc_version: 11.2}}]

  # Debian spreads the toolkit over /usr. The shared libraries are conda-forge's, as they will be at run time.
  cuda-from-debian:
    parameters:
      nvcc_version: {values: [11.2, 11.8]}
      libraries_prefix: {about: The conda environment that holds cudatoolkit, default: "${toolchain}"}
    provides: {toolkit: "${toolkit}", nvcc: "${toolkit}/bin/nvcc"}
    steps:
      - id: cuda
        kind: unpack
        title: Arrange Debian's packages as a CUDA toolkit
        needs: [toolchain, "cudnn?", "cuda-packages?"]
        seconds: 50
        disk_mib: 250
        creates: ${toolkit}/bin/nvcc
        do:
          - remove: ${toolkit}
          - unpack: debian-cuda-${nvcc_version}-tools
            into: ${toolkit}
            take:
              usr/bin/bin2c: bin/bin2c
              usr/bin/cudafe++: bin/cudafe++
              usr/bin/cuobjdump: bin/cuobjdump
              usr/bin/fatbinary: bin/fatbinary
              usr/bin/nvdisasm: bin/nvdisasm
              usr/bin/nvlink: bin/nvlink
              usr/bin/nvprune: bin/nvprune
              usr/bin/ptxas: bin/ptxas
              usr/lib/nvidia-cuda-toolkit/bin/nvcc: bin/nvcc
              usr/lib/nvidia-cuda-toolkit/bin/crt: bin/crt
              usr/lib/nvidia-cuda-toolkit/bin/cicc: nvvm/bin/cicc
              usr/lib/nvidia-cuda-toolkit/libdevice: nvvm/libdevice
          - unpack: debian-cuda-${nvcc_version}-dev
            into: ${toolkit}
            take:
              usr/include: include
              usr/lib/x86_64-linux-gnu/libcudadevrt.a: lib64/libcudadevrt.a
              usr/lib/x86_64-linux-gnu/libcudart_static.a: lib64/libcudart_static.a
              usr/lib/x86_64-linux-gnu/libculibos.a: lib64/libculibos.a
              usr/lib/x86_64-linux-gnu/stubs: lib64/stubs
          - {unpack: "${*debian_cuda_headers.${nvcc_version}}", into: "${toolkit}", take: {usr/include: include}}
          - run: [sh, -c, 'from=$1; shift; for name; do cp -al "$from"/lib/lib"$name"*.so* .; done', sh, "${libraries_prefix}",
                  cublas, cudart, cufft, curand, cusolver, cusparse, nvToolsExt, nvrtc, nvjpeg]
            in: ${toolkit}/lib64
          - write: ${toolkit}/bin/nvcc.profile
            text: |
              TOP = $(_HERE_)/..
              NVVMIR_LIBRARY_DIR = $(TOP)/nvvm/libdevice
              PATH += $(TOP)/nvvm/bin:$(_HERE_):
              INCLUDES += "-I$(TOP)/include" $(_SPACE_)
              LIBRARIES =+ $(_SPACE_) "-L$(TOP)/lib64" "-L$(TOP)/lib64/stubs"
