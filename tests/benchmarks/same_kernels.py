"""Checks, for a seeded sample of batches, that each holds the same kernels as its files do when compiled alone.

WORKSPACE holds the tuned row, compiled for 3.5, with its build tree. The files get their batch's own flags.
"""

import argparse
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from reference_build import Workspace


def kernels_in(listing):
    names = "\n".join(re.findall(r"(?:\.entry|Function) (\w+)[(:]", listing))
    readable = subprocess.check_output(["c++filt", "--no-recurse-limit"], input=names, text=True)
    # nvcc names a namespace for static functions after the file that it compiles.
    return set(re.sub(r"_INTERNAL_\w+::", "", readable).splitlines())


def kernels_alone(workspace, batch, member):
    flags = workspace.commands[batch]["command"].split(" -c ")[0]
    flags = re.sub(r" -gencode \S+", "", flags) + " -arch=compute_35"
    with tempfile.NamedTemporaryFile("r") as ptx:
        command = f"{flags} -w --ptx ../{member} -o {ptx.name}"
        subprocess.run(command, shell=True, cwd=workspace.folder, env=workspace.environment, check=True)
        return kernels_in(Path(ptx.name).read_text())


def is_same(workspace, batch):
    dump = [workspace.root / "work/cuda/bin/cuobjdump", "-res-usage", workspace.folder / batch]
    together = kernels_in(subprocess.check_output(dump, text=True))
    members = workspace.members_of(batch)
    alone = set().union(*(kernels_alone(workspace, batch, member) for member in members))
    print(
        f"{Path(batch).name}: {len(together)} kernels, and {len(alone)} from its {len(members)} files alone", flush=True
    )
    for kernel in sorted(together ^ alone):
        print("  only", "in the batch:" if kernel in together else "alone:", kernel)
    return bool(together) and together == alone


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workspace", type=Workspace)
    parser.add_argument("--batches", type=int, default=4)
    parser.add_argument("--seed", type=int, default=1)
    flags = parser.parse_args()
    batches = sorted(output for output in flags.workspace.commands if re.search(r"/batches/.*\.cu\.o$", output))
    sample = random.Random(flags.seed).sample(batches, flags.batches)
    sys.exit(int(not all([is_same(flags.workspace, batch) for batch in sample])))


if __name__ == "__main__":
    main()
