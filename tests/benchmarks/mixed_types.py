"""Times an elementwise kernel on tensors of mixed types, with the casts inlined and with the batches' casts by call.

usage: mixed_types.py

It needs a card, nvcc and a PyTorch, whose own loop it compiles both ways.
"""

import re
from pathlib import Path

import torch
from torch.utils.cpp_extension import load_inline

BATCHES = Path(__file__).resolve().parents[2] / "resources/build/pytorch-1.13-batches.cmake"
DECLARATION = "at::Tensor NAME(const at::Tensor& left, const at::Tensor& right)"
KERNEL = """
#include <ATen/ATen.h>
#include <ATen/native/cuda/Loops.cuh>
DECLARATION {
  at::Tensor product;
  auto iterator = at::TensorIterator::borrowing_binary_op(product, left, right);
  at::native::gpu_kernel(iterator, [] GPU_LAMBDA(float a, float b) -> float { return a * b; });
  return iterator.output();
}
""".replace("DECLARATION", DECLARATION)


def compiled(name, prelude):
    module = load_inline(
        name,
        "#include <torch/extension.h>\n" + DECLARATION.replace("NAME", name) + ";",
        prelude + KERNEL.replace("NAME", name),
        functions=name,
        extra_cuda_cflags=["-O3", "--extended-lambda"],
        no_implicit_headers=True,
    )
    return getattr(module, name)


def milliseconds(multiply, left, right):
    start, end = torch.cuda.Event(enable_timing=True), torch.cuda.Event(enable_timing=True)
    start.record()
    for _ in range(20):
        multiply(left, right)
    end.record()
    end.synchronize()
    return start.elapsed_time(end) / 20


def main():
    casts = re.search(r"\[\[(.*?)\]\]", BATCHES.read_text(), re.S).group(1)
    ways = compiled("inlined", ""), compiled("by_call", casts)
    torch.manual_seed(0)
    values = torch.randn(4096, 4096, device="cuda")
    for name, other in {"float": values.flip(0), "bool": values > 0, "transposed int64": (values * 9).long().T}.items():
        for multiply in ways:
            assert torch.equal(multiply(values, other), values * other)
        turns = [[milliseconds(multiply, values, other) for multiply in ways] for _ in range(7)]
        inlined, by_call = map(min, zip(*turns))
        print(f"float times {name}: {by_call:.3f} ms against {inlined:.3f} ms: {by_call / inlined:.2f} times")


if __name__ == "__main__":
    main()
