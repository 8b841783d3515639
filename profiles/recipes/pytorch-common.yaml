# The steps from a patched PyTorch tree to a checked environment.
format: 1

variables:
  pytorch: ${work}/pytorch
  vision: ${work}/vision
  bit.yes: 1
  bit.no: ""
  bundled_libraries: ""
  more_link_flags: ""
  compile_cpu_seconds: ""
  first_objects: ""
  compile_environments: ""

environments:
  pytorch:
    MAX_JOBS: ${jobs}
    PYTORCH_BUILD_VERSION: ${version}
    PYTORCH_BUILD_NUMBER: 1
    DEBUG: ${bit.${option.debug}}
    CC: ${cc}
    CXX: ${cxx}
    # Left to itself, CMake takes the system's tools.
    CMAKE_AR: ${gnu}-ar
    CMAKE_RANLIB: ${gnu}-ranlib
    CMAKE_LINKER: ${gnu}-ld
    CMAKE_NM: ${gnu}-nm
    CMAKE_OBJCOPY: ${gnu}-objcopy
    CMAKE_OBJDUMP: ${gnu}-objdump
    CMAKE_STRIP: ${gnu}-strip
    CMAKE_PREFIX_PATH: ${toolchain};${work}/libraries
    # The old sysroot hides PRId64 and its kin from C++ without this.
    CFLAGS: -D__STDC_FORMAT_MACROS -isystem ${work}/libraries/include -isystem ${toolchain}/include
    CXXFLAGS: -D__STDC_FORMAT_MACROS -isystem ${work}/libraries/include -isystem ${toolchain}/include
    LDFLAGS: -L${toolchain}/lib -L${work}/libraries/lib -Wl,-rpath-link,${toolchain}/lib -Wl,-rpath-link,${work}/libraries/lib -Wl,-rpath,${toolchain}/lib${more_link_flags}
    BLAS: OpenBLAS
    OpenBLAS_HOME: ${toolchain}
    USE_CUDA: ${uses_card}
    USE_CUDNN: ${uses_card}
    USE_CCACHE: 0
    # The code generators walk Python sets, and ccache needs the same order each time.
    PYTHONHASHSEED: 0
  pytorch-left-out:
    BUILD_TEST: 0
    BUILD_CAFFE2: 0
    BUILD_CAFFE2_OPS: 0
    USE_DISTRIBUTED: 0
    USE_NCCL: 0
    USE_MKLDNN: 0
    USE_FBGEMM: 0
    USE_NNPACK: 0
    USE_QNNPACK: 0
    USE_PYTORCH_QNNPACK: 0
    USE_XNNPACK: 0
    USE_KINETO: 0
    USE_FLASH_ATTENTION: 0
    USE_ITT: 0
    USE_MAGMA: 0
    USE_NUMA: 0
    USE_ROCM: 0
  pytorch-cuda:
    TORCH_CUDA_ARCH_LIST: ${architectures}
    TORCH_NVCC_FLAGS: -D__STDC_FORMAT_MACROS
    CUDA_HOME: ${toolkit}
    CUDACXX: ${toolkit}/bin/nvcc
    CUDAHOSTCXX: ${cxx}
    CUDNN_INCLUDE_DIR: ${cudnn_home}/include
    CUDNN_LIBRARY: ${cudnn_home}/lib/libcudnn.so
  # Companions are built with GCC in the final environment, as the user's own extensions will be.
  pytorch-companion:
    PATH: ${tool_path}
    MAX_JOBS: ${jobs}
    CC: ${gnu}-gcc
    CXX: ${gnu}-g++
    CFLAGS: -g0 -D__STDC_FORMAT_MACROS
    LDFLAGS: -L${env}/lib -Wl,-rpath-link,${env}/lib
    PYTORCH_VERSION: ${version}
    CUDA_HOME: ${toolkit}
    TORCH_CUDA_ARCH_LIST: ${architectures}
    FORCE_CUDA: ${uses_card}

