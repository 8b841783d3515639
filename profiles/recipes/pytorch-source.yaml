# Any PyTorch with a setup.py, from the makers' own files, with GCC and upstream's flags.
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

options:
  mkldnn: {title: oneDNN (MKLDNN) for quicker convolutions on the CPU, values: [no, yes], default: yes}

recipes:
  pytorch-source:
    options: [debug, cuda_home, packages]
    licences: [cuda, cudnn]
    variables: {device_environment: pytorch-cuda}
    steps: [use: pytorch-with-gcc]

  pytorch-source-cpu:
    options: [debug, mkldnn, packages]
    variables: {device_environment: pytorch-cpu, flag.yes: 1, flag.no: 0}
    steps: [use: pytorch-with-gcc]

  pytorch-with-gcc:
    variables:
      cc: ${gnu}-gcc
      cxx: ${gnu}-g++
      cudnn_home: ${work}/cudnn
      sysroot: 2.17
      # A guess, from the reference build and GCC's slower compiles without precompiled headers.
      compile_cpu_seconds: 25000
      shared_packages: python=${python} pip wheel pyyaml typing_extensions requests six libopenblas=*=*openmp* pillow libpng libjpeg-turbo
      release_packages: ""
      cmake: cmake<4
    steps:
      - id: download
        kind: download
        title: Download the sources
        needs: []
        do:
          - {fetch: "pytorch-${version}", when: not commit}
          - {fetch: "torchvision-${companion.torchvision}", when: companion.torchvision}
          - {fetch: "${cudnn_archive}", when: uses_card}
      - id: toolchain
        kind: toolchain
        title: Install Python, the compilers and the libraries into the workspace
        needs: []
        environment: conda
        download_mib: 400
        disk_mib: 2000
        seconds: 60
        creates: ${cxx}
        do:
          - conda: ${toolchain}
            packages: ["gcc_impl_linux-64=${gcc}", "gxx_impl_linux-64=${gcc}", "sysroot_linux-64=${sysroot}", "${cmake}", ninja, ccache, git,
                       patchelf, libxml2<2.14, openblas, zlib, "${*shared_packages}", "${*release_packages}", "${*option.packages}"]
          # NVIDIA's installer and some bundled projects call the compiler by its plain name.
          - {run: [ln, -sf, "${triple}-gcc", gcc], in: "${toolchain}/bin"}
          - {run: [ln, -sf, "${triple}-g++", g++], in: "${toolchain}/bin"}
      - {use: cuda-installed, when: [uses_card, option.cuda_home]}
      - {use: cuda-from-runfile, when: [uses_card, not option.cuda_home]}
      - id: cudnn
        kind: unpack
        title: Unpack cuDNN ${cudnn}
        when: uses_card
        needs: []
        seconds: 40
        disk_mib: 3000
        creates: ${cudnn_home}/lib
        do:
          - remove: ${cudnn_home}
          - {unpack: "${cudnn_archive}", into: "${cudnn_home}", strip: 1}
          - {run: [sh, -c, "[ -e lib ] || ln -s lib64 lib"], in: "${cudnn_home}"}
      - id: runtime
        kind: toolchain
        title: Make the environment that PyTorch will run in
        needs: ["cuda?", "cudnn?"]
        environment: conda
        seconds: 40
        disk_mib: 4000
        creates: ${env}/bin/python
        do:
          - {conda: "${env}", packages: ["${*shared_packages}", "${*release_packages}"]}
          # So that the environment still works when the build's folders have been freed.
          - run: [sh, -c, 'cp -a "$1"/*.so* "$2"/*.so* lib/', sh, "${toolkit}/lib64", "${cudnn_home}/lib"]
            in: ${env}
            when: uses_card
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
      - use: trial-kernel
      - use: compile-pytorch
        with: {environments: "pytorch pytorch-plain ${device_environment}"}
      - {use: compile-torchvision, when: companion.torchvision}
      - {use: compile-torchaudio, when: companion.torchaudio}
      - use: finish-pytorch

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
