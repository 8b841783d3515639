from setuptools import setup
from torch.utils.cpp_extension import BuildExtension, CUDAExtension

setup(
    name="hadamard",
    version="0.1.0",
    py_modules=["hadamard"],
    ext_modules=[CUDAExtension("hadamard_cuda", ["bindings.cpp", "kernels.cu"])],
    cmdclass={"build_ext": BuildExtension},
)
