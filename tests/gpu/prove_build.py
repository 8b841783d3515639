"""Puts a PyTorch that Rekindle compiled for 3.5+PTX, or rewrote for 3.0, through prove.py on a newer card with CUDA 13.

Each WORKSPACE is packed into FOLDER. Where there is a card, all that FOLDER holds is then proved once for each
capability that the card is to report: an old one makes PyTorch take its branches for old cards. So FOLDER can be
packed on one computer and proved on another. The results go to FOLDER/results, and further flags to the sweep.
"""

import argparse
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import travelling_copy
from travelling_copy import HERE, output_of


def capability_of_card():
    return output_of("nvidia-smi", "--query-gpu=compute_cap", "--format=csv,noheader").split()[0]


def assemble(code, capability):
    number = capability.replace(".", "")

    def one(ptx):
        cubin, unfinished = ptx.with_suffix(".cubin"), ptx.with_suffix(".unfinished")
        output_of("ptxas", f"-arch=sm_{number}", "--split-compile=0", "--disable-warnings", ptx, "-o", cubin)
        output_of("fatbinary", "-64", f"--create={unfinished}", f"--image3=kind=elf,sm={number},file={cubin}")
        unfinished.rename(ptx.with_suffix(".fatbin"))
        cubin.unlink()

    waiting = [ptx for ptx in code.glob("*.ptx") if not ptx.with_suffix(".fatbin").exists()]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(one, sorted(waiting, key=os.path.getsize, reverse=True)))


def environment_of(copy, libraries, reported):
    folder = copy.parents[1]
    return {
        "PATH": os.environ["PATH"],
        "HOME": str(folder),
        "LD_LIBRARY_PATH": f"{copy}/lib:{libraries}:{os.environ.get('LD_LIBRARY_PATH', '')}",
        "LD_PRELOAD": f"{copy}/lib/newer_card.so",
        "ASSEMBLED_CODE": str(folder / "code"),
        # With CUDA 11.2's headers, nvFuser divides by zero from capability 9.0 on.
        **({"REPORTED_CAPABILITY": reported} if reported != "own" else {"PYTORCH_JIT_USE_NNC_NOT_NVFUSER": "1"}),
    }


def is_proved(copy, libraries, reported, sweep_flags):
    python, environment = copy / "bin/python", environment_of(copy, libraries, reported)
    seen = output_of(python, "-c", "import torch; print(*torch.cuda.get_device_capability(), sep='.')", env=environment)
    print(f"== {copy.name}, on a card that reports {seen.strip()}", flush=True)
    results = copy.parents[1] / "results" / f"{copy.name}-{reported}"
    status = subprocess.run([python, HERE / "prove.py", results, *sweep_flags], env=environment).returncode
    return status == 0 and reported in ("own", seen.strip())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("workspaces", metavar="workspace", type=Path, nargs="*")
    parser.add_argument(
        "--libraries", default="/usr/local/cuda/lib64", help="the folder of CUDA 13's cuBLAS and its kin"
    )
    parser.add_argument("--reported", nargs="+", default=["3.5", "own"], help="the capabilities to report")
    flags, sweep_flags = parser.parse_known_args()
    folder = flags.folder.resolve()
    (folder / "code").mkdir(parents=True, exist_ok=True)
    for workspace in flags.workspaces:
        travelling_copy.make(workspace.resolve(), folder / "builds" / workspace.name, folder / "code")
    if not shutil.which("nvidia-smi"):
        sys.exit(f"There is no card here. Take {folder} to one, and run this with no workspace.")

    assemble(folder / "code", capability_of_card())
    copies = sorted((folder / "builds").iterdir())
    proved = [is_proved(copy, flags.libraries, reported, sweep_flags) for reported in flags.reported for copy in copies]
    sys.exit(int(not (proved and all(proved))))


if __name__ == "__main__":
    main()
