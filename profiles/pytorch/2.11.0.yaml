format: 1
releases:
  - framework: pytorch
    version: 2.11.0
    companions: {torchvision: 0.26.0, torchaudio: 2.11.0}
    python: 3.10..3.14
    cuda: 12.0..13
    cudnn: 8.5..9
    gcc: 9..
    source: Spack's py-torch and py-torchvision; PyTorch's RELEASE.md
    builds:
      - name: cu128-wheel
        route: ready-made
        recipe: pytorch-cuda-wheel
        cuda: 12.8
        architectures: [7.5, 8.0, 8.6, 9.0, 10.0, 12.0]
        glibc: 2.28
        platforms: [linux-x86_64, windows-x86_64]
        variables: {own_index: yes}
        evidence: reported
        evidence_note: PyTorch's makers list these architectures.
        source: https://github.com/pytorch/pytorch/blob/main/RELEASE.md
