__global__ void scale(float* values) {
    values[threadIdx.x] *= FACTOR_THAT_THE_PATCH_SUPPLIES;
}
