"""What the benchmarks share: a build's record, and a configured workspace whose files can be compiled one by one."""

import csv
import json
import os
import re
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple


class Step(NamedTuple):
    output: str
    seconds: float
    peak_mib: int


def read_record(path):
    """The steps of a timings file, in the order in which they began."""
    rows = csv.DictReader((line for line in Path(path).read_text().splitlines() if line[0] != "#"), delimiter="\t")
    return [
        Step(row["output"], (int(row["end_ms"]) - int(row["start_ms"])) / 1000, int(row["peak_mib"]))
        for row in sorted(rows, key=lambda row: int(row["start_ms"]))
    ]


class Workspace:
    def __init__(self, root):
        self.root = Path(root).resolve()
        self.folder = self.root / "work/pytorch/build"
        steps = json.loads((self.root / "logs/plan.json").read_text())["steps"]
        self.environment = next(step["env"] for step in steps if step["id"] == "build")
        entries = json.loads((self.folder / "compile_commands.json").read_text())
        self.commands = {re.search(r" -o (\S+)", entry["command"]).group(1): entry for entry in entries}
        self.outputs = {self.in_tree(entry["file"]): output for output, entry in self.commands.items()}

    def in_tree(self, path):
        return os.path.relpath(path, self.folder.parent)

    def generate_headers(self):
        targets = [f"cmake_object_order_depends_target_torch_{name}" for name in ("cpu", "cuda", "python")]
        targets += [output for output in self.commands if output.endswith(".pch")]
        subprocess.run(
            ["ninja", *targets], cwd=self.folder, env=self.environment, check=True, stdout=subprocess.DEVNULL
        )

    def members_of(self, batch):
        """Its files, from the top of the tree."""
        text = Path(self.commands[batch]["file"]).read_text()
        return re.findall(r'#include "\.\./\.\./(.*)"', text)

    def launcher_in(self, scratch):
        """A launcher takes its limits from its own folder."""
        return shutil.copy(self.root / "state/governor/rekindle-launch", scratch)

    def start(self, output, target, launcher=""):
        """Compiles one object as the build would, but into `target` and without the compiler cache."""
        command = re.sub(r" -o \S+", f" -o {target}", self.commands[output]["command"])
        environment = {name: self.environment.get(name, "") for name in ("PATH", "MALLOC_CONF")}
        environment["LD_PRELOAD"] = self.environment.get("REKINDLE_ALLOCATOR", "")
        environment["TMPDIR"] = str(Path(target).parent)
        return subprocess.Popen(
            f"{launcher} {command}", shell=True, cwd=self.folder, env=environment, stderr=subprocess.DEVNULL
        )
