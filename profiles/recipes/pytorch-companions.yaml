# torchvision and torchaudio, built in the final environment with GCC, as the user's own extensions will be.
format: 1

variables:
  vision: ${work}/vision
  audio: ${work}/audio
  companion_environments: {switch: os, windows: tools-windows, else: "cached-compile pytorch-companion ${allocator_environment}"}
  # PyTorch's CMake package looks for cuDNN again, and stops without it.
  companion_prefixes: {switch: uses_card, yes: "${cudnn_home}:${toolkit}", no: ""}

environments:
  pytorch-companion:
    PATH: ${tool_path}
    MAX_JOBS: ${jobs}
    CC: ${gnu}-gcc
    CXX: ${gnu}-g++
    CFLAGS: -g0 -D__STDC_FORMAT_MACROS
    LDFLAGS: -L${env}/lib -Wl,-rpath-link,${env}/lib
    CMAKE_PREFIX_PATH: ${companion_prefixes}
    CCACHE_BASEDIR: ${workspace}
    CUDA_HOME: ${toolkit}
    CUDAHOSTCXX: ${gnu}-g++
    TORCH_CUDA_ARCH_LIST: ${architectures}
    FORCE_CUDA: ${uses_card}

recipes:
  companion-sources:
    steps:
      - id: vision-source
        kind: unpack
        title: Unpack torchvision ${companion.torchvision}
        when: [with_vision, not os=windows]
        needs: []
        creates: ${vision}/setup.py
        disk_mib: 30
        do:
          - remove: ${vision}
          - {unpack: "torchvision-${companion.torchvision}", into: "${vision}", strip: 1}
          # Before 0.12 it builds its video reader against any FFmpeg on PATH, whatever it is told.
          - {run: [sed, -i, 's/has_ffmpeg = ffmpeg_exe is not None/has_ffmpeg = False/', setup.py], in: "${vision}"}
      - use: git-source
        when: [with_vision, os=windows]
        with: {id: vision-source, name: torchvision, url: "${pytorch_git}/vision.git", commit: "v${companion.torchvision}",
               into: "${vision}", clone_mib: 50}
      - id: audio-source
        kind: unpack
        title: Unpack torchaudio ${companion.torchaudio}
        when: [with_audio, audio_archive]
        needs: []
        creates: ${audio}/setup.py
        disk_mib: 20
        do:
          - remove: ${audio}
          - {unpack: "torchaudio-${companion.torchaudio}", into: "${audio}", strip: 1}
      - use: git-source
        when: [with_audio, not audio_archive]
        with: {id: audio-source, name: torchaudio, url: "${pytorch_git}/audio.git", commit: "${audio_commit}", into: "${audio}", clone_mib: 100}

  companion-lookups:
    steps:
      - id: preflight-vision
        kind: preflight
        title: Check that torchvision will find what it needs
        when: with_vision
        needs: [toolchain, runtime]
        environment: "${*companion_environments}"
        seconds: 2
        do:
          - {write: "${work}/trial/trial_vision.c", resource: preflight/trial_vision.c}
          - run: ["${gnu}-gcc", "-I${env}/include/python${python_series}", "-I${env}/include/python${python_series}m",
                  "-I${toolchain}/include", "-L${env}/lib", "-Wl,-rpath-link,${env}/lib", "-Wl,-rpath,${env}/lib", trial_vision.c,
                  -lpng, -ljpeg, -o, trial_vision]
            in: ${work}/trial
          - {run: [./trial_vision], in: "${work}/trial"}
      - id: preflight-audio
        kind: preflight
        title: Check that torchaudio will find what it needs
        when: [with_audio, uses_card]
        needs: [configure]
        environment: "${*companion_environments}"
        seconds: 10
        do:
          - remove: ${work}/trial/audio
          - {write: "${work}/trial/audio/CMakeLists.txt", resource: preflight/trial_audio.cmake}
          - run: [cmake, -G, Ninja, -S, ., -B, build, "-DTORCH_MODULES=${pytorch}/cmake", "-DEXPECTED_CUDNN=${cudnn_home}"]
            in: ${work}/trial/audio
            forbid: {'preflight: ': "torchaudio would not find the workspace's cuDNN, after PyTorch had compiled."}

  compile-torchvision:
    steps:
      - id: build-vision
        kind: build
        title: Compile torchvision
        needs: [vision-source, toolchain, install-torch]
        environment: "${*companion_environments}"
        set:
          CXX: {switch: os, windows: "", else: "${launched}/bin/g++"}
          CUDA_HOME: {switch: os, windows: "${toolkit}", else: "${launched}"}
          BUILD_VERSION: ${companion.torchvision}
          PYTORCH_VERSION: ${version}
          TORCHVISION_INCLUDE: ${toolchain}/include
          TORCHVISION_LIBRARY: ${toolchain}/lib
          TORCHVISION_USE_FFMPEG: 0
          TORCHVISION_USE_VIDEO_CODEC: 0
        cpu_seconds: {switch: os, windows: 900, else: 500}
        disk_mib: 200
        creates: ${vision}/dist
        do:
          - remove: ["${vision}/dist", "${vision}/build"]
          - {run: ["${*in_compiler_shell}", "${env_python}", setup.py, bdist_wheel], in: "${vision}"}
      - use: finish-wheel
        with: {package: torchvision, tree: "${vision}", built_by: build-vision}

  compile-torchaudio:
    steps:
      - id: build-audio
        kind: build
        title: Compile torchaudio
        needs: [audio-source, toolchain, install-torch]
        environment: "${*companion_environments}"
        # SoX and the decoder download their libraries from addresses that rot; soundfile reads audio in SoX's place.
        set:
          BUILD_VERSION: ${companion.torchaudio}
          PYTORCH_VERSION: ${version}
          BUILD_SOX: 0
          BUILD_CTC_DECODER: 0
          USE_FFMPEG: 0
          USE_CUDA: 0
        cpu_seconds: 300
        creates: ${audio}/dist
        do:
          - remove: ["${audio}/dist", "${audio}/build"]
          # 0.13's setup.py downloads those libraries even when they are switched off.
          - {run: [sed, -i, 's/_fetch_archives(_parse_sources())/pass/', setup.py], in: "${audio}"}
          - {run: ["${env_python}", setup.py, bdist_wheel], in: "${audio}"}
      - use: finish-wheel
        with: {package: torchaudio, tree: "${audio}", built_by: build-audio}
