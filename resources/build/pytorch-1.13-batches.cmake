# Derived by packaging/tuning/derive.py.
set(checked_with Clang)
list(APPEND starting_first aten/src/ATen/native/ao_sparse/quantized/cpu/fbgemm_utils.cpp)
list(APPEND starting_first aten/src/ATen/native/quantized/cpu/fbgemm_utils.cpp)
rekindle_batch(c10 c10/core Allocator.cpp AutogradState.cpp CPUAllocator.cpp CopyBytes.cpp DefaultDtype.cpp Device.cpp
  DeviceType.cpp DispatchKey.cpp DispatchKeySet.cpp GeneratorImpl.cpp GradMode.cpp InferenceMode.cpp SafePyObject.cpp
  Scalar.cpp Storage.cpp StorageImpl.cpp Stream.cpp SymFloat.cpp SymFloatNodeImpl.cpp SymInt.cpp)
rekindle_batch(c10 c10/core SymIntArrayRef.cpp SymIntNodeImpl.cpp TensorImpl.cpp TensorOptions.cpp
  UndefinedTensorImpl.cpp WrapDimMinimal.cpp thread_pool.cpp)
rekindle_batch(c10 c10/core/impl DeviceGuardImplInterface.cpp GPUTrace.cpp LocalDispatchKeySet.cpp PyInterpreter.cpp
  PythonDispatcherTLS.cpp SizesAndStrides.cpp TorchDispatchModeTLS.cpp alloc_cpu.cpp)
rekindle_batch(c10 c10/mobile CPUCachingAllocator.cpp CPUProfilingAllocator.cpp)
rekindle_batch(c10 c10/util Array.cpp Backtrace.cpp C++17.cpp DeadlockDetection.cpp Exception.cpp Half.cpp LeftRight.cpp
  Logging.cpp MathConstants.cpp Metaprogramming.cpp Optional.cpp StringUtil.cpp ThreadLocalDebugInfo.cpp TypeCast.cpp
  TypeList.cpp TypeTraits.cpp Type_demangle.cpp Type_no_demangle.cpp Unicode.cpp UniqueVoidPtr.cpp complex_math.cpp
  flags_use_gflags.cpp)
rekindle_batch(c10 c10/util flags_use_no_gflags.cpp intrusive_ptr.cpp numa.cpp typeid.cpp)
rekindle_batch(c10 c10/util int128.cpp signal_handler.cpp SmallVector.cpp)
rekindle_batch(c10 c10/util OWN_HEADERS thread_name.cpp)
rekindle_batch(onnx caffe2/onnx/torch_ops COLD defs.cc schema.cc)
rekindle_batch(onnx third_party/onnx/onnx COLD checker.cc onnxifi_utils.cc)
rekindle_batch(onnx third_party/onnx/onnx/common COLD assertions.cc interned_strings.cc ir_pb_converter.cc
  model_helpers.cc path.cc status.cc)
rekindle_batch(onnx third_party/onnx/onnx/defs COLD attr_proto_util.cc controlflow/defs.cc data_type_utils.cc
  function.cc generator/defs.cc generator/old.cc logical/defs.cc optional/defs.cc parser.cc printer.cc
  quantization/old.cc)
rekindle_batch(onnx third_party/onnx/onnx/defs COLD controlflow/old.cc math/defs.cc quantization/defs.cc
  tensor/utils.cc)
rekindle_batch(onnx third_party/onnx/onnx/defs COLD math/old.cc nn/defs.cc)
rekindle_batch(onnx third_party/onnx/onnx/defs COLD nn/old.cc reduction/defs.cc reduction/old.cc rnn/defs.cc rnn/old.cc
  shape_inference.cc)
rekindle_batch(onnx third_party/onnx/onnx/defs/object_detection COLD old.cc)
rekindle_batch(onnx third_party/onnx/onnx/defs COLD schema.cc tensor_proto_util.cc)
rekindle_batch(onnx third_party/onnx/onnx/defs/sequence COLD defs.cc)
rekindle_batch(onnx third_party/onnx/onnx/defs/tensor COLD defs.cc)
rekindle_batch(onnx third_party/onnx/onnx/defs COLD tensor/old.cc tensor_util.cc traditionalml/defs.cc
  traditionalml/old.cc logical/old.cc)
rekindle_batch(onnx third_party/onnx/onnx/defs COLD training/defs.cc object_detection/defs.cc)
rekindle_batch(onnx third_party/onnx/onnx/shape_inference COLD implementation.cc)
rekindle_batch(onnx third_party/onnx/onnx/version_converter COLD convert.cc helper.cc)
rekindle_batch(torch_cpu aten/src/ATen AccumulateType.cpp BatchedFallback.cpp BatchedTensorImpl.cpp
  BatchingRegistrations.cpp CPUGeneratorImpl.cpp ConjugateFallback.cpp Context.cpp Dispatch.cpp DynamicLibrary.cpp
  EmptyTensor.cpp FuncTorchTLS.cpp)
rekindle_batch(torch_cpu aten/src/ATen ExpandUtils.cpp FunctionalInverses.cpp FunctionalStorageImpl.cpp
  FunctionalTensorWrapper.cpp FunctionalizeFallbackKernel.cpp MemoryOverlap.cpp NamedTensorUtils.cpp
  NestedTensorImpl.cpp ParallelCommon.cpp ParallelNative.cpp ParallelOpenMP.cpp)
rekindle_batch(torch_cpu aten/src/ATen OWN_HEADERS MapAllocator.cpp)
rekindle_batch(torch_cpu aten/src/ATen OWN_HEADERS ParallelNativeTBB.cpp)
rekindle_batch(torch_cpu aten/src/ATen ParallelThreadPoolNative.cpp PythonTorchFunctionTLS.cpp SavedTensorHooks.cpp
  ScalarOps.cpp SequenceNumber.cpp SparseCsrTensorImpl.cpp SparseTensorImpl.cpp SparseTensorUtils.cpp TensorGeometry.cpp
  TensorIndexing.cpp TensorMeta.cpp TensorNames.cpp TensorUtils.cpp ThreadLocalState.cpp Utils.cpp Version.cpp
  VmapMode.cpp)
rekindle_batch(torch_cpu aten/src/ATen TensorIterator.cpp VmapModeRegistrations.cpp VmapTransforms.cpp
  record_function.cpp DLConvertor.cpp)
rekindle_batch(torch_cpu aten/src/ATen ZeroTensorFallback.cpp autocast_mode.cpp)
rekindle_batch(torch_cpu aten/src/ATen/core ATenGeneral.cpp BackendSelectFallbackKernel.cpp DeprecatedTypeProperties.cpp
  DeprecatedTypePropertiesRegistry.cpp Dict.cpp Dimname.cpp Formatting.cpp Generator.cpp List.cpp NamedRegistrations.cpp
  NamedTensor.cpp Range.cpp Tensor.cpp TorchDispatchUtils.cpp VariableHooksInterface.cpp Vitals.cpp adaption.cpp
  blob.cpp boxing/KernelFunction.cpp custom_class.cpp)
