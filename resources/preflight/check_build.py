"""Proves, on a configured PyTorch tree, what its build would otherwise show only at its end.

usage: check_build.py TREE OWN_FOLDER...

Each fault is a line that starts with "preflight: ".
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Dict, Iterator, List, Tuple

Commands = Dict[str, List[str]]

# Some of them are absent, by the release and the device. Each links only to those before it.
LAST_LINKS = "c10 c10_cuda torch_cpu torch_cuda torch shm".split()
PATH_IN_WORD = re.compile(r"(?:^|^-[IL]|[=,:])(/[^,:]+)")
# The driver's own library is the system's by nature.
DRIVER = re.compile(r"/lib(cuda|nvidia-ml)\.so")


def read_commands(build: Path) -> Commands:
    """By output, the compile and link commands, without the shell's parts around them."""
    edges = json.loads(subprocess.check_output(["ninja", "-C", str(build), "-t", "compdb", "-x"]))
    commands = {}
    for edge in edges:
        for part in edge["command"].split(" && "):
            if " -o " + edge["output"] in part:
                commands[edge["output"]] = shlex.split(part) if "'" in part or '"' in part else part.split()
    return commands


def foreign_paths(commands: Commands, own: List[str]) -> Iterator[str]:
    first_user: Dict[str, str] = {}
    for output, words in commands.items():
        for word in words:
            first_user.setdefault(word, output)
    paths = {path: output for word, output in first_user.items() for path in PATH_IN_WORD.findall(word)}
    folders = tuple(os.path.join(form(folder), "") for folder in own for form in (os.path.abspath, os.path.realpath))
    for path, output in sorted(paths.items()):
        if not (os.path.normpath(path) + "/").startswith(folders) and os.path.exists(path) and not DRIVER.search(path):
            yield f"CMake chose {path} for {output}, and that is not the workspace's own."


def run(words: List[str], folder: Path) -> Tuple[bool, str]:
    ran = subprocess.run(words, cwd=str(folder), stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    return ran.returncode == 0, ran.stdout.decode(errors="replace")


def with_stand_ins(command: List[str], build: Path, mirror: Path, *objects: str) -> List[str]:
    """The same link in the mirror folder, without whatever has not been compiled yet."""
    words: List[str] = []
    for word in command:
        word = word.replace(str(build), str(mirror))
        file = word.split(",")[-1]
        is_input = re.search(r"\.(o|a|so)$", file) and "-soname" not in word and words[-1:] != ["-o"]
        if not is_input or (mirror / file).exists():
            # The real objects call into every library that is named, and these do not.
            words.append(word.replace("--as-needed", "--no-as-needed"))
    start = words.index("-o")
    return [*words[:start], "-Wl,--no-as-needed", *objects, *words[start:]]


def link_faults(commands: Commands, build: Path, mirror: Path) -> Iterator[str]:
    outputs = [f"lib/lib{name}.so" for name in LAST_LINKS] + ["bin/torch_shm_manager"]
    (mirror / "main.cpp").write_text("int main() {}\n")
    (mirror / "empty.cpp").write_text("")
    if outputs[-1] not in commands:
        yield f"The build does not make {outputs[-1]}."
    for output in filter(commands.__contains__, outputs):
        source = "main.cpp" if output == outputs[-1] else "empty.cpp"
        linked, said = run(with_stand_ins(commands[output], build, mirror, source), mirror)
        missing = sorted(set(re.findall(r"(\S+), needed by \S+, not found", said)))
        if missing:
            yield f"The linker would not find {', '.join(missing)} for {output}: no -rpath-link leads there."
        elif not linked:
            yield f"{output} would not link:\n{said}"
            return


def blas_faults(commands: Commands, tree: Path, mirror: Path) -> Iterator[str]:
    headers = [path for path in (tree / "aten/src", tree / "build/aten/src") if (path / "ATen/Config.h").exists()]
    # Releases before 1.9 have no such switch.
    if not headers or "AT_BLAS_USE_CBLAS_DOT" not in (headers[0] / "ATen/Config.h").read_text():
        return
    source = str(Path(__file__).resolve().with_name("trial_blas.cpp"))
    link = with_stand_ins(commands["lib/libtorch_cpu.so"], tree / "build", mirror, f"-I{headers[0]}", source)
    link = [word for word in link if word != "-shared" and "-soname" not in word]
    link[link.index("-o") + 1] = "bin/trial_blas"
    # CMake gives no run path for the folders of LDFLAGS. The wheel gets its libraries in another way.
    linked, said = run(link + [f"-Wl,-rpath,{word[2:]}" for word in link if word.startswith("-L")], mirror)
    if not linked:
        yield f"bin/trial_blas would not link:\n{said}"
        return
    right, said = run([str(mirror / "bin/trial_blas")], mirror)
    if not right:
        yield f"Complex dot products on the CPU would be wrong. {said}"


def main() -> None:
    tree = Path(sys.argv[1])
    mirror = Path(__file__).resolve().with_name("links")
    shutil.rmtree(str(mirror), ignore_errors=True)
    for folder in ("lib", "bin"):
        (mirror / folder).mkdir(parents=True)
    commands = read_commands(tree / "build")
    faults = [
        *foreign_paths(commands, sys.argv[2:]),
        *link_faults(commands, tree / "build", mirror),
        *blas_faults(commands, tree, mirror),
    ]
    for fault in faults:
        print("preflight:", fault)
    if not faults:
        print(f"{len(commands)} commands use only the workspace's files, and the last links work.")
    sys.exit(1 if faults else 0)


if __name__ == "__main__":
    main()
