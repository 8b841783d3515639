format: 1
recipes:
  # Takes ${id}, ${name}, ${url}, ${commit} and ${into}. A commit pins every submodule too; a tag or branch pins nothing.
  git-source:
    steps:
      - id: ${id}
        kind: download
        title: Clone ${name} with its submodules
        needs: []
        environment: ${tools_environment}
        set: {GIT_TERMINAL_PROMPT: 0, GIT_CONFIG_NOSYSTEM: 1}
        download_mib: ${clone_mib}
        disk_mib: ${clone_mib}
        creates: ${into}/.git
        do:
          - remove: ${into}
          - run: [git, init, --quiet, "${into}"]
          - {run: [git, remote, add, origin, "${url}"], in: "${into}"}
          - {run: [git, fetch, --depth, 1, origin, "${commit}"], in: "${into}", origin: maker}
          - {run: [git, checkout, --quiet, FETCH_HEAD], in: "${into}"}
          - {run: [git, submodule, update, --init, --recursive], in: "${into}", origin: maker}
