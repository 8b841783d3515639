"""Takes bfloat16 and the complex types out of the type lists of PyTorch's CUDA kernels.

usage: drop_types.py FOLDER

nvcc compiles a kernel once for each type in its AT_DISPATCH macro. Running this again changes nothing more.
"""

import os
import re
import sys
from pathlib import Path
from typing import Match

# What is needed to make such a tensor on the card, take its FFT, scale it, take its size and bring it back.
WHOLE_FILES = {"Copy.cu", "CUDAScalar.cu", "FillKernel.cu", "SpectralOps.cu", "UnaryComplexKernels.cu"}
WHOLE_FILES |= {"AbsKernel.cu", "BinaryMulKernel.cu"}
FAMILY = r"AT_DISPATCH_(ALL|FLOATING)(?:_AND_COMPLEX)?_TYPES(?:_AND_COMPLEX)?"
ARGUMENT = r"[\s\\]*([\w:]+)[\s\\]*,"
DROPPED = re.compile(r"(BFloat16|Complex(Half|Float|Double))$")


def shortened(macro: Match[str]) -> str:
    family, *extra_types = macro.groups()
    kept = [name for name in extra_types if not DROPPED.search(name)]
    suffix = ["", "_AND", "_AND2", "_AND3", "_AND4"][len(kept)]
    return "AT_DISPATCH_{}_TYPES{}({}".format(family, suffix, "".join(name + ", " for name in kept).rstrip())


def drop_types(source: str) -> str:
    for count, suffix in enumerate(["", "_AND1?", "_AND2", "_AND3", "_AND4"]):
        source = re.sub(FAMILY + suffix + r"\(" + ARGUMENT * count, shortened, source)
    return source


def main() -> None:
    for path in sorted(Path(sys.argv[1]).rglob("*.cu*")):
        if path.suffix not in {".cu", ".cuh"} or path.name in WHOLE_FILES:
            continue
        source = path.read_text()
        if drop_types(source) != source:
            replacement = path.with_suffix(".new")
            replacement.write_text(drop_types(source))
            os.replace(replacement, path)
            print("shortened the type lists of", path.name)


if __name__ == "__main__":
    main()
