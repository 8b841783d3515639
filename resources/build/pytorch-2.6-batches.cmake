# Derived by packaging/tuning/derive.py.
set(checked_with Clang)
list(APPEND starting_first aten/src/ATen/native/ao_sparse/quantized/cpu/fbgemm_utils.cpp)
list(APPEND starting_first aten/src/ATen/native/quantized/cpu/fbgemm_utils.cpp)
rekindle_batch(c10 c10/core Allocator.cpp AutogradState.cpp CPUAllocator.cpp ConstantSymNodeImpl.cpp CopyBytes.cpp
  DefaultDtype.cpp Device.cpp DeviceType.cpp DispatchKey.cpp DispatchKeySet.cpp GeneratorImpl.cpp GradMode.cpp
  InferenceMode.cpp RefcountedDeleter.cpp SafePyObject.cpp Scalar.cpp ScalarType.cpp Storage.cpp Stream.cpp)
rekindle_batch(c10 c10/core StorageImpl.cpp SymBool.cpp SymFloat.cpp SymInt.cpp SymIntArrayRef.cpp SymNodeImpl.cpp
  SymbolicShapeMeta.cpp TensorImpl.cpp TensorOptions.cpp UndefinedTensorImpl.cpp WrapDimMinimal.cpp thread_pool.cpp)
rekindle_batch(c10 c10/core/impl COW.cpp COWDeleter.cpp DeviceGuardImplInterface.cpp GPUTrace.cpp
  HermeticPyObjectTLS.cpp LocalDispatchKeySet.cpp PyInterpreter.cpp PyObjectSlot.cpp PythonDispatcherTLS.cpp
  SizesAndStrides.cpp TorchDispatchModeTLS.cpp alloc_cpu.cpp)
rekindle_batch(c10 c10/mobile CPUCachingAllocator.cpp CPUProfilingAllocator.cpp)
rekindle_batch(c10 c10/util ApproximateClock.cpp Backtrace.cpp Bfloat16.cpp C++17.cpp DeadlockDetection.cpp
  DynamicCounter.cpp Exception.cpp Float8_e4m3fn.cpp Float8_e4m3fnuz.cpp Float8_e5m2.cpp Float8_e5m2fnuz.cpp Gauge.cpp
  Half.cpp LeftRight.cpp Logging.cpp MathConstants.cpp Metaprogramming.cpp NetworkFlow.cpp Optional.cpp
  ParallelGuard.cpp)
rekindle_batch(c10 c10/util StringUtil.cpp ThreadLocalDebugInfo.cpp TypeCast.cpp TypeList.cpp TypeTraits.cpp
  Type_demangle.cpp Type_no_demangle.cpp Unicode.cpp UniqueVoidPtr.cpp WaitCounter.cpp complex_math.cpp env.cpp
  error.cpp flags_use_gflags.cpp flags_use_no_gflags.cpp intrusive_ptr.cpp numa.cpp)
rekindle_batch(c10 c10/util int128.cpp signal_handler.cpp tempfile.cpp typeid.cpp SmallVector.cpp)
rekindle_batch(c10 c10/util OWN_HEADERS thread_name.cpp)
rekindle_batch(onnx third_party/onnx/onnx COLD checker.cc)
rekindle_batch(onnx third_party/onnx/onnx/common COLD assertions.cc interned_strings.cc ir_pb_converter.cc
  model_helpers.cc path.cc status.cc)
rekindle_batch(onnx third_party/onnx/onnx/defs COLD attr_proto_util.cc controlflow/defs.cc controlflow/utils.cc
  data_type_utils.cc function.cc generator/defs.cc generator/utils.cc image/defs.cc logical/defs.cc math/utils.cc
  optional/defs.cc optional/old.cc printer.cc)
rekindle_batch(onnx third_party/onnx/onnx/defs COLD controlflow/old.cc generator/old.cc parser.cc quantization/defs.cc
  quantization/old.cc reduction/defs.cc)
rekindle_batch(onnx third_party/onnx/onnx/defs COLD math/defs.cc reduction/old.cc reduction/utils.cc rnn/defs.cc
  tensor_util.cc)
rekindle_batch(onnx third_party/onnx/onnx/defs COLD math/old.cc rnn/old.cc)
rekindle_batch(onnx third_party/onnx/onnx/defs COLD nn/defs.cc schema.cc)
rekindle_batch(onnx third_party/onnx/onnx/defs COLD nn/old.cc shape_inference.cc text/defs.cc)
rekindle_batch(onnx third_party/onnx/onnx/defs/sequence COLD defs.cc)
rekindle_batch(onnx third_party/onnx/onnx/defs COLD tensor/defs.cc tensor/utils.cc traditionalml/defs.cc)
rekindle_batch(onnx third_party/onnx/onnx/defs/tensor COLD old.cc)
rekindle_batch(onnx third_party/onnx/onnx/defs COLD tensor_proto_util.cc)
rekindle_batch(onnx third_party/onnx/onnx/defs COLD traditionalml/old.cc training/defs.cc logical/old.cc
  object_detection/defs.cc object_detection/old.cc)
rekindle_batch(onnx third_party/onnx/onnx/inliner COLD inliner.cc)
rekindle_batch(onnx third_party/onnx/onnx/shape_inference COLD implementation.cc)
rekindle_batch(onnx third_party/onnx/onnx/version_converter COLD convert.cc helper.cc)
rekindle_batch(torch_cpu aten/src/ATen AccumulateType.cpp CPUGeneratorImpl.cpp CachedTensorUtils.cpp
  ConjugateFallback.cpp Context.cpp DeviceAccelerator.cpp Dispatch.cpp DynamicLibrary.cpp EmptyTensor.cpp
  ExpandUtils.cpp FuncTorchTLS.cpp FunctionalInverses.cpp FunctionalStorageImpl.cpp LegacyBatchedTensorImpl.cpp
  LegacyVmapMode.cpp)
rekindle_batch(torch_cpu aten/src/ATen FunctionalTensorWrapper.cpp FunctionalizeFallbackKernel.cpp
  LegacyBatchedFallback.cpp LegacyBatchingRegistrations.cpp LegacyVmapTransforms.cpp MemoryOverlap.cpp
  NestedTensorImpl.cpp)
rekindle_batch(torch_cpu aten/src/ATen OWN_HEADERS MapAllocator.cpp)
rekindle_batch(torch_cpu aten/src/ATen NamedTensorUtils.cpp ParallelCommon.cpp ParallelNative.cpp ParallelOpenMP.cpp
  PythonTorchFunctionTLS.cpp SavedTensorHooks.cpp ScalarOps.cpp SequenceNumber.cpp SparseCsrTensorImpl.cpp
  SparseTensorImpl.cpp StorageUtils.cpp TensorGeometry.cpp TensorIndexing.cpp TensorMeta.cpp TensorNames.cpp
  ThreadLocalPythonObjects.cpp ThreadLocalState.cpp)