rekindle_batch(torch_cpu aten/src/ATen/core PythonFallbackKernel.cpp VariableFallbackKernel.cpp class_type.cpp
  dispatch/ObservedOperators.cpp dynamic_type.cpp function_schema.cpp interned_strings.cpp
  op_registration/infer_schema.cpp operator_name.cpp tensor_type.cpp type_factory.cpp union_type.cpp)
rekindle_batch(torch_cpu aten/src/ATen/core dispatch/DispatchKeyExtractor.cpp dispatch/Dispatcher.cpp
  dispatch/OperatorEntry.cpp ivalue.cpp)
rekindle_batch(torch_cpu aten/src/ATen/core op_registration/op_registration.cpp type.cpp)
rekindle_batch(torch_cpu aten/src/ATen/detail CPUGuardImpl.cpp CUDAHooksInterface.cpp HIPHooksInterface.cpp
  MetaGuardImpl.cpp ORTHooksInterface.cpp)
rekindle_batch(torch_cpu aten/src/ATen/functorch ADInterpreters.cpp BatchedFallback.cpp BatchedTensorImpl.cpp
  DynamicLayer.cpp FunctionalizeInterpreter.cpp Interpreter.cpp LegacyBatchingRegistrations.cpp LegacyVmapTransforms.cpp
  PlumbingHelper.cpp TensorWrapper.cpp VmapInterpreter.cpp VmapModeRegistrations.cpp)
rekindle_batch(torch_cpu aten/src/ATen/functorch COLD BatchRulesActivation.cpp BatchRulesBinaryOps.cpp
  BatchRulesConvolution.cpp BatchRulesDecompositions.cpp BatchRulesDynamic.cpp BatchRulesFactory.cpp
  BatchRulesHelper.cpp BatchRulesLinearAlgebra.cpp BatchRulesLoss.cpp)
rekindle_batch(torch_cpu aten/src/ATen/functorch COLD BatchRulesModules.cpp)
rekindle_batch(torch_cpu aten/src/ATen/functorch COLD BatchRulesNorm.cpp BatchRulesPooling.cpp BatchRulesRandomness.cpp
  BatchRulesReduceOps.cpp BatchRulesScatterOps.cpp BatchRulesUnaryOps.cpp)
rekindle_batch(torch_cpu aten/src/ATen/functorch COLD BatchRulesViews.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native Activation.cpp AdaptiveAveragePooling.cpp AdaptiveAveragePooling3d.cpp
  AdaptiveMaxPooling2d.cpp AffineGridGenerator.cpp AutogradComposite.cpp Batching.cpp Blas.cpp Bucketization.cpp
  ChanelShuffle.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native AdaptiveMaxPooling3d.cpp BatchLinearAlgebraKernel.cpp BlasKernel.cpp
  CPUFallback.cpp Col2Im.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native BatchLinearAlgebra.cpp ComparisonUtils.cpp ConvolutionTBC.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native BinaryOps.cpp CPUBlas.cpp ConvolutionMM2d.cpp Correlation.cpp Cross.cpp
  DispatchStub.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native Convolution.cpp ConvolutionMM3d.cpp Distance.cpp Dropout.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native Copy.cpp Itertools.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native DilatedMaxPool3d.cpp Distributions.cpp Embedding.cpp Fill.cpp
  ForeachOpsKernels.cpp FractionalMaxPool2d.cpp FunctionOfAMatrixUtils.cpp IndexingUtils.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native EmbeddingBag.cpp FractionalMaxPool3d.cpp GatedLinearUnit.cpp Histogram.cpp
  Integration.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native GridSampler.cpp Im2Col.cpp LegacyBridge.cpp Lerp.cpp Linear.cpp Loss.cpp
  LossCTC.cpp Unfold2d.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native LinearAlgebra.cpp LossMultiLabelMargin.cpp LossMultiMargin.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native LossNLL.cpp MaxPooling.cpp MaxUnpooling.cpp Memory.cpp MetaTensor.cpp
  NNPACK.cpp NaiveConvolutionTranspose2d.cpp NamedTensor.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native LossNLL2d.cpp NaiveConvolutionTranspose3d.cpp NaiveDilatedConvolution.cpp
  NegateFallback.cpp Onehot.cpp PackedSequence.cpp PadNd.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native Normalization.cpp PixelShuffle.cpp PointwiseOps.cpp Pooling.cpp Pow.cpp
  ReduceAllOps.cpp Repeat.cpp Resize.cpp RowwisePrune.cpp Scalar.cpp SummaryOps.cpp UnfoldBackward.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native QuantizedLinear.cpp RNN.cpp quantized/qlinear_unpack.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native RangeFactories.cpp ReduceOps.cpp SegmentReduce.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native ReflectionPad.cpp SoftMax.cpp TensorCompare.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native ReplicationPadding.cpp SpectralOps.cpp TensorIteratorReduce.cpp
  TensorProperties.cpp TestOps.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native TensorAdvancedIndexing.cpp TensorTransformations.cpp UpSample.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native TensorConversions.cpp TensorFactories.cpp nested/NestedTensorAliases.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native TensorShape.cpp TriangularOps.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native TypeProperties.cpp UnaryOps.cpp Unfold3d.cpp Unique.cpp
  UpSampleBicubic2d.cpp UpSampleBilinear2d.cpp UpSampleLinear1d.cpp UpSampleNearest1d.cpp VariableMethodStubs.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native UpSampleNearest2d.cpp UpSampleNearest3d.cpp UpSampleTrilinear3d.cpp
  WeightNorm.cpp group_norm.cpp mkl/LinearAlgebra.cpp mkl/SparseBlasImpl.cpp mkl/SparseCsrLinearAlgebra.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native COLD ao_sparse/library.cpp ao_sparse/quantized/cpu/qlinear_deserialize.cpp
  ao_sparse/quantized/cpu/qlinear_serialize.cpp mkldnn/BinaryOps.cpp mkldnn/Conv.cpp mkldnn/ConvPrepack.cpp
  mkldnn/Copy.cpp mkldnn/Gelu.cpp mkldnn/Linear.cpp mkldnn/MKLDNNConversions.cpp mkldnn/Matmul.cpp
  mkldnn/MkldnnTensorMath.cpp mkldnn/Normalization.cpp mkldnn/OpContext.cpp mkldnn/Prelu.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native COLD ao_sparse/quantized/cpu/fbgemm_utils.cpp mkldnn/MKLDNNCommon.cpp
  mkldnn/Relu.cpp mkldnn/SoftMax.cpp mkldnn/TensorFactories.cpp mkldnn/TensorShape.cpp mkldnn/UnaryOps.cpp
  mkldnn/Utils.cpp xnnpack/Activation.cpp xnnpack/AveragePooling.cpp xnnpack/ChannelShuffle.cpp xnnpack/Init.cpp
  xnnpack/MaxPooling.cpp xnnpack/OpContext.cpp xnnpack/RegisterOpContextClass.cpp xnnpack/Shim.cpp
  mkldnn/IDeepRegistration.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native COLD ao_sparse/quantized/cpu/qlinear.cpp xnnpack/Convolution.cpp
  mkldnn/RegisterMkldnnOpContextClass.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native COLD ao_sparse/quantized/cpu/qlinear_dynamic.cpp xnnpack/Linear.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native/ao_sparse/quantized/cpu COLD qlinear_prepack.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native/ao_sparse/quantized/cpu COLD qlinear_unpack.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native/mkldnn COLD Pooling.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native nested/NestedTensorMath.cpp nested/NestedTensorTransformerFunctions.cpp
  nested/NestedTensorUtils.cpp prim_native_functions.cpp quantized/AffineQuantizer.cpp quantized/Copy.cpp
  quantized/FakeQuantPerChannelAffine.cpp quantized/FakeQuantPerTensorAffine.cpp quantized/TensorAdvancedIndexing.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native/quantized AffineQuantizerBase.cpp QTensor.cpp TensorCompare.cpp
  TensorFactories.cpp cpu/AdaptiveAveragePooling.cpp cpu/BinaryOps.cpp cpu/ChannelShuffle.cpp cpu/IntReprQuant.cpp
  cpu/LinearUnpackImpl.cpp cpu/MakePerTensorQuantizedTensor.cpp cpu/Normalization.cpp cpu/RuyUtils.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native/quantized/cpu AveragePool2d.cpp Pooling.cpp ReduceOps.cpp Sorting.cpp
  TensorOperators.cpp TensorShape.cpp UpSampleBilinear2d.cpp UpSampleNearest2d.cpp XnnpackUtils.cpp
  fused_obs_fake_quant.cpp init_qnnpack.cpp qclamp.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native/quantized/cpu AveragePool3d.cpp UpSampleNearest3d.cpp fbgemm_utils.cpp
  qconv_dynamic.cpp qdropout.cpp qelu.cpp qgelu.cpp qhardsigmoid.cpp qhardswish.cpp qmatmul.cpp qnormalization.cpp
  qrelu.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native/quantized/cpu qconv.cpp qconv_unpack_impl.cpp qembeddingbag.cpp
  qlinear.cpp qmul.cpp qsigmoid.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native quantized/cpu/qconv_prepack.cpp quantized/cpu/qembeddingbag_prepack.cpp
  quantized/cpu/qlinear_dynamic.cpp quantized/cpu/qsoftmax.cpp quantized/cpu/qtanh.cpp quantized/cpu/qthreshold.cpp
  quantized/qconv_unpack.cpp sparse/ParamUtils.cpp sparse/SoftMax.cpp sparse/SparseBinaryOpIntersectionKernel.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native quantized/cpu/qembeddingbag_unpack.cpp sparse/SparseBlas.cpp
  sparse/SparseBlasImpl.cpp sparse/SparseFactories.cpp sparse/ValidateCompressedIndicesKernel.cpp
  transformers/attention.cpp transformers/transformer.cpp utils/Factory.cpp verbose_wrapper.cpp AveragePool2d.cpp
  DilatedMaxPool2d.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native quantized/library.cpp AveragePool3d.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native/sparse SparseMatMul.cpp SparseTensor.cpp SparseTensorMath.cpp)
