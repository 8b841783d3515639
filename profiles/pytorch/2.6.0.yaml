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
    variables: {patches: pytorch/empty-nonzero pytorch/sparse-conjugates}
    builds:
      - &tuned
        name: cu118-source
        recipe: pytorch-2.6-tuned
        variables: {inputs: maker, timings: pytorch-2.6.0-cu118-source-debian}
        cuda: 11.8.0
        cudnn: 8.7.0
        gcc: 9.4
        python: 3.12
        companions: [torchvision, torchaudio]
        evidence: built
        evidence_for: 3.5
        evidence_note: Files packed from Debian's, PyPI's and conda-forge's packages stood in for NVIDIA's installer, the cuDNN archive and
          PyTorch's release archive.
        notes: It leaves out torch.distributed's back ends, oneDNN, MAGMA, quantised CPU inference and Ampere's kernels. Kepler cannot run
          torch.compile or half-precision matrix products.
      - <<: *tuned
        name: cu118-source-debian
        variables: {inputs: debian}
        evidence_note: It computes on the CPU, and has not run on such a card.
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

files:
  pytorch-2.6.0:
    sha256: 3005690eb7b083c443a38c7657938af63902f524ad87a6c83f1aca38c77e3b57
    origins: https://github.com/pytorch/pytorch/releases/download/v2.6.0/pytorch-v2.6.0.tar.gz
    source: EasyBuild
  torchvision-0.21.0:
    name: vision-0.21.0.tar.gz
    sha256: 0a4a967bbb7f9810f792cd0289a07fb98c8fb5d1303fae8b63e3a6b05d720058
    bytes: 13149842
    origins: [https://github.com/pytorch/vision/archive/v0.21.0.tar.gz, debian-source:trixie/pytorch-vision]
    source: Spack
  torchaudio-2.6.0:
    name: audio-2.6.0.tar.gz
    sha256: 3335d8fcf58c26acf3c628d751103b59226e01c91847ce56efb2a4e7ae8351ef
    bytes: 4503013
    origins: [https://github.com/pytorch/audio/archive/v2.6.0.tar.gz, debian-source:trixie/pytorch-audio]
    source: EasyBuild
