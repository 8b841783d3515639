"""What the tuning assumes of every PyTorch release. Patterns are searched in a path from the top of the tree."""

# The same as in resources/build/pytorch-tuning.cmake.
TARGETS = ("c10", "onnx", "torch_cpu", "torch_cuda", "torch_python")

# Code that runs while a model is traced, exported or compiled, or that only phones and servers use.
COLD = {
    "onnx": [""],
    "torch_cpu": [
        r"/(TraceType_|RegisterFunctionalization_)\d\.cpp$",
        r"/csrc/(lazy|inductor|monitor)/",
        r"/csrc/api/src/(data|optim|nn/(modules|options))/",
        r"/ATen/(nnapi|native/(mkldnn|xnnpack|ao_sparse))/",
        r"/ATen/functorch/BatchRules",
        r"/jit/(passes|mobile|runtime/static|backends|operator_upgraders|testing)/",
        r"/jit/serialization/(export|flatbuffer|import|onnx|python_print)",
        r"/jit/frontend/(convert_to_ssa|exit_transforms|ir_emitter|parser|schema_matching|script_type_parser|sugared_value)",
        r"/jit/runtime/(autodiff|decomposition_registry|jit_trace|symbolic_s)",
        r"/tensorexpr/(operators/|lowerings|loopnest|ir_|bounds_|mem_dependency|registerizer)",
        r"/tensorexpr/(cpp_codegen|block_codegen|graph_opt|hash_provider|kernel)",
    ],
    "torch_cuda": [r"/jit/codegen/cuda/.*\.cpp$", r"/csrc/inductor/", r"/native/(miopen|quantized/cudnn)/"],
    "torch_python": [
        r"/csrc/(lazy|onnx|api|monitor|profiler|export|inductor)/",
        r"/jit/(frontend|runtime/static|passes|codegen/cuda)/",
        r"/(script_init|python_ir|python_tree_views|tensorexpr_init|backend_init|throughput_benchmark)\.cpp$",
        r"/jit/python/python_(custom_class|dict|list|sugared_value|tracer)\.cpp$",
    ],
}

# Thousands of short generated functions with no loops. Optimising them for size takes half as long.
SMALL = {
    "torch_cpu": [r"^build/aten/src/ATen/(Register|CompositeView)", r"/generated/"],
    "torch_cuda": [r"^build/aten/src/ATen/Register"],
}

# Generated files are large, and do not exist yet when CMake makes the batches.
ALONE = r"^build/|/generated/|\.c$"

# The recipe compiles these first, by name.
FIRST = r"/native/cuda/(Copy|Loss|ReduceArgMaxKernel|UnaryOpsKernel)\.cu$"

# These register the types that quantised operators take, and a batch may have moved one of those ahead of them.
STARTING_FIRST = r"/fbgemm_utils\.cpp$"

# These take far more memory than they weigh. They leave their batch last, so that the other batches stay cached.
HEAVY = r"/native/cuda/(SoftMax|TensorModeKernel)\.cu$"

# Defined before an #include, these change no declaration on Linux.
HARMLESS_MACROS = r"TORCH_ASSERT_\w+|_USE_MATH_DEFINES|__STDC_\w+|_CRT_\w+|WIN32_LEAN_AND_MEAN|NOMINMAX"

# A file's weight is the sum of these, by pattern, and stands for its time and memory. A batch weighs at most 1.
WEIGHTS = {
    "c++": {r"\A": 0.03, r"\n": 0.0002, r"\bAT_DISPATCH_": 0.02, r"\.def\w*\(": 0.003},
    "cuda": {
        r"\A": 0.03,
        r"\bAT_DISPATCH_": 0.03,
        r"\b(opmath_\w*)?gpu_kernel": 0.03,
        r"\bgpu_reduce_kernel|\bmulti_tensor_apply|\btemplates::cuda::|\b(cub|thrust)::\w*(sort|scan|unique)": 0.08,
    },
}