rekindle_batch(torch_cpu aten/src/ATen/nnapi COLD nnapi_bind.cpp nnapi_model_loader.cpp nnapi_register.cpp
  nnapi_wrapper.cpp)
rekindle_batch(torch_cpu aten/src/ATen/quantized QTensorImpl.cpp Quantizer.cpp)
rekindle_batch(torch_cpu build/aten/src/ATen SMALL CompositeViewCopyKernels.cpp)
rekindle_batch(torch_cpu build/aten/src/ATen SMALL RegisterBackendSelect.cpp)
rekindle_batch(torch_cpu build/aten/src/ATen SMALL RegisterCPU.cpp)
rekindle_batch(torch_cpu build/aten/src/ATen SMALL RegisterCompositeExplicitAutograd.cpp)
rekindle_batch(torch_cpu build/aten/src/ATen SMALL RegisterCompositeExplicitAutogradNonFunctional.cpp)
rekindle_batch(torch_cpu build/aten/src/ATen SMALL RegisterCompositeImplicitAutograd.cpp)
rekindle_batch(torch_cpu build/aten/src/ATen SMALL RegisterCompositeImplicitAutogradNestedTensor.cpp)
rekindle_batch(torch_cpu build/aten/src/ATen COLD RegisterFunctionalization_0.cpp)
rekindle_batch(torch_cpu build/aten/src/ATen COLD RegisterFunctionalization_1.cpp)
rekindle_batch(torch_cpu build/aten/src/ATen COLD RegisterFunctionalization_2.cpp)
rekindle_batch(torch_cpu build/aten/src/ATen COLD RegisterFunctionalization_3.cpp)
rekindle_batch(torch_cpu build/aten/src/ATen SMALL RegisterMeta.cpp)
rekindle_batch(torch_cpu build/aten/src/ATen SMALL RegisterMkldnnCPU.cpp)
rekindle_batch(torch_cpu build/aten/src/ATen SMALL RegisterNestedTensorCPU.cpp)
rekindle_batch(torch_cpu build/aten/src/ATen SMALL RegisterNestedTensorMeta.cpp)
rekindle_batch(torch_cpu build/aten/src/ATen SMALL RegisterQuantizedCPU.cpp)
rekindle_batch(torch_cpu build/aten/src/ATen SMALL RegisterQuantizedMeta.cpp)
rekindle_batch(torch_cpu build/aten/src/ATen SMALL RegisterSchema.cpp)
rekindle_batch(torch_cpu build/aten/src/ATen SMALL RegisterSparseCPU.cpp)
rekindle_batch(torch_cpu build/aten/src/ATen SMALL RegisterSparseCsrCPU.cpp)
rekindle_batch(torch_cpu build/aten/src/ATen SMALL RegisterSparseMeta.cpp)
rekindle_batch(torch_cpu build/aten/src/ATen SMALL RegisterZeroTensor.cpp)
rekindle_batch(torch_cpu caffe2/perfkernels adagrad.cc embedding_lookup.cc embedding_lookup_idx.cc
  fused_8bit_rowwise_embedding_lookup.cc fused_8bit_rowwise_embedding_lookup_idx.cc fused_nbit_rowwise_conversion.cc
  lstm_unit_cpu_common.cc math_cpu_base.cc)
rekindle_batch(torch_cpu caffe2/serialize crc.cc file_adapter.cc inline_container.cc istream_adapter.cc
  read_adapter_interface.cc)
rekindle_batch(torch_cpu caffe2/utils proto_wrap.cc string_utils.cc)
rekindle_batch(torch_cpu torch/csrc/api/src cuda.cpp enum.cpp imethod.cpp jit.cpp nn/init.cpp nn/module.cpp
  serialize.cpp serialize/input-archive.cpp serialize/output-archive.cpp)
