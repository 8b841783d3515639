"""The dress rehearsal: runs a row that an Ubuntu user gets, with the makers' files served from this computer.

It needs root, to hide the system's CUDA and to limit the memory; Rekindle itself runs as the user "nobody".
FOLDER keeps the packed files, the caches and a copy of the program. Other arguments go to "rekindle-cli build".
"""

import argparse
import json
import shutil
import sys
from pathlib import Path

import pack
import stage
from releases import RELEASES


def pack_once(folder, release):
    digests = folder / f"served/{release.row}.json"
    if not digests.exists():
        twin = folder / "twin"
        shutil.rmtree(twin, ignore_errors=True)
        if stage.build(twin, "gt710", f"{release.row}-debian", "--sources", "packages,local", "--until", "patch") != 0:
            sys.exit("The real files could not be had.")
        digests.write_text(json.dumps(pack.pack(release, twin, folder / "served")))
        shutil.rmtree(twin)
    return json.loads(digests.read_text())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--release", choices=RELEASES, default="1.13.1")
    parser.add_argument("--programs", type=Path, default=stage.ROOT / "build/bin")
    parser.add_argument("--name", default="workspace", help="the workspace's name in FOLDER")
    parser.add_argument("--resume", action="store_true", help="keep the workspace of an earlier run")
    parser.add_argument("--fault", choices=stage.FAULTS, help="put a fault back, which must stop it before it compiles")
    arguments, more = parser.parse_known_args()
    folder, release = arguments.folder.resolve(), RELEASES[arguments.release]
    stage.prepare(folder, arguments.programs)
    digests = pack_once(folder, release)

    origin = stage.serve(folder / "served")
    files = {key: {"sha256": digests[key], "origins": f"{origin}/{name}"} for key, name in release.files.items()}
    workspace = folder / arguments.name
    profiles = stage.profiles_for(workspace, {"files": files}, arguments.fault)
    if not arguments.resume and (workspace / "workspace.json").exists():
        shutil.rmtree(workspace)
    if arguments.fault:
        more += ["--option", "mode=configure"]
    status = stage.build(workspace, "gt710", release.row, "--profiles", profiles, *more)
    sys.exit(int(not stage.is_caught(arguments.fault, status, workspace)) if arguments.fault else status)


if __name__ == "__main__":
    main()
