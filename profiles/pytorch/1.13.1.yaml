format: 1
releases:
  - framework: pytorch
    version: 1.13.1
    companions: {torchvision: 0.14.1, torchaudio: 0.13.1}
    python: 3.7..3.10
    cuda: 10.2..11.8
    cudnn: 7..8
    builds:
      - &tuned
        name: cu112-source-debian
        recipe: pytorch-1.13-tuned
        variables: {inputs: debian}
        cuda: 11.2.2
        cudnn: 8.4.1
        gcc: 9.4
        python: 3.10
        companions: torchvision
