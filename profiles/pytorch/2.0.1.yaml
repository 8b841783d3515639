format: 1
releases:
  - framework: pytorch
    version: 2.0.1
    companions: {torchvision: 0.15.2, torchaudio: 2.0.2}
    python: 3.8..3.11
    cuda: 11.0..12.3
    cudnn: 8
    gcc: 7..
    source: Spack's py-torch and py-torchvision; PyTorch's RELEASE.md
    recipe: pytorch-source
    source_companions: torchvision
    variables:
      commit: e9ebda29d87ce0916ab08c06ab26fd3766a870e5
      release_packages: setuptools<70 numpy<2 filelock sympy networkx jinja2 fsspec
      extra_pins: numpy<2

files:
  torchvision-0.15.2:
    name: vision-0.15.2.tar.gz
    sha256: 1efcb80e0a6e42c54f07ee16167839b4d302aeeecc12839cc47c74b06a2c20d4
    origins: https://github.com/pytorch/vision/archive/v0.15.2.tar.gz
    source: Spack
