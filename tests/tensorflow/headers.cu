// The headers that every GPU kernel of TensorFlow 1.15 reads, put to the uses that break under a new toolkit.
#define EIGEN_USE_GPU
#include "tensorflow/core/util/gpu_kernel_helper.h"
#include "third_party/eigen3/unsupported/Eigen/CXX11/Tensor"

template <typename Real>
__global__ void sumAll(const Real* values, Real* sum, int count) {
    GPU_1D_KERNEL_LOOP(index, count) {
        tensorflow::GpuAtomicAdd(sum, tensorflow::GpuShuffleDownSync(tensorflow::kCudaWarpAll,
                                                                     tensorflow::GpuLdg(values + index), 1));
    }
}

template <typename Real>
void trial(const Eigen::GpuDevice& device, Real* values, Real* sum, int count) {
    TF_CHECK_OK(tensorflow::GpuLaunchKernel(sumAll<Real>, 1, 32, 0, device.stream(), values, sum, count));
    Eigen::TensorMap<Eigen::Tensor<Real, 1>> all(values, count);
    Eigen::TensorMap<Eigen::Tensor<Real, 0>> total(sum);
    total.device(device) = (all * all.exp()).sum();
}

template void trial(const Eigen::GpuDevice&, float*, float*, int);
template void trial(const Eigen::GpuDevice&, double*, double*, int);
template void trial(const Eigen::GpuDevice&, Eigen::half*, Eigen::half*, int);