rekindle_batch(torch_cpu torch/csrc/api/src COLD data/datasets/mnist.cpp data/samplers/distributed.cpp
  data/samplers/random.cpp data/samplers/sequential.cpp data/samplers/stream.cpp nn/modules/activation.cpp
  nn/modules/batchnorm.cpp nn/modules/container/functional.cpp nn/modules/conv.cpp nn/modules/distance.cpp
  nn/modules/dropout.cpp nn/modules/embedding.cpp nn/modules/fold.cpp nn/modules/instancenorm.cpp nn/modules/linear.cpp
  nn/modules/normalization.cpp nn/modules/padding.cpp)
rekindle_batch(torch_cpu torch/csrc/api/src/nn/modules COLD adaptive.cpp)
rekindle_batch(torch_cpu torch/csrc/api/src COLD nn/modules/loss.cpp nn/modules/pixelshuffle.cpp nn/modules/pooling.cpp
  nn/modules/transformer.cpp nn/modules/upsampling.cpp nn/options/activation.cpp nn/options/adaptive.cpp
  nn/options/batchnorm.cpp nn/options/conv.cpp nn/options/dropout.cpp nn/options/embedding.cpp
  nn/options/instancenorm.cpp nn/options/linear.cpp nn/options/normalization.cpp nn/options/padding.cpp
  nn/options/rnn.cpp nn/options/transformer.cpp nn/options/vision.cpp optim/adagrad.cpp optim/schedulers/step_lr.cpp)
rekindle_batch(torch_cpu torch/csrc/api/src/nn/modules COLD rnn.cpp)
rekindle_batch(torch_cpu torch/csrc/api/src COLD nn/options/pooling.cpp optim/adam.cpp optim/adamw.cpp optim/lbfgs.cpp
  optim/optimizer.cpp optim/rmsprop.cpp optim/schedulers/lr_scheduler.cpp optim/serialize.cpp optim/sgd.cpp
  nn/modules/_functions.cpp)
rekindle_batch(torch_cpu torch/csrc/autograd anomaly_mode.cpp autograd.cpp autograd_meta.cpp cpp_hook.cpp function.cpp
  function_hook.cpp profiler_kineto.cpp profiler_legacy.cpp)
rekindle_batch(torch_cpu torch/csrc/autograd autograd_not_implemented_fallback.cpp custom_function.cpp engine.cpp
  forward_grad.cpp input_buffer.cpp saved_variable.cpp)
rekindle_batch(torch_cpu torch/csrc/autograd/functions accumulate_grad.cpp utils.cpp)
rekindle_batch(torch_cpu torch/csrc/autograd/functions basic_ops.cpp tensor.cpp)
rekindle_batch(torch_cpu torch/csrc/autograd/generated SMALL ADInplaceOrViewType_0.cpp)
rekindle_batch(torch_cpu torch/csrc/autograd/generated SMALL ADInplaceOrViewType_1.cpp)
rekindle_batch(torch_cpu torch/csrc/autograd/generated SMALL Functions.cpp)
rekindle_batch(torch_cpu torch/csrc/autograd/generated COLD TraceType_0.cpp)
rekindle_batch(torch_cpu torch/csrc/autograd/generated COLD TraceType_1.cpp)
rekindle_batch(torch_cpu torch/csrc/autograd/generated COLD TraceType_2.cpp)
rekindle_batch(torch_cpu torch/csrc/autograd/generated COLD TraceType_3.cpp)
rekindle_batch(torch_cpu torch/csrc/autograd/generated COLD TraceType_4.cpp)
rekindle_batch(torch_cpu torch/csrc/autograd/generated SMALL VariableType_0.cpp)
rekindle_batch(torch_cpu torch/csrc/autograd/generated SMALL VariableType_1.cpp)
rekindle_batch(torch_cpu torch/csrc/autograd/generated SMALL VariableType_2.cpp)
rekindle_batch(torch_cpu torch/csrc/autograd/generated SMALL VariableType_3.cpp)
rekindle_batch(torch_cpu torch/csrc/autograd/generated SMALL VariableType_4.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/api function_impl.cpp module.cpp module_save.cpp object.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/backends COLD backend_debug_handler.cpp backend_debug_info.cpp
  backend_interface.cpp backend_resolver.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/backends COLD backend_detail.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/codegen cuda/interface.cpp fuser/codegen.cpp fuser/compiler.cpp
  fuser/cpu/fused_kernel.cpp fuser/executor.cpp fuser/interface.cpp fuser/kernel_cache.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/frontend builtin_functions.cpp canonicalize_modified_loop.cpp edit_distance.cpp
  inline_loop_condition.cpp name_mangler.cpp versioned_symbols.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/frontend COLD convert_to_ssa.cpp parser.cpp schema_matching.cpp
  script_type_parser.cpp sugared_value.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/frontend error_report.cpp function_schema_parser.cpp lexer.cpp
  schema_type_parser.cpp source_range.cpp strtod.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/frontend COLD exit_transforms.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/frontend COLD ir_emitter.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/ir alias_analysis.cpp attributes.cpp constants.cpp irparser.cpp node_hashing.cpp
  scope.cpp subgraph_matcher.cpp type_hashing.cpp)
