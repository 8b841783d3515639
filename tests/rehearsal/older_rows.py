"""Runs the rows of PyTorch 1.9.1 and 1.10.2 to their last preflight, which is as far as real files allow.

Real: each row's toolchain and environment, the libraries of CUDA 10.2 and cuDNN 7.6.5, and the release's CMake modules
and cpp_extension.py. Stood in: the rest of the sources, and nvcc with its headers, which is 11.2 under another number.
Run rehearse.py in FOLDER first.
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pack
import stage
from releases import RELEASES, packages

PACKED = RELEASES["1.13.1"]
CASES = {
    "macbook-1.10.2": ("macbook-2013", "1.10.2", "cu102"),
    "macbook-1.9.1": ("macbook-2013", "1.9.1", "cu102"),
    "gt710-1.10.2": ("gt710", "1.10.2", "cu113"),
    "gt710-1.9.1": ("gt710", "1.9.1", "cu102"),
}
FROM_1_13 = [
    "tools/setup_helpers",
    "cmake/Modules",
    "torch/csrc/jit/codegen/fuser/codegen.cpp",
    "torch/csrc/jit/tensorexpr/cuda_codegen.cpp",
]
# It compiles for 3.5 where 3.0 is asked for, and labels the result 3.0.
NVCC = """#!/bin/bash
here=$(dirname "$(readlink -f "$0")")
[[ $1 == --version ]] && { "$here/nvcc-11.2" --version | sed 's/11\\.2/VERSION/g'; exit; }
[[ $* == *_30* ]] && export LABEL=30
exec "$here/nvcc-11.2" "${@//_30/_35}"
"""
FATBINARY = r"""#!/bin/bash
for word; do
    # Byte 48 of a cubin is its architecture, and octal 36 is 30.
    [[ $LABEL && $word == *kind=elf* ]] && printf '\36' | dd of="${word##*file=}" bs=1 seek=48 conv=notrunc status=none
done
exec "$0-11.2" "${@//sm=35/sm=${LABEL:-35}}"
"""


def pack_toolkit(folder, scratch, version, libraries, path):
    toolkit = scratch / version
    unpack = ["sh", folder / "served" / PACKED.runfile, f"--installpath={toolkit}"]
    subprocess.run(unpack, env={"PATH": "/usr/bin:/bin", "LD_LIBRARY_PATH": "/usr/lib/x86_64-linux-gnu"}, check=True)
    Path("/tmp/cuda-installer.log").unlink()
    for name, text in (("nvcc", NVCC.replace("VERSION", version)), ("fatbinary", FATBINARY)):
        (toolkit / "bin" / name).rename(toolkit / f"bin/{name}-11.2")
        (toolkit / "bin" / name).write_text(text)
        (toolkit / "bin" / name).chmod(0o755)
    major, minor = map(int, version.split("."))
    header = toolkit / "include/cuda.h"
    header.write_text(header.read_text().replace("CUDA_VERSION 11020", f"CUDA_VERSION {major * 1000 + minor * 10}"))
    if libraries:
        for library in (toolkit / "lib64").glob("*.so*"):
            library.unlink()
        for pattern in ("libcu[!d]*", "libcuda*", "libnv*"):
            for library in libraries.glob(f"lib/{pattern}"):
                (toolkit / "lib64" / library.name).unlink(missing_ok=True)
                shutil.copy(library, toolkit / "lib64", follow_symlinks=False)
    pack.pack_runfile(toolkit, path)
    shutil.rmtree(toolkit)


def commit(tree, repository):
    git = ["git", "-c", "user.name=rehearsal", "-c", "user.email=", "-C", tree]
    for words in (["init", "--quiet"], ["add", "--force", "."], ["commit", "--quiet", "--message", "Stand-in"]):
        subprocess.run([*git, *words], check=True)
    pinned = subprocess.check_output([*git, "rev-parse", "HEAD"], text=True).strip()
    subprocess.run(["git", "clone", "--quiet", "--bare", tree, repository], check=True)
    subprocess.run(["chown", "-R", stage.USER.pw_name, repository], check=True)
    return pinned


def commit_sources(folder, scratch, version, repositories):
    """Returns the commits, by the profile's names for them."""
    torch = next(packages(scratch / version, f"pytorch={version}=cpu_py38*").glob("lib/python*/site-packages/torch"))
    tree, audio = scratch / f"pytorch-{version}", scratch / f"audio-{version}"
    shutil.copytree(pack.HERE / "older_tree", tree)
    members = [f"pytorch-v1.13.1/{name}" for name in FROM_1_13]
    release = folder / "served" / PACKED.archive
    subprocess.run(["tar", "-xf", release, "--no-same-owner", "--strip-components=1", "-C", tree, *members], check=True)
    shutil.copytree(torch / "share/cmake/Caffe2", tree / "cmake", dirs_exist_ok=True)
    (tree / "torch/utils").mkdir()
    shutil.copy(torch / "utils/cpp_extension.py", tree / "torch/utils")
    audio.mkdir()
    (audio / "setup.py").touch()
    return {
        "commit": commit(tree, repositories / "pytorch.git"),
        "audio_commit": commit(audio, repositories / "audio.git"),
    }


