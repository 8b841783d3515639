cmake_minimum_required(VERSION 3.22)
project(small NONE)
find_program(NVCC nvcc REQUIRED)
add_custom_command(OUTPUT kernel.cu.o DEPENDS kernel.cu
  COMMAND ${LAUNCHER} ${NVCC} ${GENCODE} -c ${PROJECT_SOURCE_DIR}/kernel.cu -o kernel.cu.o)
add_custom_target(kernel ALL DEPENDS kernel.cu.o)
