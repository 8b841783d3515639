#pragma once

#include <cuda_runtime_api.h>

#include <cstdint>

// These take plain pointers, so that nvcc never has to read PyTorch's headers.
template <typename Real>
cudaError_t launchForward(const Real* a, const Real* b, Real* product, int64_t count, cudaStream_t stream);

template <typename Real>
cudaError_t launchBackward(const Real* a, const Real* b, const Real* gradient, Real* gradientOfA,
                           Real* gradientOfB, int64_t count, cudaStream_t stream);
