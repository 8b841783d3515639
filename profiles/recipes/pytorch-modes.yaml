# What the pipeline makes of a PyTorch tree: a wheel, or what a developer may want in its place.
format: 1

options:
  mode:
    title: What to make
    values: [wheel, develop, docs, source-archive, generated-sources, configure]
    default: wheel

recipes:
  pytorch-wheel-mode:
    variables:
      # PyTorch packs pybind11's headers only when it uses its own copy.
      bundled_headers: {switch: packaged_libraries, yes: "${toolchain}/include/pybind11", no: ""}
      bundled_libraries: {switch: inputs, debian: "${debian_libraries.${version}}", maker: ""}
      with_companions: {switch: with_vision, yes: yes, no: "${with_audio}"}
      vision_library: {switch: with_vision, yes: {switch: os, windows: _C.pyd, else: _C.so}, no: ""}
    steps:
      - use: compile-pytorch
      - use: finish-wheel
        with: {package: torch, tree: "${pytorch}", built_by: build, libraries: "${bundled_libraries} ${bundled_headers}"}
      # A companion that fails must still leave a PyTorch that is checked and protected.
      - {use: finish-environment, with: {stage: -torch}, when: with_companions}
      - {use: compile-torchvision, when: with_vision}
      - {use: compile-torchaudio, when: with_audio}
      - id: audit-wheels
        kind: audit
        title: Check the wheels' GPU code and glibc
        seconds: 5
        do: [{audit: "${wheels}", gpu_code_in: ["${*gpu_libraries.pytorch}", "${*vision_library}"]}]
      - use: finish-environment

  pytorch-generated-sources-mode:
    steps:
      - use: configure-pytorch
      - id: generate
        kind: build
        title: Generate PyTorch's sources
        environment: "${*building}"
        seconds: 40
        do: [{run: ["${*in_compiler_shell}", ninja, -C, build, ATEN_CPU_FILES_GEN_TARGET, generate-torch-sources], in: "${pytorch}"}]

  pytorch-source-archive-mode:
    steps:
      - id: source-archive
        kind: build
        title: Pack PyTorch's sources
        environment: "${*building}"
        seconds: 60
        do: [{run: [python, setup.py, sdist, --dist-dir, "${wheels}"], in: "${pytorch}"}]

  # The environment imports the tree itself, so it stops working when the build's space is freed.
  pytorch-develop-mode:
    steps:
      - use: compile-pytorch
      - id: install-torch
        kind: install
        title: Link the source tree into the environment
        do: [{write: "${site}/pytorch-source.pth", text: "${pytorch}\n"}]
      - id: audit-tree
        kind: audit
        title: Check that every library has code for the card
        do: [{audit: "${pytorch}/torch/lib", gpu_code_in: "${*gpu_libraries.pytorch}"}]
      - use: finish-environment
        with: {gpu_libraries.pytorch: ""}

  pytorch-docs-tools:
    steps:
      - id: docs-tools
        kind: download
        title: Install the tools for PyTorch's documentation
        needs: [runtime, source]
        environment: ${tools_environment}
        seconds: 60
        do: [{run: ["${env_python}", -m, pip, install, -r, requirements.txt, "${*extra_pins}"], in: "${pytorch}/docs", origin: maker}]

  pytorch-docs-mode:
    steps:
      - use: pytorch-wheel-mode
      - id: docs
        kind: build
        title: Build PyTorch's documentation
        environment: ${tools_environment}
        seconds: 600
        creates: ${wheels}/docs/html
        do: [{run: ["${env_python}", -m, sphinx, -M, html, source, "${wheels}/docs"], in: "${pytorch}/docs"}]
