"""Times an elementwise kernel on a card, with upstream's loops and with the shorter ones of our patches.

usage: kernel_loops.py FOLDER WORKSPACE      adds both kernels to a FOLDER that tests/gpu/prove_build.py packed
       kernel_loops.py FOLDER LIBRARIES      where there is a card, runs them; LIBRARIES is as for prove_build.py
"""

import ctypes
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "tests/gpu"))
HEADERS = ["aten/src/ATen/native/cuda/CUDALoops.cuh", "aten/src/ATen/cuda/detail/OffsetCalculator.cuh"]
KERNEL = """
#include <ATen/native/cuda/Loops.cuh>
using Pointer = c10::intrusive_ptr<c10::TensorImpl, c10::UndefinedTensorImpl>;
extern "C" __attribute__((visibility("default"))) void multiply(c10::TensorImpl** tensors) {
  const auto tensor = [&](int index) { return at::TensorBase(Pointer::reclaim_copy(tensors[index])); };
  at::TensorIterator iterator;
  iterator.build_binary_op(tensor(0), tensor(1), tensor(2));
  at::native::gpu_kernel(iterator, [] GPU_LAMBDA(float a, float b) -> float { return a * b; });
}
"""


def unpatch(tree, into):
    for header in HEADERS:
        (into / header).parent.mkdir(parents=True)
        shutil.copy(tree / header, into / header)
    version = (tree / "version.txt").read_text().split(".")
    for patch in (ROOT / "patches/pytorch").glob("*.patch"):
        if patch.name.startswith(("shorter-offsets", f"rolled-casts-{version[0]}.{version[1]}.")):
            subprocess.run(["git", "apply", "--reverse", "--unidiff-zero", patch], cwd=into, check=True)


def add_kernels(folder, root):
    from reference_build import Workspace
    from travelling_copy import take_out_ptx

    workspace = Workspace(root)
    flags = workspace.commands[workspace.outputs["aten/src/ATen/native/cuda/Copy.cu"]]["command"].split(" -c ")[0]
    nvcc, flags = flags.split(" ", 1)
    with tempfile.TemporaryDirectory() as scratch:
        unpatch(workspace.folder.parent, Path(scratch))
        Path(scratch, "kernel.cu").write_text(KERNEL)
        for name, headers in (("upstream", f"-I{scratch}/aten/src"), ("ours", "")):
            library = folder / f"{name}.so"
            command = (
                f"{nvcc} {headers} {flags} -w -Xcompiler -fvisibility=hidden -c {scratch}/kernel.cu -o {scratch}/o"
            )
            subprocess.run(command, shell=True, cwd=workspace.folder, env=workspace.environment, check=True)
            linked = [f"-L{workspace.folder}/lib", f"-L{root}/work/cuda/lib64", "-ltorch_cpu", "-lc10_cuda", "-lcudart"]
            subprocess.run(["g++", "-shared", f"{scratch}/o", *linked, "-o", library], check=True)
            take_out_ptx(library, root / "work", folder / "code")


def milliseconds(library, tensors):
    import torch

    pointers = (ctypes.c_void_p * 3)(*(tensor._cdata for tensor in tensors))
    start, end = torch.cuda.Event(enable_timing=True), torch.cuda.Event(enable_timing=True)
    start.record()
    for _ in range(20):
        library.multiply(pointers)
    end.record()
    end.synchronize()
    return start.elapsed_time(end) / 20


def measure(folder):
    import torch

    libraries = [ctypes.CDLL(str(folder / f"{name}.so")) for name in ("upstream", "ours")]
    torch.manual_seed(0)
    values = torch.randn(4096, 4096)
    cases = {
        "float": values.flip(0),
        "a row": values[0],
        "transposed": values.T,
        "every other of 6 dimensions": torch.randn([16, 1] * 3),
        "every other of 8 dimensions": torch.randn([8, 1] * 4),
        "bool": values > 0,
        "float16": values.half(),
        "a row of bool": values[0] > 0,
        "transposed int64": (values * 9).long().T,
    }
    for name, right in cases.items():
        left = values.view([len(right)] * right.dim()) if right.dim() > 2 else values
        tensors = [torch.empty_like(left, device="cuda"), left.cuda(), right.cuda()]
        upstream, ours = map(min, zip(*([milliseconds(each, tensors) for each in libraries] for _ in range(7))))
        tensors[0].copy_(torch.zeros_like(left))
        milliseconds(libraries[1], tensors)
        assert torch.equal(tensors[0].cpu(), left * right)
        print(f"float times {name}: {ours:.3f} ms against {upstream:.3f} ms: {ours / upstream:.2f} times")


def run_on_card(folder, libraries):
    from prove_build import assemble, capability_of_card, environment_of

    assemble(folder / "code", capability_of_card())
    copy = min((folder / "builds").iterdir())
    subprocess.run([copy / "bin/python", __file__, folder], env=environment_of(copy, libraries, "own"), check=True)


if __name__ == "__main__":
    folder, *other = (Path(argument).resolve() for argument in sys.argv[1:])
    if not other:
        measure(folder)
    elif (other[0] / "workspace.json").exists():
        add_kernels(folder, other[0])
    else:
        run_on_card(folder, other[0])