rekindle_batch(torch_cpu aten/src/ATen ParallelThreadPoolNative.cpp TensorIterator.cpp TensorUtils.cpp Utils.cpp
  Version.cpp VmapModeRegistrations.cpp DLConvertor.cpp)
rekindle_batch(torch_cpu aten/src/ATen ZeroTensorFallback.cpp autocast_mode.cpp record_function.cpp)
rekindle_batch(torch_cpu aten/src/ATen/core ATenGeneral.cpp BackendSelectFallbackKernel.cpp DeprecatedTypeProperties.cpp
  DeprecatedTypePropertiesRegistry.cpp Dict.cpp Dimname.cpp Formatting.cpp Generator.cpp GeneratorForPrivateuseone.cpp
  List.cpp MetaFallbackKernel.cpp NamedRegistrations.cpp NamedTensor.cpp NestedIntSymNodeImpl.cpp
  PythonOpRegistrationTrampoline.cpp Range.cpp Tensor.cpp TorchDispatchUtils.cpp VariableHooksInterface.cpp Vitals.cpp
  adaption.cpp)
rekindle_batch(torch_cpu aten/src/ATen/core PythonFallbackKernel.cpp VariableFallbackKernel.cpp blob.cpp class_type.cpp
  custom_class.cpp dispatch/DispatchKeyExtractor.cpp dispatch/Dispatcher.cpp dispatch/ObservedOperators.cpp
  dynamic_type.cpp function_schema.cpp interned_strings.cpp op_registration/infer_schema.cpp)
rekindle_batch(torch_cpu aten/src/ATen/core boxing/KernelFunction.cpp dispatch/OperatorEntry.cpp ivalue.cpp
  register_symbols.cpp tensor_type.cpp type_factory.cpp union_type.cpp)
rekindle_batch(torch_cpu aten/src/ATen/core op_registration/op_registration.cpp operator_name.cpp type.cpp)
rekindle_batch(torch_cpu aten/src/ATen/cpu FlushDenormal.cpp Utils.cpp)
rekindle_batch(torch_cpu aten/src/ATen/detail CPUGuardImpl.cpp CUDAHooksInterface.cpp HIPHooksInterface.cpp
  HPUHooksInterface.cpp IPUHooksInterface.cpp MAIAHooksInterface.cpp MPSHooksInterface.cpp MTIAHooksInterface.cpp
  MetaGuardImpl.cpp PrivateUse1HooksInterface.cpp XPUHooksInterface.cpp)
rekindle_batch(torch_cpu aten/src/ATen/functorch ADInterpreters.cpp BatchedFallback.cpp BatchedTensorImpl.cpp
  DynamicLayer.cpp FunctionalizeInterpreter.cpp Interpreter.cpp LegacyBatchingRegistrations.cpp LegacyVmapTransforms.cpp
  PlumbingHelper.cpp PyTorchOperatorHacks.cpp VmapInterpreter.cpp)
rekindle_batch(torch_cpu aten/src/ATen/functorch COLD BatchRulesActivation.cpp BatchRulesBinaryOps.cpp
  BatchRulesConvolution.cpp BatchRulesDecompositions.cpp BatchRulesDynamic.cpp BatchRulesFactory.cpp
  BatchRulesHelper.cpp BatchRulesIndexing.cpp BatchRulesLinearAlgebra.cpp BatchRulesLoss.cpp BatchRulesModules.cpp)
rekindle_batch(torch_cpu aten/src/ATen/functorch COLD BatchRulesNorm.cpp BatchRulesPooling.cpp BatchRulesRandomness.cpp
  BatchRulesReduceOps.cpp BatchRulesScatterOps.cpp BatchRulesUnaryOps.cpp)
