"""A workspace's configured PyTorch tree, in which batches can be tried."""

import hashlib
import json
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

import rules


class Tree:
    def __init__(self, workspace: Path) -> None:
        self.top = workspace.resolve() / "work/pytorch"
        self.build = self.top / "build"
        steps = json.loads((workspace / "logs/plan.json").read_text())["steps"]
        self.environment: dict[str, str] = next(step["env"] for step in steps if step["id"] == "configure")
        self.commands: dict[Path, str] = {}
        facts = next(self.build.glob("CMakeFiles/*/CMakeCXXCompiler.cmake")).read_text()
        self.compiler: str = re.findall(r'CMAKE_CXX_COMPILER_ID "(\w+)"', facts)[0]

    def run(self, command: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            command, shell=True, cwd=self.build, env=self.environment, capture_output=True, text=True, errors="replace"
        )

    def make(self, *targets: str) -> None:
        ran = self.run(shlex.join(["ninja", *targets]))
        if ran.returncode != 0:
            sys.exit(ran.stdout + ran.stderr)

    def configure(self, lists: str) -> None:
        """Also makes the headers that the files need."""
        (self.top.parent / "batches.cmake").write_text(lists)
        self.make("build.ninja")
        entries = json.loads((self.build / "compile_commands.json").read_text())
        self.commands = {Path(entry["file"]).resolve(): entry["command"] for entry in entries}
        everything = "\n".join(self.commands.values())
        targets = [
            f"cmake_object_order_depends_target_{name}" for name in rules.TARGETS if f"/{name}.dir/" in everything
        ]
        targets += re.findall(r" -o (\S+\.pch) ", everything)
        self.make(*targets)

    def unit_of(self, paths: list[str]) -> Path:
        return self.top / paths[0] if len(paths) == 1 else self.build / "batches" / paths[0].replace("/", "-")

    def errors_in(self, unit: Path) -> str:
        """What the compiler's front end says against it; nothing if it is sound, or was in an earlier run."""
        passed = self.build / "sound" / hashlib.sha256(self.commands[unit].encode() + unit.read_bytes()).hexdigest()
        if passed.exists():
            return ""
        with tempfile.TemporaryDirectory() as scratch:
            command = re.sub(r" -o \S+", f" -o {scratch}/out.o", self.commands[unit]) + " -w"
            if unit.suffix == ".cu":
                # nvcc cannot stop after its front end, but it can say how it would start it.
                steps = (
                    self.run(f"{command} --dryrun --keep --keep-dir {scratch}").stderr.replace("#$ ", "").splitlines()
                )
                front_end = next(step for step in steps if step.startswith("cudafe++"))
                preprocessor = next(step for step in steps if step.endswith('.cpp4.ii" '))
                command = f"{preprocessor} && {front_end.replace(' ', ' --gen_module_id_file ', 1)}"
            else:
                command += " -fsyntax-only -fdiagnostics-color=never"
            ran = self.run(command)
        if ran.returncode != 0:
            return ran.stderr or f"exit status {ran.returncode}"
        passed.parent.mkdir(exist_ok=True)
        passed.touch()
        return ""
