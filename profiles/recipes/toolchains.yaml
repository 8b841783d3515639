# The tools and the environment of the plain source recipes.
format: 1

options:
  compiler: {title: Compiler, values: [gcc, clang], default: gcc}

variables:
  conda_platform.x86_64: 64
  conda_platform.aarch64: aarch64
  # Clang 11 takes the C++ library of the GCC beside it, but not that of 9.5 or of 11 and later.
  compiler_packages.clang: clangxx=11.1 llvm-openmp
  compiler_packages.gcc: ""
  clang_flags: --target=${triple} --gcc-toolchain=${toolchain} --sysroot=${toolchain}/${triple}/sysroot

recipes:
  conda-tools:
    variables:
      platform: linux-${conda_platform.${arch}}
      shared_packages: python=${python} pip wheel pyyaml typing_extensions requests six libopenblas=*=*openmp* pillow libpng libjpeg-turbo
    steps:
      - id: toolchain
        kind: toolchain
        title: Install Python, the compilers and the libraries into the workspace
        needs: []
        early: true
        environment: conda
        download_mib: 400
        disk_mib: 2000
        seconds: 60
        creates: ${cxx}
        do:
          - conda: ${toolchain}
            packages: ["gcc_impl_${platform}=${gcc}", "gxx_impl_${platform}=${gcc}", "sysroot_${platform}=${sysroot}", cmake<4, ninja,
                       ccache, git, patchelf, libxml2<2.14, openblas, zlib, "${*compiler_packages.${compiler}}", "${*shared_packages}",
                       "${*release_packages}", "${*option.packages}"]
          # NVIDIA's installer and some bundled projects call the compiler by its plain name.
          - {run: [ln, -sf, "${triple}-gcc", gcc], in: "${toolchain}/bin"}
          - {run: [ln, -sf, "${triple}-g++", g++], in: "${toolchain}/bin"}
          - {write: "${cc}", text: "#!/bin/sh\nexec ${toolchain}/bin/clang ${clang_flags} \"$@\"\n", executable: true, when: compiler=clang}
          - {write: "${cxx}", text: "#!/bin/sh\nexec ${toolchain}/bin/clang++ ${clang_flags} \"$@\"\n", executable: true, when: compiler=clang}
      - id: runtime
        kind: toolchain
        title: Make the environment that the framework will run in
        needs: []
        early: true
        environment: conda
        seconds: 20
        disk_mib: 300
        creates: ${env}/bin/python
        do:
          - {conda: "${env}", packages: ["${*shared_packages}", "${*release_packages}"], when: compiler=gcc}
          - {conda: "${env}", packages: ["${*shared_packages}", "${*release_packages}", llvm-openmp], when: compiler=clang}

  # conda-forge has nothing for 32-bit ARM.
  system-tools:
    steps:
      - id: toolchain
        kind: toolchain
        title: Check the system's tools, and make a Python environment for the build
        needs: []
        seconds: 600
        creates: ${toolchain}/bin/ccache
        do:
          - run: [sh, -c, 'for tool; do command -v "$tool" || echo "missing: $tool"; done', sh, "python${python_series}", "${cxx}", cmake, ninja,
                  ccache, git, patchelf]
            forbid: {'^missing: ': "This recipe uses the system's own tools. Install those that the log calls missing."}
          - run: ["python${python_series}", -m, venv, --clear, "${toolchain}"]
          - {run: ["${toolchain}/bin/python", -m, pip, install, wheel, "${*release_packages}"], origin: packages}
          - run: [ln, -s, /usr/bin/ccache, "${toolchain}/bin/"]
      - id: runtime
        kind: toolchain
        title: Make the environment that PyTorch will run in
        needs: []
        seconds: 600
        creates: ${env}/bin/python
        do:
          - run: ["python${python_series}", -m, venv, --clear, "${env}"]
          - {run: ["${env}/bin/python", -m, pip, install, "${*release_packages}"], origin: packages}