rekindle_batch(torch_cpu aten/src/ATen/functorch COLD BatchRulesViews.cpp)
rekindle_batch(torch_cpu aten/src/ATen/functorch TensorWrapper.cpp VmapModeRegistrations.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native Activation.cpp AdaptiveAveragePooling.cpp AdaptiveAveragePooling3d.cpp
  AdaptiveMaxPooling2d.cpp AdaptiveMaxPooling3d.cpp AffineGridGenerator.cpp AmpKernels.cpp AutogradComposite.cpp
  Blas.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native BatchLinearAlgebra.cpp ChanelShuffle.cpp ComparisonUtils.cpp Unfold2d.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native BatchLinearAlgebraKernel.cpp BinaryOps.cpp Col2Im.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native BlasKernel.cpp Bucketization.cpp CPUFallback.cpp Constraints.cpp
  ConvolutionMM2d.cpp ConvolutionTBC.cpp Correlation.cpp Cross.cpp FusedAdagrad.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native OWN_HEADERS CPUBlas.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native Convolution.cpp ConvolutionMM3d.cpp DilatedMaxPool3d.cpp
  nested/NestedTensorAliases.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native DispatchStub.cpp Distance.cpp Distributions.cpp Dropout.cpp Embedding.cpp
  Fill.cpp ForeachOpsKernels.cpp FractionalMaxPool2d.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native EmbeddingBag.cpp FractionalMaxPool3d.cpp FunctionOfAMatrixUtils.cpp
  FusedAdam.cpp FusedSGD.cpp GatedLinearUnit.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native GridSampler.cpp Histogram.cpp Im2Col.cpp IndexingUtils.cpp Integration.cpp
  LegacyBatching.cpp Lerp.cpp Linear.cpp MaxPooling.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native LinearAlgebra.cpp MaxUnpooling.cpp MetaTensor.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native Loss.cpp LossCTC.cpp LossMultiLabelMargin.cpp LossMultiMargin.cpp
  LossNLL.cpp NegateFallback.cpp UnfoldBackward.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native LossNLL2d.cpp NNPACK.cpp NaiveConvolutionTranspose2d.cpp
  NaiveConvolutionTranspose3d.cpp Onehot.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native NaiveDilatedConvolution.cpp NamedTensor.cpp Normalization.cpp
  PackedSequence.cpp PadNd.cpp UpSample.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native PointwiseOps.cpp Pooling.cpp Pow.cpp RangeFactories.cpp ReduceAllOps.cpp
  ReflectionPad.cpp Repeat.cpp ReplicationPadding.cpp Resize.cpp RowwisePrune.cpp Scalar.cpp SparseTensorUtils.cpp
  VariableMethodStubs.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native QuantizedLinear.cpp RNN.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native ReduceOps.cpp SegmentReduce.cpp SummaryOps.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native SoftMax.cpp SpectralOps.cpp TensorCompare.cpp TensorIteratorReduce.cpp
  TestOps.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native TensorAdvancedIndexing.cpp mkl/MklAllocationHelper.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native TensorConversions.cpp TriangularOps.cpp TypeProperties.cpp
  UpSampleBicubic2d.cpp quantized/cpu/RuyUtils.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native TensorFactories.cpp UnaryOps.cpp Unfold3d.cpp UpSampleBilinear2d.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native TensorShape.cpp UpSampleLinear1d.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native Unique.cpp UpSampleNearest1d.cpp UpSampleNearest2d.cpp
  UpSampleNearest3d.cpp UpSampleTrilinear3d.cpp WeightNorm.cpp group_norm.cpp mkl/LinearAlgebra.cpp
  mkl/SparseCsrLinearAlgebra.cpp nested/NestedTensorUtils.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native COLD ao_sparse/library.cpp ao_sparse/quantized/cpu/fbgemm_utils.cpp
  ao_sparse/quantized/cpu/qlinear_deserialize.cpp ao_sparse/quantized/cpu/qlinear_serialize.cpp mkldnn/BinaryOps.cpp
  mkldnn/Conv.cpp mkldnn/Copy.cpp mkldnn/Gelu.cpp mkldnn/MkldnnTensorMath.cpp mkldnn/OpContext.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native COLD ao_sparse/quantized/cpu/qlinear.cpp mkldnn/ConvPrepack.cpp
  mkldnn/Linear.cpp mkldnn/MKLDNNCommon.cpp mkldnn/MKLDNNConversions.cpp mkldnn/Matmul.cpp mkldnn/Normalization.cpp
  mkldnn/Pooling.cpp mkldnn/Prelu.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native COLD ao_sparse/quantized/cpu/qlinear_dynamic.cpp mkldnn/RNN.cpp
  mkldnn/Relu.cpp mkldnn/SoftMax.cpp mkldnn/TensorFactories.cpp mkldnn/TensorShape.cpp mkldnn/UnaryOps.cpp
  mkldnn/Utils.cpp xnnpack/Activation.cpp xnnpack/AveragePooling.cpp xnnpack/ChannelShuffle.cpp xnnpack/Init.cpp
  xnnpack/MaxPooling.cpp xnnpack/OpContext.cpp xnnpack/RegisterOpContextClass.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native COLD ao_sparse/quantized/cpu/qlinear_prepack.cpp xnnpack/Convolution.cpp
  mkldnn/IDeepRegistration.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native COLD ao_sparse/quantized/cpu/qlinear_unpack.cpp xnnpack/Linear.cpp
  mkldnn/RegisterMkldnnOpContextClass.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native mkl/SparseBlasImpl.cpp nested/NestedTensorBackward.cpp
  nested/NestedTensorBinaryOps.cpp nested/NestedTensorFactories.cpp nested/NestedTensorMath.cpp
  nested/NestedTensorMatmul.cpp prim_native_functions.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native nested/NestedTensorTransformerFunctions.cpp
  nested/NestedTensorUnaryOps.cpp quantized/AffineQuantizer.cpp quantized/Copy.cpp
  quantized/FakeQuantPerChannelAffine.cpp quantized/FakeQuantPerTensorAffine.cpp quantized/QTensor.cpp
  quantized/TensorAdvancedIndexing.cpp quantized/TensorCompare.cpp quantized/TensorFactories.cpp
  quantized/cpu/AveragePool3d.cpp quantized/cpu/qdropout.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native/quantized AffineQuantizerBase.cpp cpu/AdaptiveAveragePooling.cpp
  cpu/BinaryOps.cpp cpu/ChannelShuffle.cpp cpu/IntReprQuant.cpp cpu/LinearUnpackImpl.cpp
  cpu/MakePerTensorQuantizedTensor.cpp cpu/Normalization.cpp cpu/Pooling.cpp cpu/Sorting.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native/quantized/cpu AveragePool2d.cpp ReduceOps.cpp TensorOperators.cpp
  TensorShape.cpp UpSampleBilinear2d.cpp UpSampleNearest2d.cpp XnnpackUtils.cpp fbgemm_utils.cpp
  fused_obs_fake_quant.cpp init_qnnpack.cpp qelu.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native quantized/cpu/UpSampleNearest3d.cpp quantized/cpu/qclamp.cpp
  quantized/cpu/qconv.cpp quantized/cpu/qconv_dynamic.cpp quantized/cpu/qconv_unpack_impl.cpp
  quantized/cpu/qembeddingbag_prepack.cpp quantized/cpu/qgelu.cpp sparse/FlattenIndicesKernel.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native quantized/cpu/qconv_prepack.cpp quantized/cpu/qembeddingbag.cpp
  quantized/cpu/qhardsigmoid.cpp quantized/cpu/qhardswish.cpp quantized/cpu/qlinear.cpp quantized/cpu/qmatmul.cpp
  sparse/ParamUtils.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native quantized/cpu/qembeddingbag_unpack.cpp quantized/cpu/qlinear_dynamic.cpp
  quantized/cpu/qmul.cpp quantized/cpu/qnormalization.cpp quantized/cpu/qrelu.cpp quantized/cpu/qsigmoid.cpp
  quantized/cpu/qsoftmax.cpp quantized/cpu/qtanh.cpp quantized/cpu/qthreshold.cpp quantized/qconv_unpack.cpp
  sparse/SparseFactories.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native quantized/library.cpp sparse/SoftMax.cpp
  sparse/SparseBinaryOpIntersectionKernel.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native sparse/SparseBlas.cpp sparse/ValidateCompressedIndicesKernel.cpp
  transformers/attention.cpp transformers/sdp_utils_cpp.cpp transformers/transformer.cpp utils/Factory.cpp
  verbose_wrapper.cpp AveragePool2d.cpp AveragePool3d.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native sparse/SparseBlasImpl.cpp Copy.cpp Itertools.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native/sparse SparseMatMul.cpp SparseTensor.cpp SparseCsrTensorMath.cpp)
rekindle_batch(torch_cpu aten/src/ATen/native/xnnpack COLD Shim.cpp)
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
rekindle_batch(torch_cpu build/aten/src/ATen SMALL RegisterNestedTensorXPU.cpp)
rekindle_batch(torch_cpu build/aten/src/ATen SMALL RegisterQuantizedCPU.cpp)
rekindle_batch(torch_cpu build/aten/src/ATen SMALL RegisterQuantizedMeta.cpp)
rekindle_batch(torch_cpu build/aten/src/ATen SMALL RegisterSchema.cpp)
rekindle_batch(torch_cpu build/aten/src/ATen SMALL RegisterSparseCPU.cpp)
rekindle_batch(torch_cpu build/aten/src/ATen SMALL RegisterSparseCsrCPU.cpp)
rekindle_batch(torch_cpu build/aten/src/ATen SMALL RegisterSparseCsrMeta.cpp)
rekindle_batch(torch_cpu build/aten/src/ATen SMALL RegisterSparseMeta.cpp)
rekindle_batch(torch_cpu build/aten/src/ATen SMALL RegisterSparseXPU.cpp)
rekindle_batch(torch_cpu build/aten/src/ATen SMALL RegisterZeroTensor.cpp)
rekindle_batch(torch_cpu caffe2/serialize crc.cc file_adapter.cc inline_container.cc istream_adapter.cc
  read_adapter_interface.cc)
