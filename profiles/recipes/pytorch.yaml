# The one pipeline of every PyTorch source row. A row differs from another only in the parameters of "pytorch".
format: 1

options:
  mkldnn: {title: oneDNN (MKLDNN) for quicker convolutions on the CPU, values: [no, yes], default: yes}
  lean: {title: "Lean: no bfloat16 or complex arithmetic on the card", values: [no, yes], default: no}
  tuned: {title: Quicker compile, values: [no, yes], default: yes}

variables:
  pytorch: ${work}/pytorch
  pytorch_git: https://github.com/pytorch

recipes:
  # What a release names. These only say which options and systems its rows have.
  pytorch-source:
    options: [mode, debug, cuda_home, packages, helpers]
    platforms: [linux-x86_64, windows-x86_64]
    licences: [cuda, cudnn]
    steps: [use: pytorch]

  pytorch-source-cpu:
    options: [mode, compiler, debug, mkldnn, packages, helpers]
    variables: {compiler: "${option.compiler}"}
    steps: [use: pytorch]

  pytorch-source-arm32:
    options: [mode, debug]
    variables:
      tools: system-tools
      gnu: /usr/bin/arm-linux-gnueabihf
      # 64-bit atomics are in libatomic there, which the bundled protobuf does not ask for.
      more_link_flags: " -Wl,--no-as-needed -latomic"
    steps: [use: pytorch]

  # With any toolkit. nvcc 10.2 refuses Clang 11, so this takes GCC and the tuning that needs no precompiled header.
  pytorch-1.13-source:
    options: [mode, tuned, debug, cuda_home, packages, helpers]
    platforms: [linux-x86_64, windows-x86_64]
    licences: [cuda, cudnn]
    variables: {tuning: &tuning {switch: os, windows: "", else: {switch: option.tuned, yes: pytorch-1.13, no: ""}}}
    steps: [use: pytorch]

  # With CUDA 11.2, locked packages, and Clang 11 for its precompiled headers.
  pytorch-1.13-tuned:
    options: [mode, lean, tuned, debug, cuda_home, packages, helpers]
    licences: [cuda, cudnn]
    # Without the tuning there are other files, and another compiler.
    timings_when: option.tuned
    variables:
      tuning: *tuning
      compiler: {switch: option.tuned, yes: clang, no: gcc}
      locks: pytorch-1.13-cu112
      packaged_libraries: yes
      model_share: 0.05
      # Scaled from a sample of files: see docs/benchmarks.md.
      compile_cpu_seconds: {switch: option.tuned, yes: "", no: 32400}
    steps: [use: pytorch]

  # With CUDA 11.8, and otherwise as above.
  pytorch-2.6-tuned:
    options: [mode, tuned, debug, cuda_home, packages, helpers]
    licences: [cuda, cudnn]
    timings_when: option.tuned
    variables:
      tuning: {switch: option.tuned, yes: pytorch-2.6, no: ""}
      compiler: {switch: option.tuned, yes: clang, no: gcc}
      locks: pytorch-2.6-cu118
      distributed: core
      audio_archive: yes
      cutlass_users: >-
        cuda/MixedDtypesLinear.cu nested/cuda/NestedTensorMatmul.cu nested/cuda/NestedTensorTransformerFunctions.cu
        sparse/cuda/SparseSemiStructuredApplyDense.cu sparse/cuda/SparseSemiStructuredLinear.cu sparse/cuda/SparseSemiStructuredOps.cu
        sparse/cuda/SparseSemiStructuredTile.cu sparse/cuda/SparseSemiSturcturedApply.cu
      packaged_libraries: yes
      model_share: 0.05
      compile_cpu_seconds: {switch: option.tuned, yes: "", no: 32300}
    steps: [use: pytorch]

  pytorch:
    parameters:
      inputs: {about: Where the sources and CUDA come from, values: [maker, debian], default: maker}
      commit: {about: "Clones this in place of unpacking the file pytorch-VERSION", default: ""}
      audio_commit: {about: "torchaudio's commit", default: ""}
      audio_archive: {about: Unpacks the file torchaudio-VERSION in place of cloning that, default: no}
      patches: {about: "The release's own patches", default: ""}
      neon_moves: {about: A file of ARM assembly to mend, default: ""}
      cutlass_users: {about: "CUDA files to compile as on Windows, without their kernels for Ampere and newer", default: ""}
      tuning: {about: "The name of its lists of batches and cold files, in resources/build", default: ""}
      tools:
        values: [conda-tools, system-tools, windows-python]
        default: {switch: os, windows: windows-python, else: conda-tools}
      compiler: {values: [gcc, clang], default: gcc}
      blas: {values: [openblas, mkl], default: openblas}
      release_packages: {about: What its setup.py and its programs import, default: ""}
      packaged_libraries: {about: "Takes protobuf, SLEEF, pybind11 and Eigen from the toolchain", default: no}
      distributed: {about: "How much of torch.distributed to build: core has no back end", values: [no, core, whole], default: no}
      xnnpack: {about: Builds XNNPACK, default: no}
      find_cuda: {about: "It runs nvcc through CMake's old FindCUDA, as releases before 1.11 do", default: no}
      links_nvtx: {about: "It links NVTX's library, where later releases take headers alone", default: yes}
      more_environments: {default: ""}
      more_link_flags: {default: ""}
      compile_cpu_seconds: {about: "The compile's CPU time, where it is known", default: ""}
      # The published builds compiled every GPU architecture, Caffe2 and the tests. With CUDA, the share is a guess
      # from the reference build and GCC's slower compiles.
      model_share: {default: {switch: uses_card, no: 1, yes: {switch: os, windows: 0.1, else: 0.08}}}
    provides:
      python: ${env_python}
      site_packages: ${site}
      source: ${pytorch}
    variables:
      # Windows cannot unpack the links in a release archive.
      revision: {switch: commit, yes: "${commit}", no: {switch: os, windows: "v${version}", else: ""}}
      saves: {switch: has.option.tuned, yes: "${option.tuned}", no: yes}
      runtime_packages: {switch: inputs, maker: "", debian: "${debian_runtime.${version}}"}
      all_patches: ${patches} ${sm_30_patches} ${distributed_patches} ${tuning_patches} ${input_patches}
      sm_30_patches: {switch: builds.sm_30, yes: pytorch/extensions-for-sm30 pytorch/fusers-for-sm30, no: ""}
      distributed_patches: {switch: distributed, core: pytorch/distributed-core, else: ""}
      tuning_patches:
        switch: tuning
        pytorch-1.13: pytorch/include-guard ${shortening_patches}
        pytorch-2.6: pytorch/include-guards ${shortening_patches}
        else: ""
      # The rows with GCC may have an nvcc whose code for these has not been seen.
      shortening_patches: {switch: compiler, clang: "pytorch/cold-registration pytorch/shorter-offsets pytorch/rolled-casts-${version}", gcc: ""}
      input_patches: {switch: inputs, maker: "", debian: "${debian_patches.${version}}"}
      with_vision: {switch: option.mode, wheel: &vision {switch: companion.torchvision, yes: yes, no: no}, docs: *vision, else: no}
      with_audio: {switch: option.mode, wheel: &audio {switch: companion.torchaudio, yes: yes, no: no}, docs: *audio, else: no}
    steps:
      - id: download
        kind: download
        title: Download the sources
        when: not os=windows
        needs: []
        do:
          - {fetch: "pytorch-${version}", when: [inputs=maker, not revision]}
          - {fetch: "${*debian_sources.${version}}", when: inputs=debian}
          - {fetch: "torchvision-${companion.torchvision}", when: with_vision}
          - {fetch: "torchaudio-${companion.torchaudio}", when: [with_audio, audio_archive]}
      - use: ${tools}
      - {use: allocator, when: [saves, tools=conda-tools, arch=x86_64]}
      - {use: distcc, when: [option.helpers, not os=windows]}
      - {use: cuda-for-a-build, when: [uses_card, not os=windows]}
      - use: pytorch-sources
      - {use: companion-sources, when: not option.mode=source-archive}
      - {use: pytorch-docs-tools, when: option.mode=docs}
      - {use: trial-kernel, when: not os=windows}
      - use:
          switch: option.mode
          wheel: pytorch-wheel-mode
          develop: pytorch-develop-mode
          docs: pytorch-docs-mode
          source-archive: pytorch-source-archive-mode
          generated-sources: pytorch-generated-sources-mode
          configure: configure-pytorch

  pytorch-sources:
    variables:
      # Only features that the build leaves out use these. Each folder gets a CMakeLists.txt that stops CMake if it is used.
      unused_submodules: >-
        android/* */benchmark */googletest */gtest */ios-cmake */onnx-tensorrt */nccl/nccl ${unused_back_ends} */tbb */zstd
        */NNPACK */QNNPACK */python-peachpy */python-six */python-enum */breakpad */ittapi */VulkanMemoryAllocator
        */composable_kernel */aiter */dynolog third_party/fbgemm third_party/fbgemm/third_party/asmjit
        third_party/fbgemm/external/asmjit ${unused_xnnpack} ${unused_mkldnn}
      unused_back_ends: {switch: distributed, whole: "", else: "*/gloo */tensorpipe"}
      unused_xnnpack: {switch: xnnpack, yes: "", no: third_party/XNNPACK}
      unused_mkldnn: {switch: use_mkldnn, yes: "", no: third_party/ideep}
    steps:
      - {use: {switch: version, 2.6.0: pytorch-2.6-from-debian, else: pytorch-1.13-from-debian}, when: inputs=debian}
      - use: git-source
        when: [inputs=maker, revision]
        with: {id: source, name: PyTorch, url: "${pytorch_git}/pytorch.git", commit: "${revision}", into: "${pytorch}", clone_mib: 600,
               skip: "${unused_submodules}"}
      - id: source
        kind: unpack
        title: Unpack PyTorch
        when: [inputs=maker, not revision]
        needs: []
        seconds: 20
        disk_mib: 1000
        creates: ${pytorch}/setup.py
        do:
          - remove: ${pytorch}
          - {unpack: "pytorch-${version}", into: "${pytorch}", strip: 1}
          - {write: "${work}/drop_types.py", resource: build/drop_types.py, when: option.lean}
          - {run: ["${tools_python}", drop_types.py, "${pytorch}/aten/src/ATen/native"], when: option.lean}
      - id: patch
        kind: patch
        title: Patch PyTorch
        needs: [source]
        environment: ${tools_environment}
        do:
          - {patch: "${*all_patches}", in: "${pytorch}"}
          # The GNU assembler refuses these moves with .4s; with .16b they copy the same bits.
          - run: [sed, -i, -E, 's/^(\s*MOV\s+V[0-9]+)\.4s,(\s*V[0-9]+)\.4s/\1.16b,\2.16b/I', "${neon_moves}"]
            in: ${pytorch}
            when: neon_moves
          - run: [sed, -i, -e, 's/defined(_MSC_VER)/1/', -e, 's/^#ifndef _WIN32/#if 0/', "${*cutlass_users}"]
            in: ${pytorch}/aten/src/ATen/native
            when: cutlass_users
          - {write: "${work}/project.cmake", resource: build/pytorch-project.cmake}
          - {write: "${work}/tuning.cmake", resource: build/pytorch-tuning.cmake, when: tuning}
          - {write: "${work}/batches.cmake", resource: "build/${tuning}-batches.cmake", when: tuning}
