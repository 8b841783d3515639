# Any PyTorch with a setup.py, from the makers' own files, with upstream's flags.
# A release gives either ${commit} or a file named pytorch-<version>. This recipe has not been run to its end.
format: 1

environments:
  pytorch-plain:
    BUILD_NVFUSER: 0
    USE_BREAKPAD: 0
    USE_MEM_EFF_ATTENTION: 0
    USE_CUSPARSELT: 0
    USE_CUDSS: 0
    USE_CUFILE: 0
    USE_NVSHMEM: 0
  pytorch-cpu:
    USE_MKLDNN: ${flag.${option.mkldnn}}
  pytorch-aarch64:
    USE_MKLDNN: 0
    USE_PYTORCH_QNNPACK: 1
  pytorch-arm32:
    USE_MKLDNN: 0

options:
  mkldnn: {title: oneDNN (MKLDNN) for quicker convolutions on the CPU, values: [no, yes], default: yes}

recipes:
  pytorch-source:
    options: [mode, debug, cuda_home, packages, helpers]
    platforms: [linux-x86_64, windows-x86_64]
    licences: [cuda, cudnn]
    variables: {device_environment: pytorch-cuda, compiler: gcc}
    steps:
      - {use: pytorch-plain, when: not os=windows}
      - {use: pytorch-on-windows, when: os=windows}

  pytorch-source-cpu:
    options: [mode, compiler, debug, mkldnn, packages, helpers]
    variables: {device_environment: pytorch-cpu, compiler: "${option.compiler}", flag.yes: 1, flag.no: 0}
    steps: [use: pytorch-plain]

  # 64-bit atomics are in libatomic there, which the bundled protobuf does not ask for.
  pytorch-source-arm32:
    options: [mode, debug]
    variables:
      device_environment: pytorch-arm32
      compiler: gcc
      more_link_flags: " -Wl,--no-as-needed -latomic"
      gnu: /usr/bin/arm-linux-gnueabihf
    steps: [{use: pytorch-plain, with: {tools: system-tools}}]

  pytorch-plain:
    variables:
      cc: ${cc.${compiler}}
      cxx: ${cxx.${compiler}}
      cc.gcc: ${gnu}-gcc
      cxx.gcc: ${gnu}-g++
      cc.clang: ${toolchain}/wrappers/clang
      cxx.clang: ${toolchain}/wrappers/clang++
      cudnn_home: ${work}/cudnn
      sysroot: 2.17
      model_share: ${model_share.${uses_card}}
      # The published builds compiled every GPU architecture, Caffe2 and the tests. With CUDA, the share is a guess
      # from the reference build and GCC's slower compiles.
      model_share.1: 0.08
      model_share.0: 1
      release_packages: ""
      tools: conda-tools
      more_environments: ""
    steps:
      - id: download
        kind: download
        title: Download the sources
        needs: []
        do:
          - {fetch: "pytorch-${version}", when: not commit}
          - {fetch: "torchvision-${companion.torchvision}", when: companion.torchvision}
          - {fetch: "${cudnn_archive}", when: uses_card}
      - use: ${tools}
      - {use: cuda-installed, when: [uses_card, option.cuda_home]}
      - {use: cuda-from-runfile, when: [uses_card, not option.cuda_home]}
      - {use: cudnn-and-libraries, when: uses_card}
      - use: git-source
        when: commit
        with: {id: source, name: PyTorch, url: "https://github.com/pytorch/pytorch.git", commit: "${commit}", into: "${pytorch}", clone_mib: 2000}
      - {use: pytorch-release-archive, when: not commit}
      - {use: torchvision-source, when: companion.torchvision}
      - use: git-source
        when: companion.torchaudio
        with: {id: audio-source, name: torchaudio, url: "https://github.com/pytorch/audio.git", commit: "${audio_commit}", into: "${work}/audio", clone_mib: 200}
      - id: patch
        kind: patch
        title: Patch PyTorch
        when: builds.sm_30
        needs: [source]
        do: [{patch: [pytorch/extensions-for-sm30, pytorch/fusers-for-sm30], in: "${pytorch}"}]
      # The GNU assembler refuses these moves with .4s; with .16b they copy the same bits.
      - id: patch
        kind: patch
        title: Patch PyTorch
        when: neon_moves
        needs: [source]
        do:
          - run: [sed, -i, -E, 's/^(\s*MOV\s+V[0-9]+)\.4s,(\s*V[0-9]+)\.4s/\1.16b,\2.16b/I', "${neon_moves}"]
            in: ${pytorch}
      - use: trial-kernel
      - use: pytorch-${option.mode}-mode
        with: {environments: "pytorch pytorch-left-out pytorch-plain ${device_environment} ${more_environments}"}

  compile-torchaudio:
    steps:
      - id: build-audio
        kind: build
        title: Compile torchaudio
        needs: [audio-source, toolchain, install-torch]
        environment: pytorch-companion
        # SoX's build downloads a dozen codecs from addresses that rot; soundfile reads audio in its place.
        set: {BUILD_VERSION: "${companion.torchaudio}", BUILD_SOX: 0, USE_FFMPEG: 0, USE_CUDA: 0}
        cpu_seconds: 300
        creates: ${work}/audio/dist
        do:
          - remove: ${work}/audio/dist
          - {run: ["${env}/bin/python", setup.py, bdist_wheel], in: "${work}/audio"}
      - use: finish-wheel
        with: {package: torchaudio, tree: "${work}/audio", built_by: build-audio, libraries: ""}