rekindle_batch(torch_cpu caffe2/utils proto_wrap.cc string_utils.cc)
rekindle_batch(torch_cpu torch/csrc/api/src cuda.cpp enum.cpp imethod.cpp jit.cpp mps.cpp nn/init.cpp nn/module.cpp
  serialize.cpp serialize/input-archive.cpp serialize/output-archive.cpp xpu.cpp)
rekindle_batch(torch_cpu torch/csrc/api/src COLD data/datasets/mnist.cpp data/samplers/distributed.cpp
  data/samplers/random.cpp data/samplers/sequential.cpp data/samplers/stream.cpp nn/modules/activation.cpp
  nn/modules/batchnorm.cpp nn/modules/container/functional.cpp nn/modules/conv.cpp nn/modules/distance.cpp
  nn/modules/dropout.cpp nn/modules/embedding.cpp nn/modules/fold.cpp nn/modules/instancenorm.cpp nn/modules/linear.cpp
  nn/modules/loss.cpp)
rekindle_batch(torch_cpu torch/csrc/api/src/nn/modules COLD adaptive.cpp)
rekindle_batch(torch_cpu torch/csrc/api/src COLD nn/modules/normalization.cpp nn/modules/padding.cpp
  nn/modules/pixelshuffle.cpp nn/modules/pooling.cpp nn/modules/transformer.cpp nn/modules/upsampling.cpp
  nn/options/activation.cpp nn/options/adaptive.cpp nn/options/batchnorm.cpp nn/options/conv.cpp nn/options/dropout.cpp
  nn/options/embedding.cpp nn/options/instancenorm.cpp nn/options/linear.cpp nn/options/normalization.cpp
  nn/options/rnn.cpp nn/options/transformer.cpp nn/options/vision.cpp optim/adagrad.cpp optim/adam.cpp)
rekindle_batch(torch_cpu torch/csrc/api/src/nn/modules COLD rnn.cpp)
rekindle_batch(torch_cpu torch/csrc/api/src COLD nn/options/padding.cpp nn/options/pooling.cpp optim/adamw.cpp
  optim/lbfgs.cpp optim/optimizer.cpp optim/rmsprop.cpp optim/schedulers/lr_scheduler.cpp
  optim/schedulers/reduce_on_plateau_scheduler.cpp optim/schedulers/step_lr.cpp optim/serialize.cpp optim/sgd.cpp
  nn/modules/_functions.cpp)
rekindle_batch(torch_cpu torch/csrc/autograd anomaly_mode.cpp autograd.cpp autograd_meta.cpp cpp_hook.cpp
  profiler_kineto.cpp)
rekindle_batch(torch_cpu torch/csrc/autograd autograd_not_implemented_fallback.cpp custom_function.cpp engine.cpp
  forward_grad.cpp input_buffer.cpp profiler_legacy.cpp)
rekindle_batch(torch_cpu torch/csrc/autograd function.cpp input_metadata.cpp saved_variable.cpp variable_info.cpp)
rekindle_batch(torch_cpu torch/csrc/autograd/functions accumulate_grad.cpp basic_ops.cpp tensor.cpp utils.cpp)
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
rekindle_batch(torch_cpu torch/csrc/autograd/generated SMALL ViewFuncs.cpp)
rekindle_batch(torch_cpu torch/csrc/distributed/c10d Backend.cpp Backoff.cpp DMAConnectivity.cpp FileStore.cpp
  Functional.cpp GlooDeviceFactory.cpp GroupRegistry.cpp HashStore.cpp ParamCommsUtils.cpp PrefixStore.cpp Store.cpp
  TCPStore.cpp Utils.cpp)
rekindle_batch(torch_cpu torch/csrc/distributed/c10d Ops.cpp ProcessGroup.cpp ProcessGroupGloo.cpp
  control_plane/Handlers.cpp)
rekindle_batch(torch_cpu torch/csrc/distributed/c10d ProcessGroupMPI.cpp ProcessGroupWrapper.cpp TCPStoreBackend.cpp
  TCPStoreLibUvBackend.cpp Work.cpp comm.cpp logging.cpp)
rekindle_batch(torch_cpu torch/csrc/distributed/c10d control_collectives/StoreCollectives.cpp debug.cpp
  default_comm_hooks.cpp logger.cpp quantization/quantization.cpp sequence_num.cpp)
rekindle_batch(torch_cpu torch/csrc/inductor/aoti_package COLD OWN_HEADERS model_package_loader.cpp)
rekindle_batch(torch_cpu torch/csrc/inductor/aoti_runner COLD model_container_runner.cpp model_container_runner_cpu.cpp)
rekindle_batch(torch_cpu torch/csrc/inductor/aoti_torch/generated COLD c_shim_cpu.cpp)
rekindle_batch(torch_cpu torch/csrc/inductor/aoti_torch COLD mkldnn_tensor.cpp oss_proxy_executor.cpp)
rekindle_batch(torch_cpu torch/csrc/inductor/aoti_torch COLD tensor_converter.cpp shim_common.cpp shim_mkldnn.cpp)
rekindle_batch(torch_cpu torch/csrc/inductor COLD inductor_ops.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/api function_impl.cpp module.cpp module_save.cpp object.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/backends COLD backend_debug_handler.cpp backend_debug_info.cpp
  backend_interface.cpp backend_resolver.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/backends COLD backend_detail.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/codegen/fuser codegen.cpp compiler.cpp cpu/fused_kernel.cpp executor.cpp
  interface.cpp kernel_cache.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/frontend builtin_functions.cpp canonicalize_modified_loop.cpp edit_distance.cpp
  inline_loop_condition.cpp name_mangler.cpp versioned_symbols.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/frontend COLD convert_to_ssa.cpp parser.cpp schema_matching.cpp
  script_type_parser.cpp sugared_value.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/frontend error_report.cpp function_schema_parser.cpp lexer.cpp
  schema_type_parser.cpp source_range.cpp strtod.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/frontend COLD exit_transforms.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/frontend COLD ir_emitter.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/ir alias_analysis.cpp attributes.cpp constants.cpp graph_utils.cpp irparser.cpp
  node_hashing.cpp scope.cpp type_hashing.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/ir ir.cpp subgraph_matcher.cpp)