rekindle_batch(torch_cpu torch/csrc/jit jit_log.cpp jit_opt_limit.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/mobile COLD compatibility/backport.cpp compatibility/backport_manager.cpp
  compatibility/runtime_compatibility.cpp function.cpp module.cpp nnc/backend.cpp nnc/context.cpp nnc/registry.cpp
  observer.cpp parse_operators.cpp prim_ops_registery.cpp promoted_prim_ops.cpp quantization.cpp
  register_ops_common_utils.cpp train/optim/sgd.cpp train/random.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/mobile COLD compatibility/model_compatibility.cpp train/export_data.cpp
  train/sequential.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/mobile COLD debug_info.cpp flatbuffer_loader.cpp import.cpp import_data.cpp
  nnc/aot_compiler.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/mobile COLD parse_bytecode.cpp type_parser.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/mobile COLD upgrader_mobile.cpp interpreter.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/operator_upgraders COLD upgraders.cpp upgraders_entry.cpp utils.cpp
  version_map.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/passes COLD add_if_then_else.cpp annotate_warns.cpp autocast.cpp
  bailout_graph.cpp batch_mm.cpp canonicalize.cpp canonicalize_graph_fuser_ops.cpp check_strict_fusion.cpp
  clear_profiling.cpp clear_undefinedness.cpp common_subexpression_elimination.cpp constant_pooling.cpp
  constant_propagation.cpp cuda_graph_fuser.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/passes COLD concat_opt.cpp create_autodiff_subgraphs.cpp
  create_functional_graphs.cpp dbr_quantization/remove_redundant_aliases.cpp decompose_ops.cpp device_type_analysis.cpp
  eliminate_no_ops.cpp erase_number_types.cpp fixup_trace_scope_blocks.cpp frozen_graph_optimizations.cpp
  fuse_linear.cpp fuse_relu.cpp hoist_conv_packed_params.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/passes COLD dtype_analysis.cpp freeze_module.cpp graph_fuser.cpp
  graph_rewrite_helper.cpp guard_elimination.cpp inline_fork_wait.cpp inline_forked_closures.cpp inplace_check.cpp
  insert_guards.cpp lower_grad_of.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/passes COLD fold_conv_bn.cpp inline_autodiff_subgraphs.cpp
  integer_value_refinement.cpp lift_closures.cpp liveness.cpp loop_unrolling.cpp lower_graph.cpp lower_tuples.cpp
  metal_rewrite.cpp mkldnn_rewrite.cpp normalize_ops.cpp pass_manager.cpp peephole.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/passes COLD frozen_concat_linear.cpp peephole_alias_sensitive.cpp
  peephole_dict_idioms.cpp peephole_list_idioms.cpp peephole_non_tensor.cpp prepack_folding.cpp
  quantization/dedup_module_uses.cpp quantization/finalize.cpp quantization/fusion_passes.cpp quantization/helper.cpp
  quantization/quantization_type.cpp quantization/register_packed_params.cpp refine_tuple_types.cpp remove_dropout.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/passes COLD frozen_conv_add_relu_fusion.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/passes COLD frozen_conv_folding.cpp quantization/insert_observers.cpp
  remove_exceptions.cpp remove_expands.cpp remove_inplace_ops.cpp remove_mutation.cpp remove_redundant_profiles.cpp
  replacement_of_old_operators.cpp requires_grad_analysis.cpp restore_mutation.cpp subgraph_rewrite.cpp
  update_differentiable_graph_requires_grad.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/passes COLD frozen_linear_transpose.cpp specialize_autogradzero.cpp
  symbolic_shape_cache.cpp tensorexpr_fuser.cpp utils/check_alias_annotation.cpp utils/memory_dag.cpp
  utils/op_registry.cpp utils/optimization_utils.cpp utils/subgraph_utils.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/passes COLD frozen_ops_to_mkldnn.cpp value_refinement_utils.cpp variadic_ops.cpp
  vulkan_rewrite.cpp dead_code_elimination.cpp inliner.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/passes COLD quantization/insert_quant_dequant.cpp symbolic_shape_analysis.cpp
  symbolic_shape_runtime_fusion.cpp xnnpack_rewrite.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/passes COLD shape_analysis.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/runtime argument_spec.cpp graph_executor.cpp instruction.cpp interpreter.cpp
  interpreter/frame.cpp interpreter/preprocess_graph.cpp jit_exception.cpp logging.cpp operator.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/runtime COLD autodiff.cpp decomposition_registry.cpp
  decomposition_registry_util.cpp static/fusion.cpp static/memory_planner.cpp static/passes.cpp
  symbolic_shape_registry_util.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/runtime COLD jit_trace.cpp static/impl.cpp static/native_ops.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/runtime print_handler.cpp profiling_graph_executor_impl.cpp profiling_record.cpp
  register_c10_ops.cpp register_ops_utils.cpp register_prim_ops_fulljit.cpp script_profile.cpp
  simple_graph_executor_impl.cpp slice_indices_adjust.cpp vararg_functions.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/runtime register_special_ops.cpp serialized_shape_function_registry.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/runtime/static COLD generated_ops.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/runtime COLD static/ops.cpp symbolic_script.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/runtime/static COLD te_wrapper.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/runtime COLD symbolic_shape_registry.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/serialization callstack_debug_info_serialization.cpp pickle.cpp pickler.cpp
  type_name_uniquer.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/serialization COLD export.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/serialization COLD export_bytecode.cpp flatbuffer_serializer.cpp
  import_export_helpers.cpp import_read.cpp import_source.cpp onnx.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/serialization COLD export_module.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/serialization COLD flatbuffer_serializer_jit.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/serialization COLD import.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/serialization COLD python_print.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/serialization source_range_serialization.cpp unpickler.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/tensorexpr COLD block_codegen.cpp bounds_overlap.cpp cpp_codegen.cpp
  graph_opt.cpp hash_provider.cpp ir_cloner.cpp ir_printer.cpp ir_verifier.cpp operators/matmul.cpp operators/norm.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/tensorexpr codegen.cpp eval.cpp expr.cpp external_functions.cpp
  external_functions_core.cpp external_functions_registry.cpp unique_name_manager.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/tensorexpr external_functions_codegen.cpp intrinsic_symbols.cpp ir.cpp
  reduction.cpp tensor.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/tensorexpr COLD ir_mutator.cpp ir_simplifier.cpp ir_visitor.cpp
  bounds_inference.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/tensorexpr COLD kernel.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/tensorexpr COLD loopnest.cpp loopnest_randomization.cpp operators/pointwise.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/tensorexpr COLD lowerings.cpp mem_dependency_checker.cpp operators/conv2d.cpp
  operators/reduction.cpp operators/softmax.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/tensorexpr COLD operators/misc.cpp registerizer.cpp operators/quantization.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/tensorexpr types.cpp llvm_codegen.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/testing COLD file_check.cpp hooks_for_testing.cpp)
rekindle_batch(torch_cpu torch/csrc/lazy/backend COLD backend_device.cpp backend_interface.cpp lowering_context.cpp)
rekindle_batch(torch_cpu torch/csrc/lazy/core COLD config.cpp debug_util.cpp hash.cpp helpers.cpp ir.cpp
  ir_dump_util.cpp ir_metadata.cpp ir_util.cpp lazy_graph_executor.cpp lazy_view.cpp metrics.cpp multi_wait.cpp
  ops/arithmetic_ir_ops.cpp)
rekindle_batch(torch_cpu torch/csrc/lazy/core COLD ops/utils.cpp permutation_util.cpp shape.cpp shape_inference.cpp
  tensor.cpp tensor_impl.cpp tensor_util.cpp thread_pool.cpp trie.cpp)
rekindle_batch(torch_cpu torch/csrc/lazy/generated COLD LazyNativeFunctions.cpp)
rekindle_batch(torch_cpu torch/csrc/lazy/generated COLD RegisterAutogradLazy.cpp)
rekindle_batch(torch_cpu torch/csrc/lazy/generated COLD RegisterLazy.cpp)
rekindle_batch(torch_cpu torch/csrc/lazy/ts_backend COLD config.cpp dynamic_ir.cpp ops/device_data.cpp ops/generic.cpp
  ops/random_ops.cpp ts_autograd_functions.cpp ts_backend_impl.cpp ts_eager_fallback.cpp ts_lowering_context.cpp
  ts_native_functions.cpp ts_node.cpp ts_node_lowering.cpp)
rekindle_batch(torch_cpu torch/csrc/lazy/ts_backend COLD tensor_aten_ops.cpp)
rekindle_batch(torch_cpu torch/csrc/monitor COLD counters.cpp events.cpp)
rekindle_batch(torch_cpu torch/csrc/profiler api.cpp collection.cpp itt_observer.cpp kineto_shim.cpp nvtx_observer.cpp
  util.cpp kineto_client_interface.cpp)
