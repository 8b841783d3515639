format: 1
releases:
  - framework: pytorch
    version: 2.10.0
    companions: {torchvision: 0.25.0, torchaudio: 2.10.0}
    python: 3.10..3.14
    cuda: 12.0..13
    cudnn: 8.5..9
    gcc: 9..
    source: Spack's py-torch and py-torchvision; PyTorch's RELEASE.md
    recipe: pytorch-source
    source_companions: torchvision
    variables:
      commit: 449b1768410104d3ed79d3bcfe4ba1d65c7f22c0
      sysroot: 2.28
      links_nvtx: no
      distributed: whole
      release_packages: setuptools<82 numpy packaging filelock sympy networkx jinja2 fsspec
    builds:
      - name: cu126-wheel
        route: ready-made
        recipe: pytorch-cuda-wheel
        cuda: 12.6
        cudnn: 9.10.2
        architectures: [5.0, 6.0, 7.0, 7.5, 8.0, 8.6, 9.0]
        glibc: 2.28
        platforms: [linux-x86_64, windows-x86_64]
        variables: {own_index: yes}
        evidence: reported
        evidence_note: PyTorch's makers list these architectures.
        source: https://github.com/pytorch/pytorch/blob/main/RELEASE.md
      - name: cu128-wheel
        route: ready-made
        recipe: pytorch-cuda-wheel
        cuda: 12.8
        cudnn: 9.10.2
        architectures: [7.0, 7.5, 8.0, 8.6, 9.0, 10.0, 12.0]
        glibc: 2.28
        evidence: reported
        evidence_note: PyTorch's makers list these architectures.
        source: https://github.com/pytorch/pytorch/blob/main/RELEASE.md

files:
  torchvision-0.25.0:
    name: vision-0.25.0.tar.gz
    sha256: a7ac1b3ab489d71f6e27edfad1e27616e4b8a9b1517e60fce4a950600d3510e8
    origins: https://github.com/pytorch/vision/archive/v0.25.0.tar.gz
    source: Spack