rekindle_batch(torch_cpu torch/csrc/jit jit_log.cpp jit_opt_limit.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/mobile COLD compatibility/backport.cpp compatibility/runtime_compatibility.cpp
  function.cpp module.cpp nnc/backend.cpp nnc/context.cpp nnc/registry.cpp observer.cpp parse_operators.cpp
  prim_ops_registery.cpp promoted_prim_ops.cpp quantization.cpp register_ops_common_utils.cpp train/optim/sgd.cpp
  train/random.cpp train/sequential.cpp nnc/aot_compiler.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/mobile COLD compatibility/backport_manager.cpp import.cpp type_parser.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/mobile COLD compatibility/model_compatibility.cpp train/export_data.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/mobile COLD debug_info.cpp import_data.cpp parse_bytecode.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/mobile COLD OWN_HEADERS flatbuffer_loader.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/mobile COLD upgrader_mobile.cpp interpreter.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/operator_upgraders COLD upgraders.cpp upgraders_entry.cpp utils.cpp
  version_map.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/passes COLD add_if_then_else.cpp annotate_warns.cpp autocast.cpp
  bailout_graph.cpp batch_mm.cpp canonicalize_graph_fuser_ops.cpp check_strict_fusion.cpp clear_profiling.cpp
  clear_undefinedness.cpp common_subexpression_elimination.cpp constant_pooling.cpp constant_propagation.cpp
  create_autodiff_subgraphs.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/passes COLD canonicalize.cpp concat_opt.cpp create_functional_graphs.cpp
  dbr_quantization/remove_redundant_aliases.cpp decompose_ops.cpp device_type_analysis.cpp eliminate_no_ops.cpp
  erase_number_types.cpp fixup_trace_scope_blocks.cpp freeze_module.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/passes COLD dtype_analysis.cpp frozen_graph_optimizations.cpp fuse_linear.cpp
  fuse_relu.cpp graph_fuser.cpp graph_rewrite_helper.cpp guard_elimination.cpp hoist_conv_packed_params.cpp
  inline_fork_wait.cpp inline_forked_closures.cpp inplace_check.cpp insert_guards.cpp lift_closures.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/passes COLD fold_conv_bn.cpp fold_linear_bn.cpp inline_autodiff_subgraphs.cpp
  integer_value_refinement.cpp liveness.cpp loop_unrolling.cpp lower_grad_of.cpp lower_graph.cpp lower_tuples.cpp
  metal_rewrite.cpp normalize_ops.cpp pass_manager.cpp peephole.cpp peephole_alias_sensitive.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/passes COLD frozen_concat_linear.cpp mkldnn_rewrite.cpp peephole_dict_idioms.cpp
  peephole_list_idioms.cpp peephole_non_tensor.cpp quantization/dedup_module_uses.cpp quantization/fusion_passes.cpp
  quantization/helper.cpp quantization/quantization_type.cpp quantization/register_packed_params.cpp
  refine_tuple_types.cpp remove_dropout.cpp remove_exceptions.cpp remove_expands.cpp remove_redundant_profiles.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/passes COLD frozen_conv_add_relu_fusion.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/passes COLD frozen_conv_folding.cpp prepack_folding.cpp
  quantization/finalize.cpp quantization/insert_observers.cpp remove_inplace_ops.cpp remove_mutation.cpp
  replacement_of_old_operators.cpp requires_grad_analysis.cpp restore_mutation.cpp subgraph_rewrite.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/passes COLD frozen_linear_folding.cpp specialize_autogradzero.cpp
  symbolic_shape_cache.cpp tensorexpr_fuser.cpp update_differentiable_graph_requires_grad.cpp
  utils/check_alias_annotation.cpp utils/memory_dag.cpp utils/op_registry.cpp utils/optimization_utils.cpp
  value_refinement_utils.cpp inliner.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/passes COLD frozen_linear_transpose.cpp utils/subgraph_utils.cpp
  variadic_ops.cpp vulkan_rewrite.cpp dead_code_elimination.cpp shape_analysis.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/passes COLD frozen_ops_to_mkldnn.cpp xnnpack_rewrite.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/passes COLD quantization/insert_quant_dequant.cpp symbolic_shape_analysis.cpp
  symbolic_shape_runtime_fusion.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/python update_graph_executor_opt.cpp utf8_decoding_ignore.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/runtime argument_spec.cpp graph_executor.cpp instruction.cpp interpreter.cpp
  interpreter/frame.cpp interpreter/preprocess_graph.cpp jit_exception.cpp logging.cpp print_handler.cpp
  register_c10_ops.cpp simple_graph_executor_impl.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/runtime COLD autodiff.cpp decomposition_registry.cpp
  decomposition_registry_util.cpp static/fusion.cpp static/memory_planner.cpp static/passes.cpp
  symbolic_shape_registry_util.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/runtime COLD jit_trace.cpp static/impl.cpp static/native_ops.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/runtime operator.cpp profiling_graph_executor_impl.cpp register_ops_utils.cpp
  register_prim_ops_fulljit.cpp script_profile.cpp slice_indices_adjust.cpp vararg_functions.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/runtime profiling_record.cpp register_prim_ops.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/runtime register_special_ops.cpp serialized_shape_function_registry.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/runtime/static COLD generated_ops.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/runtime COLD static/ops.cpp symbolic_script.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/runtime/static COLD te_wrapper.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/runtime COLD symbolic_shape_registry.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/serialization callstack_debug_info_serialization.cpp pickle.cpp pickler.cpp
  type_name_uniquer.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/serialization COLD export.cpp export_bytecode.cpp import.cpp import_source.cpp
  onnx.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/serialization COLD export_module.cpp import_export_helpers.cpp import_read.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/serialization COLD OWN_HEADERS flatbuffer_serializer.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/serialization COLD python_print.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/serialization source_range_serialization.cpp unpickler.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/tensorexpr COLD block_codegen.cpp bounds_overlap.cpp cpp_codegen.cpp
  graph_opt.cpp hash_provider.cpp ir_cloner.cpp ir_printer.cpp ir_verifier.cpp operators/matmul.cpp operators/norm.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/tensorexpr codegen.cpp eval.cpp expr.cpp external_functions.cpp
  external_functions_core.cpp external_functions_registry.cpp reduction.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/tensorexpr external_functions_codegen.cpp intrinsic_symbols.cpp ir.cpp
  tensor.cpp unique_name_manager.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/tensorexpr COLD ir_mutator.cpp ir_simplifier.cpp ir_visitor.cpp
  bounds_inference.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/tensorexpr COLD kernel.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/tensorexpr COLD loopnest.cpp loopnest_randomization.cpp operators/conv2d.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/tensorexpr COLD lowerings.cpp mem_dependency_checker.cpp operators/misc.cpp
  operators/pointwise.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/tensorexpr COLD registerizer.cpp operators/quantization.cpp
  operators/reduction.cpp operators/softmax.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/tensorexpr types.cpp llvm_codegen.cpp)