rekindle_batch(torch_cpu torch/csrc/profiler/orchestration observer.cpp python_tracer.cpp)
rekindle_batch(torch_cpu torch/csrc/utils byte_order.cpp cpp_stacktraces.cpp out_types.cpp schema_info.cpp variadic.cpp
  tensor_flatten.cpp)
rekindle_batch(torch_cuda aten/src/ATen/cuda CUDABlas.cpp CUDAContext.cpp CUDAGraph.cpp CUDASparseBlas.cpp
  CUDASparseDescriptors.cpp CachingHostAllocator.cpp CuSparseHandlePool.cpp CublasHandlePool.cpp EmptyTensor.cpp
  Exceptions.cpp)
rekindle_batch(torch_cuda aten/src/ATen/cuda CUDAGeneratorImpl.cpp PeerToPeerAccess.cpp PinnedMemoryAllocator.cpp
  llvm_basic.cpp llvm_complex.cpp)
rekindle_batch(torch_cuda aten/src/ATen cuda/Sleep.cu cuda/cub-RadixSortKeys.cu cuda/cub-RadixSortPairs.cu cuda/cub.cu
  cuda/detail/IndexUtils.cu cuda/jiterator.cu native/cuda/AbsKernel.cu native/cuda/ActivationEluKernel.cu
  native/cuda/ActivationGeluKernel.cu native/cuda/ActivationGluKernel.cu native/cuda/FusedAdamKernel.cu)
rekindle_batch(torch_cuda aten/src/ATen/cudnn AutocastRNN.cpp Descriptors.cpp Handle.cpp Types.cpp)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda Activation.cpp Blas.cpp Distributions.cpp Equal.cpp GridSampler.cpp
  IndexKernel.cpp ReduceOps.cpp Resize.cpp ScanKernels.cpp Sort.cpp Sorting.cpp TensorCompare.cpp TensorModeKernel.cpp
  TensorShapeCUDA.cpp TensorTopK.cpp)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda ActivationHardshrinkKernel.cu ActivationHardsigmoidKernel.cu
  ActivationHardswishKernel.cu ActivationHardtanhKernel.cu ActivationLeakyReluKernel.cu ActivationLogSigmoidKernel.cu
  ActivationMishKernel.cu CUDAScalar.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda ActivationPreluKernel.cu ActivationSiluKernel.cu
  ActivationSoftplusKernel.cu ActivationSoftshrinkKernel.cu ActivationThresholdKernel.cu AdaptiveAveragePooling.cu
  Bucketization.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda AdaptiveAveragePooling3d.cu AmpKernels.cu BinaryBitwiseOpsKernels.cu
  BinaryDivFloorKernel.cu BinaryGeometricKernels.cu Col2Im.cu RecordStream.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda AdaptiveMaxPooling2d.cu BinaryDivTrueKernel.cu
  BinaryDivTruncKernel.cu BinaryMiscBackwardOpsKernels.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda AdaptiveMaxPooling3d.cu BinaryLogicalOpsKernels.cu
  BinaryMiscOpsKernels.cu CrossKernel.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda AveragePool2d.cu BinaryMulKernel.cu BinaryRemainderKernel.cu
  BinaryShiftOpsKernels.cu CompareEQKernel.cu CompareKernels.cu ConvolutionMM2d.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda AveragePool3d.cu ComplexKernel.cu CopysignKernel.cu CumprodKernel.cu
  CumsumKernel.cu DistanceKernel.cu DistributionBernoulli.cu DistributionCauchyKernel.cu Im2Col.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda CumminmaxKernel.cu DepthwiseConv2d.cu DepthwiseConv3d.cu
  DistributionExponentialKernel.cu DistributionGeometricKernel.cu DistributionLogNormalKernel.cu DistributionNormal.cu
  DistributionUniform.cu Dropout.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda DilatedMaxPool2d.cu DistributionRandomKernel.cu FillKernel.cu
  FunctionOfAMatrixUtilsKernel.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda DilatedMaxPool3d.cu EmbeddingBag.cu ForeachBinaryOpList.cu
  IGammaKernel.cu Reduce.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda Distributions.cu EmbeddingBackwardKernel.cu ForeachBinaryOpScalar.cu
  GcdLcmKernel.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda ForeachBinaryOpScalarList.cu ForeachPointwiseOp.cu
  LogcumsumexpKernel.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda ForeachReduceOp.cu ForeachUnaryOp.cu LossCTC.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda IndexKernel.cu LegacyThrustHelpers.cu Lerp.cu
  NaiveDilatedConvolution.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda Indexing.cu Nonzero.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda LinearAlgebra.cu LogAddExpKernel.cu MaxMinElementwiseKernel.cu
  MultiLabelMarginCriterion.cu SparseMM.cu)
rekindle_batch(torch_cuda aten/src/ATen/native cuda/MultiMarginLoss.cu cuda/MultinomialKernel.cu cuda/NLLLoss2d.cu
  cuda/NaiveConvolutionTranspose2d.cu cuda/NaiveConvolutionTranspose3d.cu cuda/RNN.cu cuda/Randperm.cu
  nested/cuda/NestedTensorTransformerFunctions.cu)
rekindle_batch(torch_cuda aten/src/ATen/native cuda/Normalization.cu cuda/ReduceAMinMaxKernel.cu
  quantized/cuda/FusedObsFakeQuant.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda PointwiseOpsKernel.cu PowKernel.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda ReduceLogicKernel.cu RenormKernel.cu Repeat.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda ReduceMaxValuesKernel.cu ReduceMinValuesKernel.cu
  ReduceMomentKernel.cu RreluWithNoise.cu Shape.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda ReduceNormKernel.cu ReflectionPad.cu ScatterGatherKernel.cu
  SparseBinaryOpIntersectionKernel.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda ReduceSumProdKernel.cu ReplicationPadding.cu SegmentReduce.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda SortStable.cu Sorting.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda SpectralOps.cu StepKernel.cu SummaryOps.cu TensorCompare.cu
  TensorFactories.cu TensorTransformations.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda TriangularOps.cu UnaryComplexKernels.cu UnaryFractionKernels.cu
  UnfoldBackwardKernel.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda UnaryGammaKernels.cu UnaryGeometricAcosKernel.cu
  UnaryGeometricAcoshKernel.cu UnaryGeometricAsinKernel.cu ValidateCompressedIndicesKernel.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda UnaryGeometricAsinhKernel.cu UnaryGeometricAtanKernel.cu
  UnaryGeometricAtanhKernel.cu UnaryGeometricCosKernel.cu UnaryGeometricCoshKernel.cu UpSampleBicubic2d.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda UnaryGeometricSinKernel.cu UnaryGeometricSinhKernel.cu
  UnaryGeometricTanKernel.cu UnaryGeometricTanhKernel.cu UniqueCub.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda UnaryLogKernels.cu UpSampleBilinear2d.cu UpSampleLinear1d.cu
  UpSampleNearest1d.cu UpSampleTrilinear3d.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda UnarySignKernels.cu UpSampleNearest2d.cu WeightNorm.cu airy_ai.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda Unique.cu UpSampleNearest3d.cu ZetaKernel.cu bessel_j0.cu
  bessel_j1.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda bessel_y0.cu bessel_y1.cu chebyshev_polynomial_t.cu
  chebyshev_polynomial_u.cu chebyshev_polynomial_v.cu chebyshev_polynomial_w.cu fused_adam_amsgrad_impl.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda fused_adam_impl.cu group_norm_kernel.cu hermite_polynomial_h.cu
  hermite_polynomial_he.cu modified_bessel_i0.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda OWN_HEADERS jit_utils.cpp)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda laguerre_polynomial_l.cu layer_norm_kernel.cu
  legendre_polynomial_p.cu modified_bessel_i1.cu modified_bessel_k0.cu modified_bessel_k1.cu
  scaled_modified_bessel_k0.cu scaled_modified_bessel_k1.cu)
