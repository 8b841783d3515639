// Proves that this toolchain's code loads on the card and computes the right values.
#include <cstdio>
#include <vector>

__global__ void squarePlusOne(float* values, int count) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count)
        values[i] = values[i] * values[i] + 1;
}

static bool succeeded(cudaError_t status) {
    if (status != cudaSuccess)
        std::printf("CUDA error: %s (%d)\n", cudaGetErrorString(status), int(status));
    return status == cudaSuccess;
}

int main() {
    const int count = 1000;
    const size_t bytes = count * sizeof(float);
    std::vector<float> values(count);
    for (int i = 0; i < count; ++i)
        values[i] = float(i);

    float* onCard = nullptr;
    if (!succeeded(cudaMalloc(&onCard, bytes)) ||
        !succeeded(cudaMemcpy(onCard, values.data(), bytes, cudaMemcpyHostToDevice)))
        return 1;
    squarePlusOne<<<(count + 127) / 128, 128>>>(onCard, count);
    if (!succeeded(cudaGetLastError()) ||
        !succeeded(cudaMemcpy(values.data(), onCard, bytes, cudaMemcpyDeviceToHost)))
        return 1;

    for (int i = 0; i < count; ++i)
        if (values[i] != float(i * i + 1)) {
            std::printf("error: the trial kernel gave %g for %d, not %d\n", values[i], i, i * i + 1);
            return 1;
        }
    std::printf("The trial kernel computed all %d values correctly.\n", count);
}
