format: 1
releases:
  - framework: pytorch
    version: 1.4.0
    companions: {torchvision: 0.5.0, torchaudio: 0.4.0}
    python: 3.5..3.8
    cuda: 9.0..10.2
    cudnn: 7
    source: Spack's py-torch and py-torchvision
    source_companions: []
    variables:
      commit: 7f73f1d591afba823daa4a99a939217fb54d7688
      release_packages: setuptools<59.6 numpy<1.20 pyyaml<6 future
      extra_pins: numpy<1.20
    builds:
      - name: cpu-source-arm32
        recipe: pytorch-source-arm32
        platforms: [linux-arm, linux-armv7l]
        python: 3.7..3.8
        # From a published build on a Raspberry Pi 4.
        variables: {compile_cpu_seconds: 62269}
        notes: It uses the system's own compiler and Python, which you have to install first.