rekindle_batch(torch_cuda aten/src/ATen/native cuda/shifted_chebyshev_polynomial_t.cu
  cuda/shifted_chebyshev_polynomial_u.cu cuda/shifted_chebyshev_polynomial_v.cu cuda/shifted_chebyshev_polynomial_w.cu
  cuda/spherical_bessel_j0.cu quantized/cuda/Activation.cu quantized/cuda/EmbeddingBag.cu
  quantized/cuda/IntReprQuant.cu)
rekindle_batch(torch_cuda aten/src/ATen/native cudnn/AffineGridGenerator.cpp cudnn/BatchNorm.cpp
  cudnn/ConvPlaceholders.cpp cudnn/ConvShared.cpp cudnn/LossCTC.cpp nested/cuda/NestedTensorTransformerFunctions.cpp
  quantized/cuda/Activation.cpp sparse/cuda/SparseBlas.cpp sparse/cuda/SparseBlasLegacy.cpp
  sparse/cuda/SparseCUDATensor.cpp)
rekindle_batch(torch_cuda aten/src/ATen/native cudnn/Conv_v8.cpp cudnn/GridSampler.cpp sparse/cuda/SparseBlasImpl.cpp
  transformers/cuda/flash_attn/fmha_api.cpp cuda/SpectralOps.cpp)
rekindle_batch(torch_cuda aten/src/ATen/native COLD miopen/BatchNorm_miopen.cpp miopen/Conv_miopen.cpp
  miopen/RNN_miopen.cpp quantized/cudnn/ConvPrepack.cpp quantized/cudnn/ConvUnpackImpl.cpp
  quantized/cudnn/LinearPrepack.cpp quantized/cudnn/LinearUnpackImpl.cpp)
rekindle_batch(torch_cuda aten/src/ATen/native quantized/cuda/AffineQuantizer.cu quantized/cuda/FakeQuantizeCore.cu
  quantized/cuda/MakePerTensorQuantizedTensor.cu transformers/cuda/attention.cu cuda/TensorTopK.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/quantized/cudnn COLD BinaryOps.cpp Pooling.cpp)
rekindle_batch(torch_cuda aten/src/ATen/native/quantized/cudnn COLD Conv.cpp)
rekindle_batch(torch_cuda aten/src/ATen/native/quantized/cudnn COLD Linear.cpp)
rekindle_batch(torch_cuda aten/src/ATen/native sparse/cuda/SoftMax.cu cuda/FractionalMaxPool2d.cu
  cuda/FractionalMaxPool3d.cu cuda/GridSampler.cu cuda/MaxUnpooling.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/sparse/cuda OWN_HEADERS SparseCUDABlas.cpp)
rekindle_batch(torch_cuda aten/src/ATen/native/sparse/cuda SparseCUDATensor.cu SparseCUDATensorMath.cu
  SparseCsrTensorMath.cu)
rekindle_batch(torch_cuda build/aten/src/ATen SMALL RegisterCUDA.cpp)
rekindle_batch(torch_cuda build/aten/src/ATen SMALL RegisterNestedTensorCUDA.cpp)
rekindle_batch(torch_cuda build/aten/src/ATen SMALL RegisterQuantizedCUDA.cpp)
rekindle_batch(torch_cuda build/aten/src/ATen SMALL RegisterSparseCUDA.cpp)
rekindle_batch(torch_cuda build/aten/src/ATen SMALL RegisterSparseCsrCUDA.cpp)
rekindle_batch(torch_cuda torch/csrc/cuda OWN_HEADERS comm.cpp)
rekindle_batch(torch_cuda torch/csrc/jit/codegen/cuda COLD arith.cpp compute_at.cpp compute_at_map.cpp contiguity.cpp
  executor_kernel_arg.cpp)
rekindle_batch(torch_cuda torch/csrc/jit/codegen/cuda COLD codegen.cpp dispatch.cpp evaluator_common.cpp
  executor_launch_params.cpp)
rekindle_batch(torch_cuda torch/csrc/jit/codegen/cuda COLD executor.cpp expr_evaluator.cpp fusion.cpp
  grouped_reduction.cpp inline_propagator.cpp instrumentation.cpp ir_base_nodes.cpp ir_builder.cpp)
rekindle_batch(torch_cuda torch/csrc/jit/codegen/cuda COLD executor_utils.cpp fusion_segmenter.cpp)
rekindle_batch(torch_cuda torch/csrc/jit/codegen/cuda COLD graph_fuser.cpp ir_cloner.cpp ir_container.cpp
  ir_graphviz.cpp kernel.cpp lower_instrument.cpp)
rekindle_batch(torch_cuda torch/csrc/jit/codegen/cuda COLD index_compute.cpp ir_iostream.cpp kernel_expr_evaluator.cpp)
rekindle_batch(torch_cuda torch/csrc/jit/codegen/cuda COLD ir_nodes.cpp ir_utils.cpp iter_visitor.cpp)
rekindle_batch(torch_cuda torch/csrc/jit/codegen/cuda COLD kernel_cache.cpp kernel_ir.cpp kernel_ir_dispatch.cpp
  lower2device.cpp lower_alias_memory.cpp lower_allocation.cpp)
rekindle_batch(torch_cuda torch/csrc/jit/codegen/cuda COLD lower_double_buffer.cpp lower_expr_sort.cpp
  lower_fused_reduction.cpp lower_fusion_simplifier.cpp lower_index.cpp lower_loops.cpp)
rekindle_batch(torch_cuda torch/csrc/jit/codegen/cuda COLD lower_index_compute.cpp lower_index_hoist.cpp
  lower_insert_syncs.cpp lower_magic_zero.cpp lower_misaligned_vectorization.cpp lower_predicate.cpp
  lower_replace_size.cpp parallel_type_bitmap.cpp)