recipes:
  # Takes ${environments}: the names of the build's environments.
  configure-pytorch:
    steps:
      - id: configure
        kind: configure
        title: Configure PyTorch
        needs: [toolchain, "cuda?", "cudnn?", "libraries?", source, "patch?"]
        environment: [tools, cached-compile, "${*environments}"]
        seconds: 20
        creates: ${pytorch}/build/build.ninja
        do:
          # CMake would keep the values of an earlier choice.
          - remove: ${pytorch}/build/CMakeCache.txt
          - run: [python, setup.py, build, --cmake-only]
            in: ${pytorch}
            when: not uses_card
          - run: [python, setup.py, build, --cmake-only]
            in: ${pytorch}
            when: uses_card
            expect:
              'USE_CUDA +: (1|ON)': CMake left CUDA out, so the wheel would not use the card.
              'USE_CUDNN +: (1|ON)': CMake left cuDNN out, so convolutions would be slow.

  compile-pytorch:
    steps:
      - {use: distcc, when: option.helpers}
      - use: configure-pytorch
      - id: build
        kind: build
        title: Compile PyTorch
        needs: [configure]
        environment: [tools, cached-compile, "${*environments}", "${*compile_environments}"]
        governed: true
        cpu_seconds: ${compile_cpu_seconds}
        model_share: ${model_share}
        seconds: 90
        disk_mib: 6000
        creates: ${pytorch}/dist
        do:
          - remove: ${pytorch}/dist
          # Ninja would reach nvcc only halfway through. This shows early whether it works, and how fast.
          - {run: [ninja, -C, build, "-j${jobs}", "${*first_objects}"], in: "${pytorch}", when: first_objects}
          - {run: [python, setup.py, bdist_wheel], in: "${pytorch}"}
      - use: finish-wheel
        with: {package: torch, tree: "${pytorch}", built_by: build, libraries: "${bundled_libraries}"}

  pytorch-release-archive:
    steps:
      - id: source
        kind: unpack
        title: Unpack PyTorch
        needs: []
        seconds: 20
        disk_mib: 1000
        creates: ${pytorch}/setup.py
        do:
          - remove: ${pytorch}
          - {unpack: "pytorch-${version}", into: "${pytorch}", strip: 1}
          - {write: "${work}/drop_types.py", resource: build/drop_types.py, when: option.lean}
          - {run: ["${toolchain}/bin/python", drop_types.py, "${pytorch}/aten/src/ATen/native"], when: option.lean}

  torchvision-source:
    steps:
      - id: vision-source
        kind: unpack
        title: Unpack torchvision ${companion.torchvision}
        needs: []
        creates: ${vision}/setup.py
        disk_mib: 30
        do:
          - remove: ${vision}
          - {unpack: "torchvision-${companion.torchvision}", into: "${vision}", strip: 1}

  compile-torchvision:
    steps:
      - id: build-vision
        kind: build
        title: Compile torchvision
        needs: [vision-source, toolchain, install-torch]
        environment: [cached-compile, pytorch-companion, "${*compile_environments}"]
        set:
          CXX: ${work}/launched/bin/g++
          CUDA_HOME: ${work}/launched
          CCACHE_BASEDIR: ${workspace}
          BUILD_VERSION: ${companion.torchvision}
          TORCHVISION_INCLUDE: ${toolchain}/include
          TORCHVISION_LIBRARY: ${toolchain}/lib
          TORCHVISION_USE_FFMPEG: 0
          TORCHVISION_USE_VIDEO_CODEC: 0
        cpu_seconds: 500
        disk_mib: 200
        creates: ${vision}/dist
        do:
          # PyTorch's extension builder knows no launcher, so it gets compilers that go through ours.
          - {write: "${work}/launched/bin/g++", text: "#!/bin/sh\nexec ${launcher} ${gnu}-g++ \"$@\"\n", executable: true}
          - {write: "${work}/launched/bin/nvcc", text: "#!/bin/sh\nexec ${launcher} ${toolkit}/bin/nvcc \"$@\"\n", executable: true}
          - {run: [ln, -sf, "${toolkit}/include", "${toolkit}/lib64", launched/]}
          - remove: ${vision}/dist
          - {run: ["${env}/bin/python", setup.py, bdist_wheel], in: "${vision}"}
      - use: finish-wheel
        with: {package: torchvision, tree: "${vision}", built_by: build-vision, libraries: ""}

  finish-wheel:
    steps:
      - id: wheel-${package}
        kind: build
        title: Make the ${package} wheel independent of the build folder
        needs: ["${built_by}"]
        environment: tools
        seconds: 20
        disk_mib: 300
        do:
          - {write: "${work}/finish_wheel.py", resource: build/finish_wheel.py}
          - run: [python, finish_wheel.py, "${tree}/dist", "${wheels}", "${*libraries}"]
      - id: install-${package}
        kind: install
        title: Install ${package} into the environment
        needs: [runtime, "cuda-libraries?", "wheel-${package}"]
        seconds: 10
        disk_mib: 500
        creates: ${env}/lib/python${python_series}/site-packages/${package}
        do:
          - run: ["${env}/bin/python", "${*pip_offline}", --find-links, "${wheels}", "${package}"]

  finish-pytorch:
    steps:
      - id: audit-wheels
        kind: audit
        title: Check the wheels' GPU code and glibc
        seconds: 5
        do:
          - {audit: "${wheels}", gpu_code_in: "libtorch*", when: not companion.torchvision}
          - {audit: "${wheels}", gpu_code_in: ["libtorch*", _C.so], when: companion.torchvision}
      - use: finish-environment
