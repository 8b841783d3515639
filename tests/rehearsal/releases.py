"""The rows that can be rehearsed, and how each twin's source tree becomes one like the makers' release archive."""

import base64
import json
import shutil
import subprocess
from collections.abc import Callable
from typing import NamedTuple

import stage

# Debian's fmt and cpuinfo are not the versions that 1.13.1 holds, so these two files stay patched for them.
STAY_PATCHED = ("torch/csrc/Exceptions.cpp", "aten/src/ATen/native/mkldnn/Utils.h")

# No package holds the sources of these two.
CPUINFO = """add_library(cpuinfo SHARED IMPORTED GLOBAL)
set_target_properties(cpuinfo PROPERTIES IMPORTED_LOCATION ${CMAKE_CURRENT_SOURCE_DIR}/libcpuinfo.so.0
  INTERFACE_INCLUDE_DIRECTORIES ${CMAKE_CURRENT_SOURCE_DIR}/include)
install(FILES libcpuinfo.so.0 DESTINATION lib)
"""
FOXI = "add_library(foxi_loader INTERFACE IMPORTED GLOBAL)\n"


def packages(prefix, *names):
    create = ["micromamba", "create", "--quiet", "--yes", "--no-rc", "--no-deps", "--override-channels"]
    subprocess.run([*create, "--channel", "conda-forge", "--prefix", prefix, *names], check=True)
    return prefix


def unpack_over(archive, folder):
    subprocess.run(["tar", "-xf", archive, "--strip-components=1", "-C", folder], check=True)


def stand_in_for_the_rest(third_party, *missing):
    for folder in [*third_party.iterdir(), *(third_party / name for name in missing)]:
        if not folder.is_file() and not (folder / "CMakeLists.txt").exists():
            folder.mkdir(parents=True, exist_ok=True)
            (folder / "CMakeLists.txt").write_text('message(FATAL_ERROR "The rehearsal lacks this submodule.")\n')


def make_tree_1_13(twin):
    work = twin / "work"
    tree, third_party = work / "pytorch", work / "pytorch/third_party"
    originals = tree / ".rekindle-originals.json"
    for name, content in json.loads(originals.read_text()).items():
        if name not in STAY_PATCHED:
            (tree / name).write_bytes(base64.b64decode(content))
    for file in (originals, tree / ".gitmodules"):
        file.unlink()

    fetch = 'source "$1"; debian_download "$2" deb-src "bookworm main" source --download-only --tar-only fp16 psimd'
    subprocess.run(["bash", "-ec", fetch, "bash", stage.ROOT / "packaging/setup.sh", twin / "apt"], check=True)
    for name in ("FP16", "psimd"):
        unpack_over(next(twin.glob(f"apt/{name.lower()}_*.orig.*")), third_party / name)
    (third_party / "flatbuffers/include/flatbuffers").unlink()
    shutil.copytree(work / "toolchain/include/flatbuffers", third_party / "flatbuffers/include/flatbuffers")
    (third_party / "cpuinfo/include").mkdir()
    shutil.copy(work / "libraries/include/cpuinfo.h", third_party / "cpuinfo/include")
    shutil.copy(work / "libraries/lib/libcpuinfo.so.0", third_party / "cpuinfo")
    (third_party / "cpuinfo/CMakeLists.txt").write_text(CPUINFO)
    (third_party / "foxi/CMakeLists.txt").write_text(FOXI)
    stand_in_for_the_rest(third_party, "fbgemm/third_party/asmjit")


def make_tree_2_6(twin):
    work = twin / "work"
    tree, third_party = work / "pytorch", work / "pytorch/third_party"
    # Debian's archive again, which undoes the patches.
    unpack_over(twin.parent / "home/downloads/099a9601bc40d67656e75735c44abedb0fbe92d08817852ab7472eebb7e6ddff", tree)
    (tree / ".rekindle-originals.json").unlink()
    for name in ("flatbuffers", "nlohmann"):
        shutil.copytree(work / "toolchain/include" / name, third_party / name / "include" / name)
    # With these headers the build takes other code for NVTX than the twin does. CUDA 11.8's lack the one for C++.
    nvtx = packages(twin / "nvtx", "cuda-nvtx-dev=12.9.79")
    shutil.copytree(nvtx / "targets/x86_64-linux/include/nvtx3", third_party / "NVTX/c/include/nvtx3")
    stand_in_for_the_rest(third_party, "gloo", "cutlass", "fbgemm", "fbgemm/third_party/asmjit")


class Release(NamedTuple):
    row: str
    # The toolkit, cuDNN and PyTorch, in that order, and then the companions: by the profiles' names for them.
    files: dict[str, str]
    # The digests of those that Debian has as the makers do.
    companions: dict[str, str]
    make_tree: Callable

    @property
    def runfile(self):
        return list(self.files.values())[0]

    @property
    def cudnn_archive(self):
        return list(self.files.values())[1]

    @property
    def archive(self):
        return list(self.files.values())[2]


RELEASES = {
    "1.13.1": Release(
        "pytorch-1.13.1-cu112-source",
        {
            "cuda-11.2": "cuda_11.2.2_460.32.03_linux.run",
            "cudnn-8.4.1-cuda11": "cudnn-linux-x86_64-8.4.1.50_cuda11.6-archive.tar.xz",
            "pytorch-1.13.1": "pytorch-v1.13.1.tar.gz",
            "torchvision-0.14.1": "vision-0.14.1.tar.gz",
        },
        {"torchvision-0.14.1": "ced67e1cf1f97e168cdf271851a4d0b6d382ab7936e7bcbb39aaa87239c324b6"},
        make_tree_1_13,
    ),
    "2.6.0": Release(
        "pytorch-2.6.0-cu118-source",
        {
            "cuda-11.8": "cuda_11.8.0_520.61.05_linux.run",
            "cudnn-8.7.0-cuda11": "cudnn-linux-x86_64-8.7.0.84_cuda11-archive.tar.xz",
            "pytorch-2.6.0": "pytorch-v2.6.0.tar.gz",
            "torchvision-0.21.0": "vision-0.21.0.tar.gz",
            "torchaudio-2.6.0": "audio-2.6.0.tar.gz",
        },
        {
            "torchvision-0.21.0": "0a4a967bbb7f9810f792cd0289a07fb98c8fb5d1303fae8b63e3a6b05d720058",
            "torchaudio-2.6.0": "3335d8fcf58c26acf3c628d751103b59226e01c91847ce56efb2a4e7ae8351ef",
        },
        make_tree_2_6,
    ),
}
