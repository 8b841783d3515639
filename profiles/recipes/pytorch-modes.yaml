# What a developer may want from a PyTorch tree in place of a wheel. Each takes ${environments}.
format: 1

options:
  mode:
    title: What to make
    values: [wheel, develop, docs, source-archive, generated-sources, configure]
    default: wheel

recipes:
  pytorch-wheel-mode:
    steps:
      - use: compile-pytorch
      - {use: compile-torchvision, when: companion.torchvision}
      - {use: compile-torchaudio, when: companion.torchaudio}
      - use: finish-pytorch

  pytorch-configure-mode:
    steps: [use: configure-pytorch]

  pytorch-generated-sources-mode:
    steps:
      - use: configure-pytorch
      - id: generate
        kind: build
        title: Generate PyTorch's sources
        environment: [tools, "${*environments}"]
        seconds: 40
        do: [{run: [ninja, -C, build, ATEN_CPU_FILES_GEN_TARGET, generate-torch-sources], in: "${pytorch}"}]

  pytorch-source-archive-mode:
    steps:
      - id: source-archive
        kind: build
        title: Pack PyTorch's sources
        environment: [tools, "${*environments}"]
        seconds: 60
        do: [{run: [python, setup.py, sdist, --dist-dir, "${wheels}"], in: "${pytorch}"}]

  # The environment imports the tree itself, so it stops working when the build's space is freed.
  pytorch-develop-mode:
    steps:
      - use: configure-pytorch
      - id: build
        kind: build
        title: Compile PyTorch
        needs: [configure]
        environment: [tools, cached-compile, "${*environments}"]
        governed: true
        always: true
        cpu_seconds: ${compile_cpu_seconds}
        model_share: ${model_share}
        disk_mib: 6000
        do: [{run: [python, setup.py, develop, --no-deps], in: "${pytorch}"}]
      - id: install-torch
        kind: install
        title: Link the source tree into the environment
        do: [{write: "${site}/pytorch-source.pth", text: "${pytorch}\n"}]
      - use: finish-environment
        with: {gpu_libraries.pytorch: ""}

  pytorch-docs-mode:
    steps:
      - use: pytorch-wheel-mode
      - id: docs
        kind: build
        title: Build PyTorch's documentation
        environment: tools
        seconds: 600
        creates: ${wheels}/docs/html
        do:
          - {run: ["${env}/bin/python", -m, pip, install, -r, requirements.txt], in: "${pytorch}/docs", origin: maker}
          - {run: ["${env}/bin/python", -m, sphinx, -M, html, source, "${wheels}/docs"], in: "${pytorch}/docs"}
