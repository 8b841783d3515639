# The newest TensorFlow for each generation of cards, the last for Windows, and one for processors without AVX.
format: 1
shared:
  - &release {framework: tensorflow, gpu_systems: linux, source: "https://www.tensorflow.org/install/source"}
  - &wheel
    route: ready-made
    recipe: tensorflow-wheel
    glibc: 2.17
    cpu_flags: avx
    architectures: [3.5, 5.0, 6.0, 7.0, 7.5, 8.0]
    source: The wheel's own fat binaries and build_info.py
  # pip would pick cryptography's wheel for this computer's glibc, and not for the target's.
  - &variables {extra_pins: numpy<2, wheel_packages: cryptography}
  - &split {<<: *variables, gpu_libraries.tensorflow: libtensorflow_cc.so*}
  - &installed {evidence: built, evidence_note: "It computes on the CPU, and has not run on such a card."}

releases:
  - <<: *release
    version: 2.10.1
    python: 3.7..3.10
    cuda: 11.2..11.8
    cudnn: 8.1..8
    gpu_systems: [linux, windows]
    builds:
      - <<: *wheel
        name: cu112-wheel-windows
        platforms: windows-x86_64
        glibc: null
        cuda: 11.2
        cudnn: 8.1.0
        evidence: reported
        evidence_note: TensorFlow's guide for Windows installs these packages.
        variables: {extra_pins: numpy<2, gpu_libraries.tensorflow: _pywrap_tensorflow_internal.pyd}
        source: https://www.tensorflow.org/install/pip
  - <<: *release
    version: 2.11.1
    python: 3.7..3.10
    cuda: 11.2..11.8
    cudnn: 8.1..8
    builds:
      - {<<: [*wheel, *installed], name: cu112-wheel, cuda: 11.2, cudnn: 8.4.1, evidence_for: 3.5, variables: *variables}
  - <<: *release
    version: 2.13.1
    python: 3.8..3.11
    cuda: 11.8
    cudnn: 8.6..8
    builds:
      - {<<: *wheel, name: cu118-wheel, cuda: 11.8, cudnn: 8.9.7, variables: *split}
  - <<: *release
    version: 2.14.0
    python: 3.9..3.11
    cuda: 11.8
    cudnn: 8.7..8
    builds:
      - name: cu118-conda
        route: ready-made
        recipe: tensorflow-conda
        cuda: 11.8
        cudnn: 8.9.7
        python: 3.11
        glibc: 2.28
        architectures: [3.5, 5.0, 6.0, 7.0, 7.5, 8.0, 8.6, 8.9, 9.0]
        notes: It is built without AVX. Whether its cuDNN also runs on a processor without AVX has not been tried.
        variables: {lock: tensorflow-2.14.0-cu118-conda, download_mib: 1900, extra_pins: numpy<2, gpu_libraries.tensorflow: libtensorflow_cc.so*}
  - <<: *release
    version: 2.14.1
    python: 3.9..3.11
    cuda: 11.8
    cudnn: 8.7..8
    builds:
      - <<: [*wheel, *installed]
        name: cu118-wheel
        cuda: 11.8
        cudnn: 8.7.0
        evidence_for: 3.5
        variables:
          <<: *split
          # Its own list, "and-cuda", less NCCL and a TensorRT that pip cannot install.
          nvidia_wheels: nvidia-cuda-runtime-cu11==11.8.89 nvidia-cublas-cu11==11.11.3.6 nvidia-cufft-cu11==10.9.0.58
            nvidia-cudnn-cu11==8.7.0.84 nvidia-curand-cu11==10.3.0.86 nvidia-cusolver-cu11==11.4.1.48
            nvidia-cusparse-cu11==11.7.5.86 nvidia-cuda-cupti-cu11==11.8.87
  - <<: *release
    version: 2.16.2
    python: 3.9..3.12
    cuda: 12.3..12
    cudnn: 8.9..8
    builds:
      - <<: *wheel
        name: cu123-wheel
        cuda: 12.3
        cudnn: 8.9.7
        architectures: [5.0, 6.0, 7.0, 8.0, 9.0]
        variables: {<<: *split, wheel_packages: "", nvidia_wheels: "tensorflow[and-cuda]", nvcc_wheel: nvidia-cuda-nvcc-cu12==12.3.107}
  - <<: *release
    version: 2.22.1
    python: 3.10..3.13
    cuda: 12.5..12
    cudnn: 9.10..9
    builds:
      - <<: [*wheel, *installed]
        name: cu129-wheel
        evidence_for: 6.1
        cuda: 12.9
        cudnn: 9.10.2
        glibc: 2.28
        architectures: [6.0, 7.0, 8.0, 8.9, 9.0]
        variables:
          gpu_libraries.tensorflow: libtensorflow_*.so*
          # Left free, pip takes a cuDNN that has dropped Pascal and Volta, and a NumPy under which the import fails.
          extra_pins: nvidia-cudnn-cu12==9.10.2.21 numpy<2.6
          nvidia_wheels: tensorflow[and-cuda]
          nvcc_wheel: nvidia-cuda-nvcc-cu12==12.9.86
