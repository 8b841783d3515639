format: 1
releases:
  - framework: pytorch
    version: 1.13.1
    companions: {torchvision: 0.14.1, torchaudio: 0.13.1}
    python: 3.7..3.10
    cuda: 10.2..11.8
    cudnn: 7..8
    gcc: 5..
    source: Spack's py-torch and py-torchvision; PyTorch's RELEASE.md
    recipe: pytorch-1.13-source
    variables:
      audio_commit: b90d79882c3521fb3882833320b4b85df3b622f4
      release_packages: setuptools<70 numpy<2 pysoundfile
      extra_pins: numpy<2
      patches: pytorch/sparse-conjugates
    builds:
      - &tuned
        name: cu112-source
        recipe: pytorch-1.13-tuned
        variables: {inputs: maker, timings: pytorch-1.13.1-cu112-source-debian}
        cuda: 11.2.2
        cudnn: 8.4.1
        gcc: 9.4
        python: 3.10
        companions: torchvision
        evidence: built
        evidence_for: 3.5
        evidence_note: Files packed from Debian's and conda-forge's packages stood in for NVIDIA's installer, the cuDNN archive and
          PyTorch's release archive.
        notes: It leaves out torch.distributed, oneDNN, MAGMA, quantised CPU inference and Caffe2.
      - <<: *tuned
        name: cu112-source-debian
        variables: {inputs: debian}
        evidence_note: It has run to its end with PTX added. It trains on the CPU, and has not run on such a card.

files:
  pytorch-1.13.1:
    sha256: dbc229ee9750b02b514937d017744443a269ea0241ed3f32b9af0703589d25d4
    origins: https://github.com/pytorch/pytorch/releases/download/v1.13.1/pytorch-v1.13.1.tar.gz
    source: EasyBuild
  torchvision-0.14.1:
    name: vision-0.14.1.tar.gz
    sha256: ced67e1cf1f97e168cdf271851a4d0b6d382ab7936e7bcbb39aaa87239c324b6
    bytes: 9265179
    origins: [https://github.com/pytorch/vision/archive/v0.14.1.tar.gz, debian-source:bookworm/pytorch-vision]
    source: Spack