rekindle_batch(torch_cpu torch/csrc/jit/testing COLD file_check.cpp hooks_for_testing.cpp)
rekindle_batch(torch_cpu torch/csrc/lazy/backend COLD backend_device.cpp backend_interface.cpp lowering_context.cpp)
rekindle_batch(torch_cpu torch/csrc/lazy/core COLD config.cpp debug_util.cpp hash.cpp helpers.cpp ir.cpp
  ir_dump_util.cpp ir_metadata.cpp ir_util.cpp lazy_graph_executor.cpp metrics.cpp multi_wait.cpp
  ops/arithmetic_ir_ops.cpp ops/utils.cpp permutation_util.cpp)
rekindle_batch(torch_cpu torch/csrc/lazy/core COLD shape.cpp shape_inference.cpp tensor.cpp tensor_impl.cpp
  tensor_util.cpp thread_pool.cpp trie.cpp)
rekindle_batch(torch_cpu torch/csrc/lazy/generated COLD LazyNativeFunctions.cpp)
rekindle_batch(torch_cpu torch/csrc/lazy/generated COLD RegisterAutogradLazy.cpp)
rekindle_batch(torch_cpu torch/csrc/lazy/generated COLD RegisterLazy.cpp)
rekindle_batch(torch_cpu torch/csrc/lazy/ts_backend COLD config.cpp dynamic_ir.cpp ops/device_data.cpp ops/generic.cpp
  ts_autograd_functions.cpp ts_backend_impl.cpp ts_eager_fallback.cpp ts_lowering_context.cpp ts_native_functions.cpp
  ts_node.cpp ts_node_lowering.cpp)
rekindle_batch(torch_cpu torch/csrc/lazy/ts_backend COLD tensor_aten_ops.cpp)
rekindle_batch(torch_cpu torch/csrc/monitor COLD counters.cpp events.cpp)
rekindle_batch(torch_cpu torch/csrc/profiler collection.cpp combined_traceback.cpp data_flow.cpp kineto_shim.cpp
  perf.cpp kineto_client_interface.cpp)
rekindle_batch(torch_cpu torch/csrc/profiler/orchestration observer.cpp python_tracer.cpp vulkan.cpp)
rekindle_batch(torch_cpu torch/csrc/profiler/standalone itt_observer.cpp nvtx_observer.cpp privateuse1_observer.cpp)
rekindle_batch(torch_cpu torch/csrc/profiler/unwind unwind.cpp unwind_fb.cpp)
rekindle_batch(torch_cpu torch/csrc/utils byte_order.cpp cpp_stacktraces.cpp out_types.cpp schema_info.cpp variadic.cpp
  tensor_flatten.cpp)
rekindle_batch(torch_cuda aten/src/ATen/cuda CUDABlas.cpp CUDAContext.cpp CUDAGraph.cpp CachingHostAllocator.cpp
  CuSparseHandlePool.cpp EmptyTensor.cpp Exceptions.cpp PeerToPeerAccess.cpp llvm_basic.cpp llvm_complex.cpp
  tunable/StreamTimer.cpp)
rekindle_batch(torch_cuda aten/src/ATen/cuda CUDASparseBlas.cpp CUDASparseDescriptors.cpp)
rekindle_batch(torch_cuda aten/src/ATen/cuda CublasHandlePool.cpp detail/CUDAHooks.cpp)
rekindle_batch(torch_cuda aten/src/ATen cuda/Sleep.cu cuda/cub-RadixSortKeys.cu cuda/cub-RadixSortPairs.cu cuda/cub.cu
  cuda/detail/IndexUtils.cu cuda/jiterator.cu native/cuda/AbsKernel.cu native/cuda/ActivationEluKernel.cu
  native/cuda/ActivationGeluKernel.cu native/cuda/ActivationGluKernel.cu native/cuda/FusedAdamKernel.cu)
rekindle_batch(torch_cuda aten/src/ATen/cuda/tunable OWN_HEADERS Tunable.cpp)
rekindle_batch(torch_cuda aten/src/ATen/cudnn AutocastRNN.cpp Descriptors.cpp Handle.cpp Types.cpp)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda Activation.cpp Blas.cpp Distributions.cpp Equal.cpp GridSampler.cpp
  IndexKernel.cpp ReduceOps.cpp Resize.cpp ScanKernels.cpp Sort.cpp Sorting.cpp TensorCompare.cpp)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda ActivationHardshrinkKernel.cu ActivationHardsigmoidKernel.cu
  ActivationHardswishKernel.cu ActivationHardtanhKernel.cu ActivationLeakyReluKernel.cu ActivationLogSigmoidKernel.cu
  ActivationMishKernel.cu Col2Im.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda ActivationPreluKernel.cu ActivationSiluKernel.cu
  ActivationSoftplusKernel.cu ActivationSoftshrinkKernel.cu ActivationThresholdKernel.cu AdaptiveAveragePooling.cu
  AdaptiveAveragePooling3d.cu FusedAdamWKernel.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda AdaptiveMaxPooling2d.cu AmpKernels.cu BinaryBitwiseOpsKernels.cu
  BinaryDivFloorKernel.cu BinaryGeometricKernels.cu CrossKernel.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda AdaptiveMaxPooling3d.cu BinaryDivTrueKernel.cu
  BinaryDivTruncKernel.cu BinaryMiscBackwardOpsKernels.cu RecordStream.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda AveragePool2d.cu BinaryLogicalOpsKernels.cu BinaryMiscOpsKernels.cu
  CumprodKernel.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda AveragePool3d.cu BinaryMulKernel.cu BinaryRemainderKernel.cu
  BinaryShiftOpsKernels.cu CUDAScalar.cu CompareEQKernel.cu CompareKernels.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda Bucketization.cu ComplexKernel.cu ConvolutionMM2d.cu
  CopysignKernel.cu CumminmaxKernel.cu CumsumKernel.cu DepthwiseConv2d.cu DepthwiseConv3d.cu DistanceKernel.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda DilatedMaxPool2d.cu DistributionBernoulli.cu
  DistributionCauchyKernel.cu DistributionExponentialKernel.cu DistributionGeometricKernel.cu
  DistributionLogNormalKernel.cu DistributionNormal.cu DistributionUniform.cu FlattenIndicesKernel.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda DilatedMaxPool3d.cu DistributionRandomKernel.cu Embedding.cu
  FillKernel.cu FunctionOfAMatrixUtilsKernel.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda Distributions.cu Dropout.cu EmbeddingBackwardKernel.cu
  ForeachBinaryOpScalarTensor.cu Im2Col.cu Reduce.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda EmbeddingBag.cu ForeachBinaryOpScalar.cu LogcumsumexpKernel.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda ForeachBinaryOpList.cu GcdLcmKernel.cu LossCTC.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda ForeachBinaryOpScalarList.cu ForeachPointwiseOp.cu
  MultiMarginLoss.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda ForeachReduceOp.cu FusedSgdKernel.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda ForeachTernaryOp.cu IGammaKernel.cu LogAddExpKernel.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda ForeachUnaryOp.cu Lerp.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda IndexKernel.cu LegacyThrustHelpers.cu LinearAlgebra.cu SparseMM.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda MaxMinElementwiseKernel.cu MixedDtypesLinear.cu
  MultiLabelMarginCriterion.cu NaiveDilatedConvolution.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda MultinomialKernel.cu NLLLoss2d.cu NaiveConvolutionTranspose2d.cu
  NaiveConvolutionTranspose3d.cu Nonzero.cu RNN.cu Randperm.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda Normalization.cu ReduceAMinMaxKernel.cu TensorShape.cu)
