#include "kernels.h"

namespace {

// Each thread strides through the elements, so a fixed grid serves any size.
constexpr int blocks = 256;
constexpr int threads = 256;

template <typename Real>
__global__ void forward(const Real* a, const Real* b, Real* product, int64_t count) {
    for (int64_t i = blockIdx.x * threads + threadIdx.x; i < count; i += blocks * threads)
        product[i] = a[i] * b[i];
}

template <typename Real>
__global__ void backward(const Real* a, const Real* b, const Real* gradient, Real* gradientOfA,
                         Real* gradientOfB, int64_t count) {
    for (int64_t i = blockIdx.x * threads + threadIdx.x; i < count; i += blocks * threads) {
        gradientOfA[i] = gradient[i] * b[i];
        gradientOfB[i] = gradient[i] * a[i];
    }
}

} // namespace

template <typename Real>
cudaError_t launchForward(const Real* a, const Real* b, Real* product, int64_t count, cudaStream_t stream) {
    forward<<<blocks, threads, 0, stream>>>(a, b, product, count);
    return cudaGetLastError();
}

template <typename Real>
cudaError_t launchBackward(const Real* a, const Real* b, const Real* gradient, Real* gradientOfA,
                           Real* gradientOfB, int64_t count, cudaStream_t stream) {
    backward<<<blocks, threads, 0, stream>>>(a, b, gradient, gradientOfA, gradientOfB, count);
    return cudaGetLastError();
}

template cudaError_t launchForward(const float*, const float*, float*, int64_t, cudaStream_t);
template cudaError_t launchForward(const double*, const double*, double*, int64_t, cudaStream_t);
template cudaError_t launchBackward(const float*, const float*, const float*, float*, float*, int64_t,
                                    cudaStream_t);
template cudaError_t launchBackward(const double*, const double*, const double*, double*, double*, int64_t,
                                    cudaStream_t);
