# The steps from a patched PyTorch tree to an installed wheel.
format: 1

variables:
  use_mkldnn: {switch: arch, x86_64: {switch: option.mkldnn, yes: 1, no: 0}, else: 0}
  # The named environments of a step that configures or compiles PyTorch.
  building: pytorch pytorch-left-out ${system_environments} ${device_environment} ${library_environments} ${allocator_environment}
    ${more_environments}
  system_environments: {switch: os, windows: tools-windows pytorch-windows, else: tools cached-compile pytorch-linux}
  device_environment: {switch: uses_card, no: "", yes: {switch: os, windows: "", else: pytorch-cuda}}
  library_environments:
    switch: inputs
    debian: pytorch-packaged-libraries ${debian_environments.${version}}
    maker: {switch: packaged_libraries, yes: pytorch-packaged-libraries, no: ""}
  allocator_environment: {switch: tools, conda-tools: {switch: arch, x86_64: {switch: saves, yes: quick-allocator, no: ""}, else: ""}, else: ""}
  # FindCUDNN takes CUDNN_LIBRARY for a folder, and looks there after the system's.
  cuda_prefixes: {switch: uses_card, yes: ";${cudnn_home};${toolkit}", no: ""}
  # conda's linker finds the libraries that a library needs by these alone.
  cuda_link_flags: {switch: uses_card, yes: " -Wl,-rpath-link,${toolkit}/lib64 -Wl,-rpath-link,${cudnn_home}/lib", no: ""}
  # The old sysroot hides PRId64 and its kin from C++ without the macro.
  header_flags: -D__STDC_FORMAT_MACROS -isystem ${work}/libraries/include -isystem ${toolchain}/include

environments:
  pytorch:
    MAX_JOBS: ${jobs}
    PYTORCH_BUILD_VERSION: ${version}
    PYTORCH_BUILD_NUMBER: 1
    DEBUG: {switch: option.debug, yes: 1, no: ""}
    BLAS: {switch: blas, openblas: OpenBLAS, mkl: MKL}
    USE_CUDA: ${uses_card}
    USE_CUDNN: ${uses_card}
    USE_CCACHE: 0
    # The code generators walk Python sets, and ccache needs the same order each time.
    PYTHONHASHSEED: 0
    # project.cmake reads the three below it. setup.py hands on every variable that starts with BUILD_.
    CMAKE_PROJECT_INCLUDE: ${work}/project.cmake
    BUILD_AVX2_KERNELS: {switch: saves, yes: "${cpu.avx2}", no: 1}
    BUILD_AVX512_KERNELS: {switch: saves, yes: "${cpu.avx512}", no: 1}
    BUILD_TUNED: {switch: tuning, yes: 1, no: 0}
  pytorch-linux:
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
    CMAKE_PREFIX_PATH: ${toolchain};${work}/libraries${cuda_prefixes}
    CFLAGS: ${header_flags}
    CXXFLAGS: ${header_flags}
    LDFLAGS: -L${toolchain}/lib -L${work}/libraries/lib -Wl,-rpath-link,${toolchain}/lib -Wl,-rpath-link,${work}/libraries/lib
      -Wl,-rpath,${toolchain}/lib${cuda_link_flags}${more_link_flags}
    OpenBLAS_HOME: ${toolchain}
    INTEL_MKL_DIR: {switch: blas, mkl: "${toolchain}", else: ""}
  pytorch-windows:
    CMAKE_GENERATOR: Ninja
    CMAKE_PREFIX_PATH: ${toolchain}/Library
    CUDNN_INCLUDE_DIR: ${toolchain}/Library/include
    CUDNN_LIBRARY: ${toolchain}/Library/lib/cudnn.lib
    OpenBLAS_HOME: ${toolchain}/Library
    # MSVC reads sources in the system's code page otherwise.
    CL: /utf-8
  pytorch-cuda:
    TORCH_CUDA_ARCH_LIST: ${architectures}
    TORCH_NVCC_FLAGS: -D__STDC_FORMAT_MACROS
    CUDA_HOME: ${toolkit}
    CUDACXX: ${toolkit}/bin/nvcc
    CUDAHOSTCXX: ${cxx}
    # FindCUDA knows no launcher.
    CUDA_NVCC_EXECUTABLE: {switch: find_cuda, yes: "${launched}/bin/nvcc", no: ""}
    CUDNN_INCLUDE_DIR: ${cudnn_home}/include
    CUDNN_LIBRARY: ${cudnn_home}/lib/libcudnn.so
  pytorch-left-out:
    BUILD_TEST: 0
    BUILD_CAFFE2: 0
    BUILD_CAFFE2_OPS: 0
    BUILD_NVFUSER: 0
    USE_DISTRIBUTED: {switch: distributed, no: 0, else: 1}
    USE_GLOO: &back_end {switch: distributed, core: 0, else: ""}
    USE_TENSORPIPE: *back_end
    USE_MPI: {switch: distributed, no: "", else: 0}
    USE_NCCL: 0
    USE_MKLDNN: ${use_mkldnn}
    USE_FBGEMM: 0
    USE_NNPACK: 0
    USE_QNNPACK: 0
    USE_PYTORCH_QNNPACK: 0
    USE_XNNPACK: {switch: xnnpack, yes: 1, no: 0}
    USE_KINETO: 0
    USE_BREAKPAD: 0
    USE_FLASH_ATTENTION: 0
    USE_MEM_EFF_ATTENTION: 0
    USE_ITT: 0
    USE_MAGMA: 0
    USE_NUMA: 0
    USE_ROCM: 0
    USE_CUSPARSELT: 0
    USE_CUDSS: 0
    USE_CUFILE: 0
    USE_NVSHMEM: 0
  pytorch-packaged-libraries:
    BUILD_CUSTOM_PROTOBUF: 0
    USE_EXPERIMENTAL_CUDNN_V8_API: 0
    USE_SYSTEM_SLEEF: 1
    USE_SYSTEM_PYBIND11: 1
    USE_SYSTEM_EIGEN_INSTALL: 1
  pytorch-aarch64:
    USE_PYTORCH_QNNPACK: 1

