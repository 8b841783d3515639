"""Runs a command in the environment of the newest MSVC toolset that a CUDA toolkit accepts.

usage: with_msvc.py NEWEST_TOOLSET COMMAND...

This has been run against a stand-in for Visual Studio only.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Dict, List, Tuple


def series(version: str) -> Tuple[int, ...]:
    return tuple(int(part) for part in version.split(".")[:2])


def installations() -> List[Path]:
    vswhere = Path(os.environ.get("ProgramFiles(x86)", ""), "Microsoft Visual Studio/Installer/vswhere.exe")  # noqa: SIM112
    if not vswhere.exists():
        return []
    # Without "-products *" it would miss the Build Tools, which have no IDE.
    listing = subprocess.check_output([str(vswhere), "-products", "*", "-format", "json", "-utf8"])
    return [Path(entry["installationPath"]) for entry in json.loads(listing.decode("utf-8-sig"))]


def choose(studios: List[Path], newest: str) -> Tuple[str, Path]:
    found = [(folder.name, studio) for studio in studios for folder in studio.glob("VC/Tools/MSVC/14.*")]
    fitting = [toolset for toolset in found if series(toolset[0]) <= series(newest)]
    if not fitting:
        sys.exit(
            "error: this CUDA needs the MSVC toolset {} or older, and this computer has {}. Add one with the Visual "
            "Studio Installer.".format(newest, ", ".join(name for name, _ in found) or "none")
        )
    return max(fitting, key=lambda toolset: series(toolset[0]))


def environment_of(toolset: str, studio: Path) -> Dict[str, str]:
    script = studio / "VC/Auxiliary/Build/vcvarsall.bat"
    # With /u, cmd prints in UTF-16 and not in a code page. The path goes through a variable, to stay one word.
    line = 'cmd /d /u /s /c ""%VCVARSALL%" x64 -vcvars_ver={} >nul && set"'.format(".".join(toolset.split(".")[:2]))
    listing = subprocess.check_output(line, env={**os.environ, "VCVARSALL": str(script)}).decode("utf-16-le")
    pairs = (entry.partition("=") for entry in listing.splitlines())
    return {name.upper(): value for name, _, value in pairs if name and value}


def main() -> int:
    toolset, studio = choose(installations(), sys.argv[1])
    print("MSVC", toolset, "in", studio, flush=True)
    # PyTorch refuses an active toolset without the first. The second asks for messages in English.
    environment = {**environment_of(toolset, studio), "DISTUTILS_USE_SDK": "1", "VSLANG": "1033"}
    program = shutil.which(sys.argv[2], path=environment["PATH"]) or sys.argv[2]
    return subprocess.call([program, *sys.argv[3:]], env=environment)


if __name__ == "__main__":
    sys.exit(main())
