"""A small copy of a workspace's environment that runs on a newer card, whose computer has CUDA 13.

The PTX is taken out of the libraries, to be assembled there. The old CUDA's runtime and NVRTC come along. Its other
libraries have no code for such a card, so each becomes a library of the same name that passes its calls on.
"""

import ctypes
import hashlib
import mmap
import re
import shutil
import struct
import subprocess
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
LEFT_BEHIND = [
    "__pycache__",
    "*.a",
    "*.h",
    "*.cuh",
    "*.pyi",
    "config-3*",
    "ensurepip",
    "idlelib",
    "pip",
    "test",
    "tests",
    "video_reader.so",
]
# Where each library's calls go. A call to one with no successor ends the process.
SUCCESSORS = {
    "libcublas": "libcublas.so.13",
    "libcublasLt": "libcublasLt.so.13",
    "libcufft": "libcufft.so.12",
    "libcusolver": "libcusolver.so.12",
    "libcusparse": "libcusparse.so.12",
    "libcurand": "",
    "libcudnn": "",
    "libnccl": "",
    "libnvjpeg": "",
}
# PyTorch asks even when cuDNN is off. The stand-in gives the real library's answers.
VERSION_CALLS = ["cudnnGetVersion", "cudnnGetCudartVersion"]
# MKL opens these by name. They serve any processor.
OPENED_BY_MKL = ["libmkl_def.so.1", "libmkl_vml_def.so.1"]
# For a card that reports 3.5, PyTorch asks NVRTC for machine code, which this one cannot run.
PTX_FOR_MACHINE_CODE = {"nvrtcGetCUBIN": "nvrtcGetPTX", "nvrtcGetCUBINSize": "nvrtcGetPTXSize"}
FAT_BINARY = struct.Struct("<IHHQ")
FAT_BINARY_MAGIC = 0xBA55ED50

FORWARDER = r"""
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
static void *successor;
__attribute__((constructor(101))) static void load(void) {
    if (*SUCCESSOR && !(successor = dlopen(SUCCESSOR, RTLD_LAZY))) { fprintf(stderr, "%s\n", dlerror()); abort(); }
}
#define FORWARD(name, to) \
    static void lacks_##name(void) { fputs("No stand-in has " #name "\n", stderr); abort(); } \
    __attribute__((used)) static void *slot_##name; \
    __attribute__((constructor(102))) static void find_##name(void) { \
        slot_##name = (successor ? dlsym(successor, #to) : 0) ?: lacks_##name; } \
    __asm__(".text; .globl " #name "; .type " #name ", @function; " #name ": jmp *slot_" #name "(%rip)");
"""


def output_of(*command, **more):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **more).stdout


def write_forwarder(library, into, successor, renamed=None):
    exported = re.findall(r" T ([a-z]\w+)(?:@@(\S+))?", output_of("nm", "-D", "--defined-only", library))
    answers = {name: getattr(ctypes.CDLL(library), name)() for name, _ in exported if name in VERSION_CALLS}
    passed_on = [name for name, _ in exported if name not in answers]
    source = FORWARDER + "".join(f"FORWARD({name}, {(renamed or {}).get(name, name)})\n" for name in passed_on)
    source += "".join(f"unsigned long {name}(void) {{ return {value}; }}\n" for name, value in answers.items())
    with tempfile.NamedTemporaryFile("w") as versions:
        print(exported[0][1], "{ global: *; };", file=versions, flush=True)
        flags = [f'-DSUCCESSOR="{successor}"', f"-Wl,-soname,{library.name},--version-script={versions.name}"]
        output_of("gcc", "-shared", "-fPIC", "-xc", "-", *flags, "-o", into / library.name, input=source)


def fat_binaries_in(library):
    section = re.search(r"\.nv_fatbin +\w+ +\w+ +(\w+) +(\w+)", output_of("readelf", "-SW", library))
    if not section:
        return
    start, size = (int(number, 16) for number in section.groups())
    with library.open("r+b") as file, mmap.mmap(file.fileno(), 0) as content:
        end = start + size
        while (start := content.find(struct.pack("<I", FAT_BINARY_MAGIC), start, end)) >= 0:
            stop = start + FAT_BINARY.size + FAT_BINARY.unpack_from(content, start)[3]
            yield content, start, stop
            start = stop