recipes:
  configure-pytorch:
    steps:
      - {use: launched-compilers, when: not os=windows}
      - id: configure
        kind: configure
        title: Configure PyTorch
        needs: [toolchain, "cuda?", "cudnn?", "libraries?", source, patch]
        environment: "${*building}"
        seconds: {switch: os, windows: 120, else: 20}
        creates: ${pytorch}/build/build.ninja
        do:
          # CMake would keep the values of an earlier choice.
          - remove: ${pytorch}/build/CMakeCache.txt
          - run: &configure ["${*in_compiler_shell}", python, setup.py, build, --cmake-only]
            in: ${pytorch}
            when: not uses_card
          - run: *configure
            in: ${pytorch}
            when: uses_card
            expect:
              'USE_CUDA +: (1|ON)': CMake left CUDA out, so the wheel would not use the card.
              'USE_CUDNN +: (1|ON)': CMake left cuDNN out, so convolutions would be slow.
      - id: preflight-link
        kind: preflight
        title: Check what CMake chose, and try the last links of the build
        when: not os=windows
        needs: [configure]
        environment: "${*building}"
        seconds: 10
        do:
          - {write: "${work}/trial/check_build.py", resource: preflight/check_build.py}
          - {write: "${work}/trial/trial_blas.cpp", resource: preflight/trial_blas.cpp}
          - run: [python, trial/check_build.py, "${pytorch}", "${workspace}", {switch: tools, system-tools: /, else: "${toolkit}"}]
            forbid:
              '^preflight: CMake chose': CMake took a file from outside the workspace, which may not fit the rest. The log names it.
              '^preflight: Complex': BLAS returns complex values in another way than PyTorch expects, so results would be wrong.
              '^preflight: (?!CMake chose|Complex)': The last links of the build would fail, after hours. The log names what they lack.
      - {use: companion-lookups, when: not os=windows}

  compile-pytorch:
    variables:
      kernels: caffe2/CMakeFiles/torch_cuda.dir/__/aten/src/ATen/native/cuda
      # packaging/tuning keeps these out of the batches.
      first_objects:
        switch: version
        1.13.1: &first ${kernels}/Copy.cu.o ${kernels}/Loss.cu.o ${kernels}/ReduceArgMaxKernel.cu.o ${kernels}/UnaryOpsKernel.cu.o
        2.6.0: *first
        else: ""
      develops: {switch: option.mode, develop: yes, else: no}
    steps:
      - use: configure-pytorch
      - id: build
        kind: build
        title: Compile PyTorch
        needs: [configure]
        environment: "${*building}"
        governed: {switch: os, windows: no, else: yes}
        # The user edits the tree, and ninja knows best what that changed.
        always: {switch: develops, yes: yes, no: no}
        cpu_seconds: ${compile_cpu_seconds}
        model_share: ${model_share}
        seconds: 90
        disk_mib: {switch: os, windows: 12000, else: 6000}
        creates: {switch: develops, yes: "${pytorch}/torch/lib", no: "${pytorch}/dist"}
        do:
          - remove: ${pytorch}/dist
          # Ninja would reach nvcc only halfway through. This shows early whether it works, and how fast.
          - {run: [ninja, -C, build, "-j${jobs}", "${*first_objects}"], in: "${pytorch}", when: [first_objects, uses_card, not os=windows]}
          - {run: ["${*in_compiler_shell}", python, setup.py, bdist_wheel], in: "${pytorch}", when: not develops}
          - {run: ["${*in_compiler_shell}", python, setup.py, develop, --no-deps], in: "${pytorch}", when: develops}

  finish-wheel:
    parameters:
      package:
      tree: {about: The folder that holds dist}
      built_by: {about: The step that made it}
      libraries: {about: What goes into it because the environment lacks it, default: ""}
    steps:
      - id: wheel-${package}
        kind: build
        title: Make the ${package} wheel independent of the build folder
        needs: ["${built_by}"]
        environment: ${tools_environment}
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
        creates: ${site}/${package}
        do:
          - run: ["${env_python}", "${*pip_offline}", --find-links, "${wheels}", "${package}"]
