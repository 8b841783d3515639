# The ways to a CUDA toolkit in ${toolkit} and a cuDNN in ${cudnn_home}, none of which needs root.
format: 1

recipes:
  cuda-for-a-build:
    parameters:
      inputs: {values: [maker, debian], default: maker}
    steps:
      - {use: cuda-installed, when: option.cuda_home}
      - {use: cuda-from-runfile, when: [inputs=maker, not option.cuda_home]}
      - {use: cudnn-and-libraries, when: inputs=maker}
      - {use: "cuda-${cuda}-from-packages", when: inputs=debian}

  cuda-installed:
    provides: &toolkit {toolkit: "${toolkit}", nvcc: "${toolkit}/bin/nvcc"}
    steps:
      - id: cuda
        kind: toolchain
        title: Use the CUDA toolkit in ${option.cuda_home}
        needs: []
        creates: ${toolkit}/bin/nvcc
        do:
          - run: ["${option.cuda_home}/bin/nvcc", --version]
            expect: {'release ${cuda},': "That toolkit is not CUDA ${cuda}."}
          - remove: ${toolkit}
          - {write: "${work}/link-toolkit.sh", resource: build/link-toolkit.sh}
          - run: [sh, link-toolkit.sh, "${option.cuda_home}", "${toolkit}"]

  cuda-from-runfile:
    licences: cuda
    provides: *toolkit
    steps:
      - id: download-cuda
        kind: download
        title: Download NVIDIA's installer for CUDA ${cuda}
        needs: []
        download_mib: 3000
        do:
          # The installer always writes this file, and crashes if it cannot.
          - run: &log-is-free [sh, -c, '[ ! -e "$1" ] || [ -O "$1" ] || ls -l "$1"', sh, /tmp/cuda-installer.log]
            forbid: &log-is-taken
              cuda-installer\.log: "Another user's /tmp/cuda-installer.log would crash NVIDIA's installer. Remove it: sudo rm /tmp/cuda-installer.log"
          - fetch: ${cuda_installer}
      - id: cuda
        kind: toolchain
        title: Install CUDA ${cuda} into the workspace, without its driver
        needs: []
        seconds: 120
        disk_mib: 12000
        creates: ${toolkit}/bin/nvcc
        # The installer wants libxml2, and a gcc to look at.
        environment: tools
        set: {LD_LIBRARY_PATH: "${toolchain}/lib"}
        do:
          - fetch: ${cuda_installer}
          - {run: *log-is-free, forbid: *log-is-taken}
          - remove: ${toolkit}
          - run: [sh, "${file.${cuda_installer}}", --silent, --toolkit, --override, --no-man-page, "--tmpdir=${tmp}",
                  "--installpath=${toolkit}"]
          - run: ["${toolkit}/bin/nvcc", --version]
            expect: {'release ${cuda},': "NVIDIA's installer did not leave CUDA ${cuda}."}
          # Left there, it would do the same to the next user.
          - run: [rm, -f, /tmp/cuda-installer.log]

  cudnn-and-libraries:
    steps:
      - id: download-cudnn
        kind: download
        title: Download cuDNN ${cudnn}
        needs: []
        download_mib: 800
        do: [fetch: "${cudnn_archive}"]
      - id: cudnn
        kind: unpack
        title: Unpack cuDNN ${cudnn}
        needs: []
        seconds: 40
        disk_mib: 3000
        creates: ${cudnn_home}/lib
        do:
          - remove: ${cudnn_home}
          - {unpack: "${cudnn_archive}", into: "${cudnn_home}", strip: 1}
          - {run: [sh, -c, "[ -e lib ] || ln -s lib64 lib"], in: "${cudnn_home}"}
          # The static libraries are half of it, and nothing links them.
          - {run: [sh, -c, "rm -f lib/*.a"], in: "${cudnn_home}"}
      - use: cuda-libraries

  # So that the environment still works when the build's folders have been freed.
  cuda-libraries:
    steps:
      - id: cuda-libraries
        kind: install
        title: Copy CUDA's libraries into the environment
        needs: [runtime, cuda, cudnn]
        seconds: 20
        disk_mib: {switch: option.cuda_home, yes: 2000, no: 0}
        do:
          - {write: "${work}/copy-libraries.sh", resource: build/copy-libraries.sh}
          - run: [sh, copy-libraries.sh, "${work}", "${env}/lib", "${toolkit}/lib64", "${cudnn_home}/lib"]
