"""Keeps a later "pip install" from replacing the framework in the environment that runs this script.

usage: protect.py REQUIREMENT...

A bare name is pinned to the version that is installed, which may differ from the release's own number.
"""

import json
import subprocess
import sys
from pathlib import Path


def main() -> None:
    listing = subprocess.check_output([sys.executable, "-m", "pip", "list", "--format=json"])
    installed = {package["name"].lower(): package["version"] for package in json.loads(listing)}
    pins = [f"{word}=={installed[word]}" if word in installed else word for word in sys.argv[1:]]
    constraints = Path(sys.prefix, "constraints.txt")
    constraints.write_text("".join(pin + "\n" for pin in pins))
    # A URL, because pip would split a path at its spaces.
    Path(sys.prefix, "pip.conf").write_text(f"[install]\nconstraint = {constraints.as_uri()}\n")


if __name__ == "__main__":
    main()
