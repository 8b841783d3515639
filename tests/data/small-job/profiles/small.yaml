format: 1
frameworks: {small: Small}
files:
  small: {sha256: "@SHA256@", origins: "@URL@"}
releases:
  - framework: small
    version: 1.0
    python: 3.11
    builds:
      - {name: cu129-source, cuda: 12.9, recipe: small}
recipes:
  small:
    licences: cuda
    options: packages
    steps:
      - {id: download, kind: download, title: Download, do: [fetch: small]}
      - id: source
        kind: unpack
        title: Unpack
        do: [remove: "${work}/small", {unpack: small, into: "${work}/small", strip: 1}]
      - {id: patch, kind: patch, title: Patch, do: [{patch: small/factor, in: "${work}/small"}]}
      - id: configure
        kind: configure
        title: Configure
        set: &path {PATH: "@PATH@"}
        do:
          - run: [cmake, -G, Ninja, -S, small, -B, small/build, "-DLAUNCHER=${launcher}", "-DGENCODE=${gencode}"]
      # The tests make the job wait or fail here.
      - {id: gate, kind: preflight, title: Gate, do: [run: [sh, -c, '[ ! -e "$1" ] || . "$1"', sh, "${home}/gate.sh", "${jobs}"]]}
      - id: build
        kind: build
        title: Compile
        governed: true
        set: *path
        do: [run: [ninja, -C, small/build, "-j${jobs}"]]
      - {id: audit, kind: audit, title: Audit, do: [{audit: "${work}/small/build", gpu_code_in: kernel.cu.o}]}
      - {id: install, kind: install, title: Install, do: [{write: "${env}/activate", resource: build/activate.sh}]}
