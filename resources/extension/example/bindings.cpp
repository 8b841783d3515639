#include "kernels.h"

#include <ATen/ATen.h>
#include <c10/cuda/CUDAGuard.h>
#include <torch/csrc/utils/pybind.h>

namespace {

void requireAlike(const at::Tensor& a, const at::Tensor& b) {
    TORCH_CHECK(a.is_cuda() && a.device() == b.device(), "the tensors must be on one card");
    TORCH_CHECK(a.sizes() == b.sizes() && a.scalar_type() == b.scalar_type(),
                "the tensors must have one shape and type");
    TORCH_CHECK(a.is_contiguous() && b.is_contiguous(), "the tensors must be contiguous");
}

at::Tensor multiply(const at::Tensor& a, const at::Tensor& b) {
    requireAlike(a, b);
    // Under DataParallel each call may be for another card.
    const c10::cuda::CUDAGuard guard(a.device());
    at::Tensor product = at::empty_like(a);
    AT_DISPATCH_FLOATING_TYPES(a.scalar_type(), "hadamard_forward", [&] {
        C10_CUDA_CHECK(launchForward(a.data_ptr<scalar_t>(), b.data_ptr<scalar_t>(),
                                     product.data_ptr<scalar_t>(), a.numel(),
                                     c10::cuda::getCurrentCUDAStream()));
    });
    return product;
}

std::pair<at::Tensor, at::Tensor> gradients(const at::Tensor& a, const at::Tensor& b,
                                            const at::Tensor& gradient) {
    requireAlike(a, b);
    requireAlike(a, gradient);
    const c10::cuda::CUDAGuard guard(a.device());
    at::Tensor ofA = at::empty_like(a);
    at::Tensor ofB = at::empty_like(b);
    AT_DISPATCH_FLOATING_TYPES(a.scalar_type(), "hadamard_backward", [&] {
        C10_CUDA_CHECK(launchBackward(a.data_ptr<scalar_t>(), b.data_ptr<scalar_t>(),
                                      gradient.data_ptr<scalar_t>(), ofA.data_ptr<scalar_t>(),
                                      ofB.data_ptr<scalar_t>(), a.numel(), c10::cuda::getCurrentCUDAStream()));
    });
    return {ofA, ofB};
}

} // namespace

PYBIND11_MODULE(TORCH_EXTENSION_NAME, module) {
    module.def("forward", &multiply);
    module.def("backward", &gradients);
}