rekindle_batch(torch_cuda aten/src/ATen/native cuda/PointwiseOpsKernel.cu cuda/PowKernel.cu
  quantized/cuda/FusedObsFakeQuant.cu)
rekindle_batch(torch_cuda aten/src/ATen/native cuda/ReduceArgMinKernel.cu cuda/ReduceLogicKernel.cu
  sparse/cuda/SparseSemiStructuredApplyDense.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda ReduceMaxValuesKernel.cu ReduceMinValuesKernel.cu
  ReduceMomentKernel.cu RenormKernel.cu Repeat.cu int4mm.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda ReduceNormKernel.cu ReflectionPad.cu RreluWithNoise.cu
  ScatterGatherKernel.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda ReduceSumProdKernel.cu ReplicationPadding.cu Sort.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda SegmentReduce.cu Shape.cu SortImpl.cu SortStable.cu Sorting.cu
  SparseBinaryOpIntersectionKernel.cu)
rekindle_batch(torch_cuda aten/src/ATen/native cuda/SpectralOps.cu cuda/StepKernel.cu cuda/SummaryOps.cu
  cuda/TensorFactories.cu cuda/TensorTransformations.cu sparse/cuda/SparseSemiStructuredTile.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda TensorCompare.cu TriangularOps.cu)
rekindle_batch(torch_cuda aten/src/ATen/native cuda/TensorModeKernel.cpp cuda/TensorShapeCUDA.cpp cuda/TensorTopK.cpp
  cuda/linalg/CudssHandlePool.cpp cudnn/AffineGridGenerator.cpp cudnn/BatchNorm.cpp cudnn/ConvPlaceholders.cpp
  cudnn/ConvShared.cpp cudnn/Conv_v7.cpp cudnn/LossCTC.cpp)
rekindle_batch(torch_cuda aten/src/ATen/native cuda/UnaryComplexKernels.cu cuda/UnaryGeometricAcosKernel.cu
  sparse/cuda/SparseSemiSturcturedApply.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda UnaryFractionKernels.cu UnaryGammaKernels.cu UnfoldBackwardKernel.cu
  UpSampleBicubic2d.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda UnaryGeometricAcoshKernel.cu UnaryGeometricAsinKernel.cu
  UnaryGeometricAsinhKernel.cu UnaryGeometricAtanKernel.cu UnaryGeometricAtanhKernel.cu UpSampleLinear1d.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda UnaryGeometricCosKernel.cu UnaryGeometricCoshKernel.cu
  UnaryGeometricSinKernel.cu UnaryGeometricSinhKernel.cu UnaryGeometricTanKernel.cu UpSampleNearest1d.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda UnaryGeometricTanhKernel.cu UnaryLogKernels.cu UniqueCub.cu)
rekindle_batch(torch_cuda aten/src/ATen/native cuda/UnarySignKernels.cu cuda/UpSampleBilinear2d.cu
  cuda/UpSampleNearest2d.cu cuda/UpSampleTrilinear3d.cu transformers/cuda/attention_backward.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda Unique.cu UpSampleNearest3d.cu ValidateCompressedIndicesKernel.cu
  WeightNorm.cu ZetaKernel.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda airy_ai.cu bessel_j0.cu bessel_j1.cu bessel_y0.cu bessel_y1.cu
  chebyshev_polynomial_t.cu chebyshev_polynomial_u.cu layer_norm_kernel.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda chebyshev_polynomial_v.cu chebyshev_polynomial_w.cu
  fused_adam_amsgrad_impl.cu fused_adam_impl.cu hermite_polynomial_h.cu)
rekindle_batch(torch_cuda aten/src/ATen/native cuda/fused_adamw_amsgrad_impl.cu cuda/fused_adamw_impl.cu
  cuda/group_norm_kernel.cu nested/cuda/NestedTensorBinaryOps.cu)
rekindle_batch(torch_cuda aten/src/ATen/native cuda/hermite_polynomial_he.cu cuda/laguerre_polynomial_l.cu
  cuda/legendre_polynomial_p.cu cuda/modified_bessel_i0.cu cuda/modified_bessel_i1.cu cuda/modified_bessel_k0.cu
  cuda/modified_bessel_k1.cu nested/cuda/NestedTensorMatmul.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda OWN_HEADERS jit_utils.cpp)
rekindle_batch(torch_cuda aten/src/ATen/native/cuda scaled_modified_bessel_k0.cu scaled_modified_bessel_k1.cu
  shifted_chebyshev_polynomial_t.cu shifted_chebyshev_polynomial_u.cu shifted_chebyshev_polynomial_v.cu
  shifted_chebyshev_polynomial_w.cu spherical_bessel_j0.cu)
rekindle_batch(torch_cuda aten/src/ATen/native cudnn/Conv_v8.cpp cudnn/GridSampler.cpp
  nested/cuda/NestedTensorTransformerFunctions.cpp nested/cuda/NestedTensorTransformerUtils.cpp
  quantized/cuda/Activation.cpp sparse/cuda/SparseBlas.cpp sparse/cuda/SparseBlasLegacy.cpp
  sparse/cuda/cuSPARSELtOps.cpp)
rekindle_batch(torch_cuda aten/src/ATen/native cudnn/MHA.cpp transformers/cuda/flash_attn/flash_api.cpp
  transformers/cuda/sdp_utils.cpp cuda/SpectralOps.cpp)
rekindle_batch(torch_cuda aten/src/ATen/native COLD miopen/BatchNorm_miopen.cpp miopen/Conv_miopen.cpp
  miopen/RNN_miopen.cpp quantized/cudnn/ConvPrepack.cpp quantized/cudnn/ConvUnpackImpl.cpp
  quantized/cudnn/LinearPrepack.cpp quantized/cudnn/LinearUnpackImpl.cpp)
rekindle_batch(torch_cuda aten/src/ATen/native nested/cuda/NestedTensorTransformerFunctions.cu
  quantized/cuda/Activation.cu quantized/cuda/AffineQuantizer.cu quantized/cuda/EmbeddingBag.cu
  quantized/cuda/IntReprQuant.cu quantized/cuda/MakePerTensorQuantizedTensor.cu)
rekindle_batch(torch_cuda aten/src/ATen/native quantized/cuda/FakeQuantizeCore.cu sparse/cuda/SoftMax.cu
  transformers/cuda/attention.cu cuda/TensorTopK.cu)