def extracted_ptx(fat_binary, cuobjdump, code):
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "part.fatbin").write_bytes(fat_binary)
        output_of(cuobjdump, "-xptx", "all", "part.fatbin", cwd=scratch)
        found = list(Path(scratch).glob("*.ptx"))
        if len(found) != 1:
            raise SystemExit("Each part must hold one PTX: build with architectures=3.5+PTX.")
        name = hashlib.sha256(found[0].read_bytes()).hexdigest()[:16]
        shutil.move(found[0], code / f"{name}.ptx")
    return name


def take_out_ptx(library, work, code):
    rewritten = []
    if (work / "assembly/originals" / library.name).exists():
        script = [work / "toolchain/bin/python", "-B", HERE / "rewritten_ptx.py"]
        rewritten = output_of(*script, work / "assembly", library.name, code).split()
    for index, (content, start, stop) in enumerate(fat_binaries_in(library)):
        name = rewritten[index] if rewritten else extracted_ptx(content[start:stop], work / "cuda/bin/cuobjdump", code)
        start += FAT_BINARY.size
        content[start:stop] = name.encode().ljust(stop - start, b"\0")


def stem_of(name):
    return name.partition(".")[0]


def libraries_needed(binaries, folder):
    """Those of FOLDER that BINARIES load, short of what only the replaced ones load."""
    names, waiting = set(), list(binaries)
    while waiting:
        for name in re.findall(r"\(NEEDED\).*\[(.*)\]", output_of("readelf", "-d", waiting.pop())):
            if name not in names and (folder / name).exists():
                names.add(name)
                if stem_of(name) not in SUCCESSORS:
                    waiting.append(folder / name)
    return names


def bring_nvrtc(library, into):
    real = Path(shutil.copy(library.resolve(), into))
    # It opens them by a name with or without the version.
    for builtins in library.parent.glob("libnvrtc-builtins.so*"):
        shutil.copy(builtins, into, follow_symlinks=False)
    write_forwarder(library, into, real.name, PTX_FOR_MACHINE_CODE)


def make(workspace, copy, code):
    env, lib = workspace / "env", copy / "lib"
    python = (env / "bin/python").resolve()
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(env / "lib" / python.name, lib / python.name, ignore=shutil.ignore_patterns(*LEFT_BEHIND))
    (copy / "bin").mkdir()
    shutil.copy(python, copy / "bin/python")

    binaries = [copy / "bin/python", *lib.rglob("*.so")]
    for binary in binaries:
        take_out_ptx(binary, workspace / "work", code)
    needed = libraries_needed(binaries, env / "lib")
    first_names = {}
    for name in sorted(needed | {name for name in OPENED_BY_MKL if (env / "lib" / name).exists()}):
        if stem_of(name) in SUCCESSORS:
            write_forwarder(env / "lib" / name, lib, SUCCESSORS[stem_of(name)])
        elif stem_of(name) == "libnvrtc":
            bring_nvrtc(env / "lib" / name, lib)
        else:
            # The BLAS goes by several names.
            first = first_names.setdefault((env / "lib" / name).resolve(), name)
            shutil.copy(env / "lib" / name, lib) if first == name else (lib / name).symlink_to(first)

    # 1.13 calls cuBLASLt, and counts on cuBLAS to load it.
    for library in env.glob("lib/libcublasLt.so.11"):
        write_forwarder(library, lib, SUCCESSORS["libcublasLt"])

    runtime = next(name for name in needed if stem_of(name) == "libcudart")
    flags = [f'-DRUNTIME="{runtime}"', "-Wl,--no-as-needed", *lib.glob("libcublasLt.so.*")]
    output_of("gcc", "-shared", "-fPIC", HERE / "newer_card.c", *flags, "-o", lib / "newer_card.so")

    site = lib / python.name / "site-packages"
    shutil.copy(HERE.parents[1] / "resources/build/cudnn_off.py", site)
    (site / "cudnn_off.pth").write_text("import cudnn_off\n")
