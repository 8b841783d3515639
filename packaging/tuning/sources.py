"""The files that a configured PyTorch compiles, and the names that each declares and uses."""

import json
import os
import re
import shlex
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import rules

COMMENT_OR_STRING = re.compile(r'R"(\w*)\(.*?\)\1"|//[^\n]*|/\*.*?\*/|\'(?:\\.|[^\\\'\n])\'|"(?:\\.|[^\\"\n])*"', re.S)


@dataclass
class Source:
    target: str
    path: str
    flags: tuple[str, ...]
    weight: float = 0
    # Those that no header declares, so that another file could mean something else by them.
    own_names: set[str] = field(default_factory=set)
    used_names: set[str] = field(default_factory=set)
    usings: set[str] = field(default_factory=set)
    steers_headers: bool = False

    @property
    def is_cuda(self) -> bool:
        return self.path.endswith(".cu")

    @property
    def level(self) -> str:
        """How it is optimised; empty for upstream's way."""
        for level, patterns in (("COLD", rules.COLD), ("SMALL", rules.SMALL)):
            if any(re.search(pattern, self.path) for pattern in patterns.get(self.target, [])):
                return level
        return ""

    def may_follow(self, earlier: "Source") -> bool:
        """Whether each still means what it means alone."""
        clashes = self.own_names & earlier.used_names or earlier.own_names & self.used_names
        return not clashes and all(self.is_used_to(using) for using in earlier.usings)

    def is_used_to(self, using: str) -> bool:
        changes_lookup = using.startswith("namespace ") or using.split("::")[-1] in self.used_names
        return using in self.usings or not changes_lookup


def read_text(source: Source, text: str) -> None:
    code = COMMENT_OR_STRING.sub(" ", text)
    weights = rules.WEIGHTS["cuda" if source.is_cuda else "c++"]
    source.weight = sum(weight * len(re.findall(pattern, code)) for pattern, weight in weights.items())
    source.used_names = set(re.findall(r"[A-Za-z_]\w*", re.sub(r"#\s*include.*", "", code)))
    before_last_include = code[: max(code.rfind("#include"), 0)]
    macros = re.findall(r"#\s*define\s+(\w+)", before_last_include)
    source.steers_headers = any(not re.fullmatch(rules.HARMLESS_MACROS, macro) for macro in macros)


def read_tag(source: Source, tag: dict[str, Any]) -> None:
    name, kind = tag["name"], tag["kind"]
    if tag.get("scopeKind", "namespace") != "namespace" and kind != "enumerator":
        return
    if kind == "using":
        source.usings.add(f"namespace {name}")
    elif kind == "name":
        source.usings.add(name)
    elif name.isupper() and kind in ("function", "prototype"):
        pass  # The call of a macro, such as TORCH_LIBRARY_IMPL.
    elif (
        source.is_cuda
        or kind not in ("function", "variable")
        or "__anon" in tag.get("scope", "")
        or tag.keys() & {"file", "template", "properties"}
    ):
        source.own_names.add(name)


def read_names(tree: Path, sources: list[Source]) -> None:
    by_path = {source.path: source for source in sources}
    for source in sources:
        read_text(source, (tree / source.path).read_text(errors="replace"))
    ctags = ["ctags", "--language-force=C++", "--output-format=json", "--kinds-C++=cefgpstuvANU", "--sort=no"]
    ctags += ["--fields=KsfZ", "--fields=+NF", "--fields-C++=+{template}{properties}", "--if0=yes", "-L", "-"]
    ctags += ["-D", "C10_LAUNCH_BOUNDS_1(a)=", "-D", "C10_LAUNCH_BOUNDS_2(a,b)=", "-D", "__launch_bounds__(...)="]
    # It warns of every using-directive.
    tags = subprocess.check_output(ctags, input="\n".join(by_path), cwd=tree, text=True, stderr=subprocess.DEVNULL)
    for line in tags.splitlines():
        tag = json.loads(line)
        read_tag(by_path[tag["path"]], tag)


def compiled_files(tree: Path) -> list[Source]:
    sources = []
    for entry in json.loads((tree / "build/compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        output = words[words.index("-o") + 1]
        target = re.findall(r"CMakeFiles/(.*?)\.dir/", output)[0]
        if target in rules.TARGETS and "cmake_pch" not in output:
            flags = tuple(word for word in words if word not in (output, entry["file"]))
            sources.append(Source(target, os.path.relpath(entry["file"], tree), flags))
    return sorted(sources, key=lambda source: (source.target, source.path))
