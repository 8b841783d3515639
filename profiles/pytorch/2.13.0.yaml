format: 1
releases:
  - framework: pytorch
    version: 2.13.0
    companions: {torchvision: 0.28.0, torchaudio: 2.11.0}
    python: 3.10..3.15
    cuda: 12.1..13
    cudnn: 9
    gcc: 9..
    source: Spack's py-torch and py-torchvision
    recipe: pytorch-source
    source_companions: torchvision
    variables:
      commit: cf30153c4c131c8164ee7798e5022d810682e2cb
      sysroot: 2.28
      links_nvtx: no
      distributed: whole
      release_packages: setuptools>=77,<82 numpy packaging filelock sympy networkx jinja2 fsspec

files:
  torchvision-0.28.0:
    name: vision-0.28.0.tar.gz
    sha256: ecc4451241c8eeadc0c88213bd65c7932c9622d1d0034254b938f25362283ee9
    origins: https://github.com/pytorch/vision/archive/v0.28.0.tar.gz
    source: Spack
