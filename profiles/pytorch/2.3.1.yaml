format: 1
releases:
  - framework: pytorch
    version: 2.3.1
    companions: {torchvision: 0.18.1, torchaudio: 2.3.1}
    python: 3.8..3.12
    cuda: 11.0..12.3
    cudnn: 8.5..9.0
    gcc: 9..
    source: Spack's py-torch and py-torchvision; PyTorch's RELEASE.md
    builds:
      - name: cu118-wheel
        route: ready-made
        recipe: pytorch-cuda-wheel
        cuda: 11.8
        cudnn: 8.7.0
        architectures: [3.7, 5.0, 6.0, 7.0, 7.5, 8.0, 8.6, 9.0]
        platforms: [linux-x86_64, windows-x86_64]
        variables: {own_index: yes, extra_pins: numpy<2}
        evidence: reported
        evidence_note: PyTorch's makers list these architectures.
        source: https://github.com/pytorch/pytorch/blob/main/RELEASE.md
