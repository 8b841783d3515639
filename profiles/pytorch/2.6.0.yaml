format: 1
releases:
  - framework: pytorch
    version: 2.6.0
    companions: {torchvision: 0.21.0, torchaudio: 2.6.0}
    python: 3.9..3.13
    cuda: 11.8..12
    cudnn: 8.5..9
    gcc: 9..
    source: Spack's py-torch and py-torchvision; PyTorch's RELEASE.md
    builds:
      - name: cu124-wheel
        route: ready-made
        recipe: pytorch-cuda-wheel
        cuda: 12.4
        cudnn: 9.1.0
        architectures: [5.0, 6.0, 7.0, 7.5, 8.0, 8.6, 9.0]
        glibc: 2.17
        evidence: reported
        evidence_note: PyTorch's makers list these architectures.
        source: https://github.com/pytorch/pytorch/blob/main/RELEASE.md
      - name: cpu-wheel
        route: ready-made
        recipe: pytorch-wheel
        platforms: [linux-x86_64]
        glibc: 2.17
        variables: {download_mib: 250, own_index: yes}
        evidence: reported
        evidence_note: It is the makers' own package.
