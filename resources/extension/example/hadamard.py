"""The element-wise product, as a layer with CUDA kernels of its own."""

from typing import Any

import torch

# isort: split
# The kernels need PyTorch's libraries, so they are loaded after it.
import hadamard_cuda


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, a: torch.Tensor, b: torch.Tensor) -> torch.Tensor:
        context.save_for_backward(a, b)
        return hadamard_cuda.forward(a, b)

    @staticmethod
    def backward(context: Any, gradient: torch.Tensor) -> Any:
        return hadamard_cuda.backward(*context.saved_tensors, gradient.contiguous())


class Hadamard(torch.nn.Module):
    def forward(self, a: torch.Tensor, b: torch.Tensor) -> torch.Tensor:
        return _Product.apply(a.contiguous(), b.contiguous())