rekindle_batch(torch_cuda torch/csrc/jit/codegen/cuda COLD lower_predicate_elimination.cpp lower_shift.cpp
  lower_sync_information.cpp lower_thread_predicate.cpp lower_trivial_broadcast.cpp lower_trivial_reductions.cpp
  lower_unroll.cpp mma_type.cpp)
rekindle_batch(torch_cuda torch/csrc/jit/codegen/cuda COLD lower_utils.cpp lower_validation.cpp lower_warp_reduce.cpp
  manager.cpp maxinfo_propagator.cpp mutator.cpp)
rekindle_batch(torch_cuda torch/csrc/jit/codegen/cuda COLD non_divisible_split.cpp ops/alias.cpp ops/composite.cpp
  ops/normalization.cpp parallel_dimension_map.cpp partial_split_map.cpp partition.cpp predicate_compute.cpp
  python_frontend/fusion_cache.cpp python_frontend/fusion_interface.cpp register_interface.cpp)
rekindle_batch(torch_cuda torch/csrc/jit/codegen/cuda COLD parser.cpp scheduler/pointwise_utils.cpp)
rekindle_batch(torch_cuda torch/csrc/jit/codegen/cuda COLD root_domain_map.cpp scheduler/matmul.cpp
  scheduler/mma_utils.cpp scheduler/normalization.cpp scheduler/pointwise.cpp)
rekindle_batch(torch_cuda torch/csrc/jit/codegen/cuda COLD scheduler/reduction.cpp scheduler/reduction_utils.cpp
  scheduler/transpose.cpp tensor_view.cpp type_promotion.cpp)
rekindle_batch(torch_cuda torch/csrc/jit/codegen/cuda COLD scheduler/registry.cpp transform_iter.cpp
  transform_rfactor.cpp transform_view.cpp python_frontend/fusion_definition.cpp)
rekindle_batch(torch_cuda torch/csrc/jit/codegen/cuda COLD scheduler/utils.cpp transform_replay.cpp type_inference.cpp
  utils.cpp)
rekindle_batch(torch_cuda torch/csrc/jit/codegen/cuda COLD type.cpp)
rekindle_batch(torch_python torch/csrc Device.cpp DynamicTypes.cpp Exceptions.cpp Layout.cpp MemoryFormat.cpp
  QScheme.cpp Size.cpp StorageMethods.cpp StorageSharing.cpp python_dimname.cpp utils.cpp DataLoader.cpp)
rekindle_batch(torch_python torch/csrc Dtype.cpp Module.cpp serialization.cpp)
rekindle_batch(torch_python torch/csrc Storage.cpp init_flatbuffer_module.cpp)
rekindle_batch(torch_python torch/csrc Stream.cpp TypeInfo.cpp Generator.cpp)
rekindle_batch(torch_python torch/csrc/api/src/python COLD init.cpp)
rekindle_batch(torch_python torch/csrc/autograd init.cpp profiler_python.cpp python_legacy_variable.cpp)
rekindle_batch(torch_python torch/csrc/autograd python_anomaly_mode.cpp python_hook.cpp
  python_torch_functions_manual.cpp)
rekindle_batch(torch_python torch/csrc/autograd python_cpp_function.cpp python_engine.cpp python_function.cpp)
rekindle_batch(torch_python torch/csrc/cuda Event.cpp Graph.cpp Stream.cpp python_comm.cpp utils.cpp)
rekindle_batch(torch_python torch/csrc/cuda/shared cudart.cpp cudnn.cpp nvtx.cpp)
rekindle_batch(torch_python torch/csrc/jit/backends COLD backend_init.cpp)
rekindle_batch(torch_python torch/csrc/jit/codegen/cuda/python_frontend COLD python_bindings.cpp)
rekindle_batch(torch_python torch/csrc/jit/frontend COLD concrete_module_type.cpp tree_views.cpp)
rekindle_batch(torch_python torch/csrc/jit/passes COLD onnx.cpp onnx/function_extraction.cpp
  onnx/function_substitution.cpp onnx/naming.cpp onnx/pattern_conversion/autograd_function_process.cpp
  onnx/pattern_conversion/common.cpp onnx/pattern_conversion/pattern_conversion.cpp
  onnx/pattern_conversion/pattern_encapsulation.cpp onnx/prepare_division_for_onnx.cpp
  onnx/cast_all_constant_to_floating.cpp onnx/constant_map.cpp)
rekindle_batch(torch_python torch/csrc/jit/passes/onnx COLD list_model_parameters.cpp)
rekindle_batch(torch_python torch/csrc/jit/passes/onnx COLD onnx_log.cpp constant_fold.cpp deduplicate_initializers.cpp
  eliminate_unused_items.cpp eval_peephole.cpp helper.cpp)
rekindle_batch(torch_python torch/csrc/jit/passes/onnx COLD remove_inplace_ops_for_onnx.cpp fixup_onnx_controlflow.cpp
  peephole.cpp preprocess_for_onnx.cpp scalar_type_analysis.cpp unpack_quantized_weights.cpp)
rekindle_batch(torch_python torch/csrc/jit/passes/onnx COLD shape_type_inference.cpp)
rekindle_batch(torch_python torch/csrc/jit/python COLD python_custom_class.cpp python_dict.cpp python_ir.cpp)
rekindle_batch(torch_python torch/csrc/jit/python python_interpreter.cpp python_arg_flatten.cpp)
rekindle_batch(torch_python torch/csrc/jit/python COLD python_list.cpp python_sugared_value.cpp python_tracer.cpp)
rekindle_batch(torch_python torch/csrc/jit/python COLD python_tree_views.cpp)
rekindle_batch(torch_python torch/csrc/jit/python COLD script_init.cpp)
rekindle_batch(torch_python torch/csrc/jit/runtime/static COLD init.cpp)
rekindle_batch(torch_python torch/csrc/jit/tensorexpr COLD tensorexpr_init.cpp)
rekindle_batch(torch_python torch/csrc/lazy/python COLD init.cpp python_util.cpp)
rekindle_batch(torch_python torch/csrc/monitor COLD python_init.cpp)
rekindle_batch(torch_python torch/csrc/onnx COLD init.cpp)
rekindle_batch(torch_python torch/csrc/profiler/python COLD init.cpp)
rekindle_batch(torch_python torch/csrc/utils cuda_lazy_init.cpp disable_torch_function.cpp init.cpp
  invalid_arguments.cpp python_arg_parser.cpp structseq.cpp tensor_dtypes.cpp tensor_layouts.cpp
  tensor_memoryformats.cpp tensor_qschemes.cpp verbose.cpp tensor_list.cpp)
rekindle_batch(torch_python torch/csrc/utils OWN_HEADERS object_ptr.cpp)
rekindle_batch(torch_python torch/csrc/utils python_dispatch.cpp tensor_apply.cpp tensor_types.cpp)
rekindle_batch(torch_python torch/csrc/utils OWN_HEADERS tensor_numpy.cpp)
rekindle_batch(torch_python torch/csrc/utils COLD throughput_benchmark.cpp)
