format: 1
releases:
  - framework: pytorch
    version: 2.2.2
    companions: {torchvision: 0.17.2, torchaudio: 2.2.2}
    python: 3.8..3.12
    cuda: 11.0..12.3
    cudnn: 8
    gcc: 9..
    source: Spack's py-torch and py-torchvision; PyTorch's RELEASE.md
    builds:
      - name: cpu-wheel-macos
        route: ready-made
        recipe: pytorch-wheel
        platforms: [macos-x86_64]
        variables: {download_mib: 250, extra_pins: numpy<2}
        evidence: reported
        evidence_note: It is the makers' own package.
