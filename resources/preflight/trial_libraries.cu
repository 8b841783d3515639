// Proves that cuBLAS and cuDNN link, load on the card and compute the right values.
#include <cublas_v2.h>
#include <cudnn.h>

#include <cstdio>
#include <cstdlib>

static void check(cudaError_t status) {
    if (status != cudaSuccess) {
        std::printf("CUDA error: %s\n", cudaGetErrorString(status));
        std::exit(1);
    }
}

static void check(cublasStatus_t status) {
    if (status != CUBLAS_STATUS_SUCCESS) {
        std::printf("cuBLAS error: status %d\n", int(status));
        std::exit(1);
    }
}

static void check(cudnnStatus_t status) {
    if (status != CUDNN_STATUS_SUCCESS) {
        std::printf("cuDNN error: %s\n", cudnnGetErrorString(status));
        std::exit(1);
    }
}

static void expectOnCard(const char* library, const float* onCard, float expected) {
    float value = 0;
    check(cudaMemcpy(&value, onCard, sizeof value, cudaMemcpyDeviceToHost));
    if (value != expected) {
        std::printf("error: %s gave %g, not %g\n", library, value, expected);
        std::exit(1);
    }
    std::printf("%s computed the right value.\n", library);
}

int main() {
    const float input[4] = {1, 2, 3, 4};
    const float one = 1;
    const float zero = 0;
    float* matrix = nullptr;
    float* result = nullptr;
    check(cudaMalloc(&matrix, sizeof input));
    check(cudaMalloc(&result, sizeof input));
    check(cudaMemcpy(matrix, input, sizeof input, cudaMemcpyHostToDevice));

    cublasHandle_t blas;
    check(cublasCreate(&blas));
    check(cublasSgemm(blas, CUBLAS_OP_N, CUBLAS_OP_N, 2, 2, 2, &one, matrix, 2, matrix, 2, &zero, result, 2));
    expectOnCard("cuBLAS", result, 7);

    cudnnHandle_t dnn;
    cudnnTensorDescriptor_t image;
    cudnnTensorDescriptor_t pixel;
    cudnnFilterDescriptor_t filter;
    cudnnConvolutionDescriptor_t convolution;
    check(cudnnCreate(&dnn));
    check(cudnnCreateTensorDescriptor(&image));
    check(cudnnCreateTensorDescriptor(&pixel));
    check(cudnnCreateFilterDescriptor(&filter));
    check(cudnnCreateConvolutionDescriptor(&convolution));
    check(cudnnSetTensor4dDescriptor(image, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 1, 1, 2, 2));
    check(cudnnSetTensor4dDescriptor(pixel, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 1, 1, 1, 1));
    check(cudnnSetFilter4dDescriptor(filter, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW, 1, 1, 2, 2));
    check(cudnnSetConvolution2dDescriptor(convolution, 0, 0, 1, 1, 1, 1, CUDNN_CROSS_CORRELATION,
                                          CUDNN_DATA_FLOAT));
    check(cudnnConvolutionForward(dnn, &one, image, matrix, filter, matrix, convolution,
                                  CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM, nullptr, 0, &zero, pixel, result));
    expectOnCard("cuDNN", result, 30);
}
