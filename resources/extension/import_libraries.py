"""Makes an import library for each of PyTorch's DLLs; its old Windows packages came without them.

usage: import_libraries.py PYTHON OUTPUT_FOLDER

It needs pefile, and MSVC's lib on PATH.
"""

import subprocess
import sys
from pathlib import Path

import pefile

WANTED = {"aten", "th", "thc", "caffe2", "caffe2_gpu"}
EXECUTABLE = 0x20000000


def definition_of(dll: Path) -> str:
    image = pefile.PE(str(dll), fast_load=True, max_symbol_exports=0x10000)
    image.parse_data_directories([pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_EXPORT"]])
    lines = ['LIBRARY "{}"'.format(dll.name), "EXPORTS"]
    for symbol in image.DIRECTORY_ENTRY_EXPORT.symbols:
        if symbol.name:
            is_code = symbol.forwarder or image.get_section_by_rva(symbol.address).Characteristics & EXECUTABLE
            lines.append(symbol.name.decode() + ("" if is_code else " DATA"))
    return "\n".join(lines) + "\n"


def make_library(dll: Path, output: Path, librarian: str = "lib") -> None:
    output.mkdir(parents=True, exist_ok=True)
    (output / (dll.stem + ".def")).write_text(definition_of(dll))
    flags = ["/machine:x64", "/def:{}.def".format(dll.stem), "/out:{}.lib".format(dll.stem)]
    subprocess.check_call([librarian, *flags], cwd=str(output))


def main() -> None:
    ask = "import os, torch; print(os.path.dirname(torch.__file__))"
    package = Path(subprocess.check_output([sys.argv[1], "-c", ask], text=True).strip())
    dlls = [path for path in (package / "lib").glob("*.dll") if path.stem.lower() in WANTED]
    if not dlls:
        sys.exit("error: {} holds none of ATen.dll, TH.dll and THC.dll".format(package / "lib"))
    for dll in dlls:
        make_library(dll, Path(sys.argv[2]))


if __name__ == "__main__":
    main()