rekindle_batch(torch_cuda aten/src/ATen/native/quantized/cudnn COLD BinaryOps.cpp Pooling.cpp)
rekindle_batch(torch_cuda aten/src/ATen/native/quantized/cudnn COLD Conv.cpp)
rekindle_batch(torch_cuda aten/src/ATen/native/quantized/cudnn COLD Linear.cpp)
rekindle_batch(torch_cuda aten/src/ATen/native/sparse/cuda OWN_HEADERS SparseCUDABlas.cpp)
rekindle_batch(torch_cuda aten/src/ATen/native/sparse/cuda SparseCUDATensor.cu SparseCUDATensorMath.cu
  SparseCsrTensorMath.cu)
rekindle_batch(torch_cuda aten/src/ATen/native sparse/cuda/SparseSemiStructuredLinear.cu
  sparse/cuda/SparseSemiStructuredOps.cu cuda/FractionalMaxPool2d.cu cuda/FractionalMaxPool3d.cu cuda/GridSampler.cu
  cuda/MaxUnpooling.cu)
rekindle_batch(torch_cuda build/aten/src/ATen SMALL RegisterCUDA.cpp)
rekindle_batch(torch_cuda build/aten/src/ATen SMALL RegisterNestedTensorCUDA.cpp)
rekindle_batch(torch_cuda build/aten/src/ATen SMALL RegisterQuantizedCUDA.cpp)
rekindle_batch(torch_cuda build/aten/src/ATen SMALL RegisterSparseCUDA.cpp)
rekindle_batch(torch_cuda build/aten/src/ATen SMALL RegisterSparseCsrCUDA.cpp)
rekindle_batch(torch_cuda torch/csrc/cuda CUDAPluggableAllocator.cpp memory_snapshot.cpp)
rekindle_batch(torch_cuda torch/csrc/inductor/aoti_runner COLD model_container_runner_cuda.cpp)
rekindle_batch(torch_cuda torch/csrc/inductor/aoti_torch/generated COLD c_shim_cuda.cpp)
rekindle_batch(torch_cuda torch/csrc/inductor/aoti_torch COLD shim_cuda.cpp)
rekindle_batch(torch_python torch/csrc Device.cpp DeviceAccelerator.cpp DynamicTypes.cpp Exceptions.cpp Layout.cpp
  MemoryFormat.cpp QScheme.cpp Size.cpp StorageMethods.cpp StorageSharing.cpp python_dimname.cpp DataLoader.cpp)
rekindle_batch(torch_python torch/csrc Dtype.cpp serialization.cpp utils.cpp PyInterpreter.cpp)
rekindle_batch(torch_python torch/csrc Event.cpp Stream.cpp TypeInfo.cpp Generator.cpp)
rekindle_batch(torch_python torch/csrc/api/src/python COLD init.cpp)
rekindle_batch(torch_python torch/csrc/autograd init.cpp python_anomaly_mode.cpp python_hook.cpp
  python_nested_functions_manual.cpp)
rekindle_batch(torch_python torch/csrc/autograd profiler_python.cpp python_legacy_variable.cpp)
rekindle_batch(torch_python torch/csrc/autograd python_cpp_function.cpp python_engine.cpp python_function.cpp)
rekindle_batch(torch_python torch/csrc/cuda Event.cpp GdsFile.cpp Graph.cpp Stream.cpp python_comm.cpp utils.cpp)
rekindle_batch(torch_python torch/csrc/cuda/shared cudnn.cpp nvtx.cpp)
rekindle_batch(torch_python torch/csrc/dynamo cache_entry.cpp cpp_shim.cpp extra_state.cpp framelocals_mapping.cpp
  init.cpp)
rekindle_batch(torch_python torch/csrc/dynamo OWN_HEADERS guards.cpp)
rekindle_batch(torch_python torch/csrc/export COLD pybind.cpp)
rekindle_batch(torch_python torch/csrc/inductor/aoti_eager COLD kernel_holder.cpp kernel_meta_info.cpp)
rekindle_batch(torch_python torch/csrc/inductor/aoti_package COLD pybind.cpp)
rekindle_batch(torch_python torch/csrc/inductor/aoti_runner COLD pybind.cpp)
rekindle_batch(torch_python torch/csrc/inductor COLD resize_storage_bytes.cpp)
rekindle_batch(torch_python torch/csrc/jit/backends COLD backend_init.cpp)
rekindle_batch(torch_python torch/csrc/jit/frontend COLD concrete_module_type.cpp tree_views.cpp)
rekindle_batch(torch_python torch/csrc/jit/passes COLD onnx.cpp onnx/constant_map.cpp onnx/fixup_onnx_controlflow.cpp
  onnx/function_extraction.cpp onnx/function_substitution.cpp onnx/naming.cpp
  onnx/pattern_conversion/autograd_function_process.cpp onnx/pattern_conversion/common.cpp
  onnx/pattern_conversion/pattern_encapsulation.cpp)
rekindle_batch(torch_python torch/csrc/jit/passes/onnx COLD list_model_parameters.cpp unpack_quantized_weights.cpp)
rekindle_batch(torch_python torch/csrc/jit/passes/onnx COLD onnx_log.cpp pattern_conversion/pattern_conversion.cpp
  prepare_division_for_onnx.cpp cast_all_constant_to_floating.cpp constant_fold.cpp deduplicate_initializers.cpp)
rekindle_batch(torch_python torch/csrc/jit/passes/onnx COLD remove_inplace_ops_for_onnx.cpp eliminate_unused_items.cpp
  eval_peephole.cpp helper.cpp peephole.cpp preprocess_for_onnx.cpp scalar_type_analysis.cpp)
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
rekindle_batch(torch_python torch/csrc/mps OWN_HEADERS Module.cpp)
rekindle_batch(torch_python torch/csrc/onnx COLD init.cpp)
rekindle_batch(torch_python torch/csrc/profiler/python COLD combined_traceback.cpp)
rekindle_batch(torch_python torch/csrc/profiler/python COLD init.cpp)
rekindle_batch(torch_python torch/csrc/utils device_lazy_init.cpp disable_torch_function.cpp init.cpp
  invalid_arguments.cpp nested.cpp pybind.cpp pyobject_preservation.cpp python_arg_parser.cpp python_symnode.cpp)
rekindle_batch(torch_python torch/csrc/utils python_dispatch.cpp structseq.cpp tensor_dtypes.cpp tensor_layouts.cpp
  tensor_memoryformats.cpp tensor_qschemes.cpp verbose.cpp tensor_apply.cpp tensor_types.cpp)
rekindle_batch(torch_python torch/csrc/utils OWN_HEADERS tensor_numpy.cpp)
rekindle_batch(torch_python torch/csrc/utils COLD throughput_benchmark.cpp)