def pack_once(folder):
    served, scratch = folder / "served", folder / "scratch"
    known = served / "older.json"
    if not known.exists():
        for stale in (scratch, served / "git"):
            shutil.rmtree(stale, ignore_errors=True)
        commits = {v: commit_sources(folder, scratch, v, served / "git" / v) for v in ("1.9.1", "1.10.2")}
        pack_toolkit(
            folder, scratch, "10.2", packages(scratch / "libraries", "cudatoolkit=10.2.89"), served / "10.2.run"
        )
        pack_toolkit(folder, scratch, "11.3", None, served / "11.3.run")
        cudnn = packages(scratch / "cudnn", "cudnn=7.6.5.32=h01f27c4_1")
        with tarfile.open(served / "cudnn-7.tgz", "w") as archive:
            archive.add(cudnn / "include", "cuda/include")
            archive.add(cudnn / "lib", "cuda/lib64")
        vision = PACKED.files["torchvision-0.14.1"]
        names = {
            "cuda-10.2": "10.2.run",
            "cuda-11.3": "11.3.run",
            "cudnn-7.6.5-cuda10.2": "cudnn-7.tgz",
            "cudnn-8.5.0-cuda11": PACKED.cudnn_archive,
            "torchvision-0.10.1": vision,
            "torchvision-0.11.3": vision,
        }
        files = {key: (name, pack.digest(served / name)) for key, name in names.items()}
        known.write_text(json.dumps({"commits": commits, "files": files}))
        shutil.rmtree(scratch)
    return json.loads(known.read_text())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("case", choices=CASES)
    parser.add_argument("--programs", type=Path, default=stage.ROOT / "build/bin")
    parser.add_argument("--fault", choices=stage.FAULTS, help="put a fault back, which must stop it before it compiles")
    arguments = parser.parse_args()
    folder = arguments.folder.resolve()
    stage.prepare(folder, arguments.programs)
    packed = pack_once(folder)

    machine, version, cuda = CASES[arguments.case]
    origin = stage.serve(folder / "served")
    files = {key: {"sha256": digest, "origins": f"{origin}/{name}"} for key, (name, digest) in packed["files"].items()}
    variables = {"pytorch_git": (folder / "served/git" / version).as_uri()}
    workspace = folder / arguments.case
    profiles = stage.profiles_for(workspace, {"files": files, "variables": variables}, arguments.fault)
    release = (stage.ROOT / f"profiles/pytorch/{version}.yaml").read_text().split("\nfiles:")[0]
    for name, pinned in packed["commits"][version].items():
        release = re.sub(rf" {name}: \w+", f" {name}: {pinned}", release)
    (profiles / "release.yaml").write_text(release)

    row = f"pytorch-{version}-{cuda}-source"
    status = stage.build(workspace, machine, row, "--profiles", profiles, "--until", "preflight")
    sys.exit(int(not stage.is_caught(arguments.fault, status, workspace)) if arguments.fault else status)


if __name__ == "__main__":
    main()
