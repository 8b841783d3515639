# What build logs say when they fail. docs/failures.md describes the keys.
# Within one line the first rule wins, so the exact rules stand before the general ones.
format: 1

time_stamp: '^(?:#\d+ \d+\.\d+ |\[? *\d+\.\d{3,}\] |\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?\]?:? )+'

# Warnings, quoted source code, and compile commands.
harmless:
  - '(?:^|: |nvcc )(?:warning|note|remark|警告|備考) ?(?::|#\d|C\d{4})'
  - '^\s*\d+ \| '
  - '^\s*(?:raise |echo |print\(|warn\(|warnings\.warn\(|assert )'
  - '^\s*(?:copying|adding|creating|byte-compiling|-- Installing:|-- Up-to-date:|-- Looking for|-- Performing Test|checking) '
  - '\b(?:PASSED|XFAIL|SKIPPED)\b|\.\.\. (?:ok|skipped|expected failure)\b'
  - 'dependency resolver does not currently'
  - '\(ignored\)$'
  - '^WARNING: (?:Download from|Retrying)'
  - '^(?:Trying again in|Known, and not used:|Patch [\w/.-]+:|再試行まで|既知の問題\S*|パッチ [\w/.-]+:) '

# A later step or run has begun, so what came before did not stop the job.
restarts:
  - {has: ["==> Step ", "==> Rekindle ", "==> Ended: "], match: '^==> '}
# The framework was made after all, so vague errors before this were survived.
successes:
  - {has: ["Successfully installed", "Successfully built", "Finished processing dependencies for"], match: '\b(?:torch|tensorflow)'}
  - Build completed successfully
  - {has: "removing build", match: 'bdist.*wheel$'}
commands:
  - {has: ["$ ", "+ "], match: '^(?:\$|\++) \S'}
command_follows:
  - {has: "FAILED: ", match: '^FAILED: (?!Build did)'}

markers:
  - {has: [/var/lib/dkms/nvidia, /usr/src/nvidia, "DKMS make.log for nvidia", nvidia-installer, /kernel/nvidia, nvidia-dkms], sets: kernel-module}
  - {has: Could NOT find CUDNN, sets: cudnn-missing}
  - {has: ["NMake Makefiles", "Visual Studio"], sets: windows}
  - {has: cmake_pch, sets: precompiled-header}
  - {has: [/batches/, /Unity/unity_], match: "FAILED", sets: batch}
  - {has: ["Secure Boot", SecureBoot], match: '(?i)enabled', sets: secure-boot}

rules:
  - kind: disk-full
    cause: The disk, or the temporary folder, is full.
    remedy: Free some space, or move the work to a larger disk, and resume.
    fix: resume
    signs: [No space left on device, Disk quota exceeded, not enough space on the disk, デバイスに空き領域がありません, ディスクに十分な空き領域,
            Not enough space left in, Not enough space on partition, のディスク容量が必要, {has: "of disk space in", match: 'The job needs'}]

  - kind: compiler-killed
    cause: The computer ran out of memory, and the compiler was stopped.
    remedy: Close other programs or add swap, and resume with fewer jobs.
    fix: fewer-jobs
    signs:
      - Killed signal terminated program
      - Killed (program
      - "unable to execute command: Killed"
      - died due to signal 9
      - terminated with signal 9
      - virtual memory exhausted
      - out of memory allocating
      - "LLVM ERROR: out of memory"
      - compiler is out of heap space
      - "Catastrophic error: out of memory"
      - Memory allocation failure
      - "fork: Cannot allocate memory"
      - java.lang.OutOfMemoryError
      - Server terminated abruptly
      - 強制終了 signal terminated
      - 仮想メモリを使い果たしました
      - {has: [Killed, 強制終了], match: '^\s*(?:Killed|強制終了)\s*$|\d+ (?:Killed|強制終了)\s|\(Killed\)|(?:make|\*\*\*).*Killed$|error.*(?:Killed|強制終了)|エラー.*強制終了|Subprocess killed'}
      - {has: "Killed process", match: 'Killed process \d+ \((?:cc1|cicc|ptxas|cudafe|clang|ld|nvcc)'}
      - {has: ["Error 137", "code=137", "(Exit 137)", "SIGKILL: 9", died with status 0x89]}

  - kind: cuda-out-of-memory
    cause: The work needs more video memory than the card has free.
    remedy: Use a smaller batch or model, and close other programs that use the card.
    signs: [CUDA out of memory, "CUDA error: out of memory", CUDA_ERROR_OUT_OF_MEMORY, cudaErrorMemoryAllocation, OOM when allocating tensor,
            CUBLAS_STATUS_ALLOC_FAILED, CUDNN_STATUS_ALLOC_FAILED, "runtime error (2) : out of memory", "Status: out of memory"]

  - kind: nouveau-loaded
    cause: The open-source nouveau driver holds the card, so NVIDIA's driver cannot.
    remedy: Blacklist nouveau, rebuild the initramfs and restart.
    signs:
      - Nouveau kernel driver is currently in use
      - "Kernel driver in use: nouveau"
      - {has: nouveau, match: 'NVRM:.*nouveau|already bound to nouveau|(?i:nouveau.*is (?:currently )?(?:loaded|in use|running))'}
      - NVIDIA probe routine was not called for

  - kind: secure-boot
    cause: Secure Boot refuses NVIDIA's kernel module, because the key that signed it is not enrolled.
    remedy: Enrol the key with mokutil and restart, install a signed driver package, or switch Secure Boot off.
    signs:
      - Key was rejected by service
      - Required key not available
      - unsigned module loading is restricted
      - Loading of unsigned module is rejected
      - Loading of module with unavailable key is rejected
      - {has: "not signed", match: '(?i)kernel module.*not signed|not signed.*trusted'}
      - {has: "could not insert", match: 'nvidia.*Operation not permitted', after: secure-boot}

  - kind: driver-dropped-card
    cause: This driver branch no longer supports the card.
    remedy: Remove it and install the card's legacy branch, which is 470 for Kepler, 390 for Fermi and 580 for Maxwell to Volta.
    signs:
      - {has: ["legacy driver", "legacy Linux graphics driver", "xx Legacy"], match: '(?i)supported|\d{3}\.xx'}
      - {has: ["not supported by"], match: '(?i)not supported by (?:the )?(?:NVIDIA )?\d{3}\.\d+|NVRM.*not supported by'}
      - do not appear to have an NVIDIA GPU supported by
      - no longer supports this card

  - kind: driver-library-mismatch
    cause: The driver in the kernel and the driver's libraries on disk are different versions.
    remedy: Restart the computer. If that does not help, remove all NVIDIA drivers and install one.
    signs: [Driver/library version mismatch, "NVRM: API mismatch", unsupported display driver / cuda driver combination, CUDA_ERROR_SYSTEM_DRIVER_MISMATCH,
            does not match DSO version, forward compatibility was attempted on non supported HW, CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE,
            LibRmVersionMismatch, LIB_RM_VERSION_MISMATCH, RM has detected an NVML/RM version mismatch]

  - kind: driver-too-old
    cause: The driver is older than the CUDA version that the program was built with.
    remedy: Update to the card's last driver, or choose an older CUDA version.
    signs: [NVIDIA driver on your system is too old, CUDA driver version is insufficient, cudaErrorInsufficientDriver, CUDA_ERROR_INSUFFICIENT_DRIVER,
            API call is not supported in the installed CUDA driver, "unsatisfied condition: cuda>="]

  - kind: dkms-kernel-too-new
    cause: The driver's source uses parts of the kernel that this newer kernel no longer has.
    remedy: Install the last release of the card's driver branch, or start an older kernel. Install a CUDA toolkit without its driver.
    signs:
      - {has: [" error: ", "エラー: "], match: '(?:dkms/nvidia|/usr/src/nvidia|NVIDIA-Linux-[^ ]*/kernel|/kernel(?:-open)?/(?:nvidia|common)|^(?:\./)?(?:nvidia(?:-\w+)?|common/inc)/)\S*:\d+'}
      - {has: "modpost: ", match: '(?:ERROR|FATAL).*nvidia'}
      - asm/kmap_types.h
      - {has: "Bad return status for module build", after: kernel-module}
      - {has: "Failed to build the", match: 'nvidia.*kernel module'}

  - kind: html-saved-as-archive
    cause: The download needs a login, so a web page was saved in place of the file.
    remedy: Sign in with a browser, download the file there, and hand it in.
    signs:
      - {has: ["is a web page, such as a login page", ログインページなどのウェブページ]}
      - {has: [not in gzip format, File format not recognized, does not look like a tar archive, is not a bzip2 file, not a Debian format archive,
               End-of-central-directory signature not found, File is not a zip file, Not a gzipped file, not a gzip file, Unrecognized archive format,
               file could not be opened successfully, "unexpected token `newline'", "newline unexpected", "unexpected token `<'", not an lzma file, not a bzip2 file], match: '^(?!.*\bld\b)'}
      - {has: "HTML document", match: '\.(?:tgz|gz|xz|zip|deb|run|whl|bz2): +HTML'}

  - kind: checksum-mismatch
    cause: A downloaded file is not the one that the build expects.
    remedy: Download it again, from another mirror if there is one.
    fix: fresh-download
    signs:
      - {has: "Checksum was", match: '^(?!WARNING).*but wanted'}
      - {has: [checksum mismatch, チェックサムが一致しません, hash mismatch, Hash Sum mismatch, ChecksumMismatchError, sha256 mismatch, md5 mismatch]}
      - DO NOT MATCH THE HASHES
      - does not match expected value
      - computed checksum did NOT match
      - Error in MD5 checksums
      - Error in check sums
      - invalid hash value
      - SHA256 doesn't match
      - {has: ": FAILED", match: '\.(?:tgz|gz|xz|zip|deb|run|whl|bz2|sh): FAILED$'}

  - kind: damaged-archive
    cause: An archive is cut short or damaged.
    remedy: Download it again.
    fix: fresh-download
    signs: [Cannot read the archive, アーカイブを読み込めません, Unexpected EOF in archive, "gzip: stdin: unexpected end of file", invalid compressed data, Compressed data is corrupt]

  - kind: path-too-long
    cause: A path is longer than the 260 characters that Windows allows.
    remedy: Build in a short folder such as C:\b, and switch on long paths in Windows and in git.
    signs: [Filename too long, Filename longer than 260, The filename or extension is too long, "[WinError 206]", exceeds the OS max path limit,
            must be less than 260 characters, does not have Windows Long Path support, Cannot open compiler generated file,
            ファイル名または拡張子が長すぎます, "file name, or both are too long"]

  - kind: missing-submodules
    cause: The source tree lacks its git submodules.
    remedy: Run “git submodule update --init --recursive” in a real clone, or take the release archive that includes them.
    signs:
      - {has: "submodule update", match: '(?i)(?:did you|forg[eo]t|please|try|need to|must).*submodule update'}
      - {has: "Could not find", match: 'Could not find (?:any of .* in )?\S*third_party[/\\]'}
      - does not contain a CMakeLists.txt file
      - {has: [pybind11/, onnx/, cpuinfo.h, gloo/, fp16.h, sleef.h], match: '(?:torch/csrc|aten/src|caffe2|c10)/.*(?:error|エラー): .*(?:No such file|file not found|そのような)'}
      - {has: [third_party], match: 'third_party\S*(?:CMakeLists\.txt|\.cmake).*(?:No such file|does not exist)|add_subdirectory given source.*third_party'}

  - kind: unknown-cuda-arch
    cause: PyTorch's build scripts do not know the architecture that was asked for.
    remedy: Set TORCH_CUDA_ARCH_LIST to a value that this PyTorch accepts, or add the card's capability to its list.
    signs: [Unknown CUDA arch]

  - kind: nvcc-unsupported-arch
    cause: This CUDA toolkit cannot make code for the architecture that was asked for.
    remedy: "Use a toolkit that covers the card: at most 10.2 for capability 3.0, 11.8 for 3.5, and 12.9 for 5.0 to 7.0."
    signs: [Unsupported gpu architecture, "is not defined for option 'gpu-", invalid value for --gpu-architecture]

  - kind: unsupported-gnu-version
    cause: The host compiler is newer than this CUDA toolkit accepts.
    remedy: Use an older GCC, and point CC, CXX and CUDAHOSTCXX at it.
    fix: older-compiler
    signs: [unsupported GNU version, unsupported clang version, is greater than the maximum required version by CUDA, is not compatible with GCC version,
            is not compatible with std::tuple from GCC]

  - kind: msvc-unsupported
    cause: This CUDA toolkit does not support this version of Visual C++.
    remedy: Install an older toolset, and select it with “vcvarsall -vcvars_ver”.
    signs: [unsupported Microsoft Visual Studio version, STL1002, "Unexpected compiler version, expected CUDA", cannot find a supported version of Microsoft Visual Studio,
            Host compiler targets unsupported OS]

  - kind: cl-not-found
    cause: The Visual C++ compiler is not installed, or not on PATH.
    remedy: Install the C++ build tools, and build from an x64 developer prompt.
    signs:
      - Cannot find compiler 'cl.exe'
      - Unable to find vcvarsall.bat
      - {has: "Microsoft Visual C++", match: 'is required'}
      - {has: ["'cl'", "'cl.exe'"], match: "is not recognized|内部コマンド|'where', 'cl'|failed: (?:No such file|None)"}
      - cl is not a full path
      - {has: [No CMAKE_CXX_COMPILER could be found, No CMAKE_C_COMPILER could be found], after: windows}
    hints: [Error checking compiler version for cl]

  - kind: cmake-too-new
    cause: CMake 4 refuses the old policy versions of the bundled projects.
    remedy: Use CMake 3, or set CMAKE_POLICY_VERSION_MINIMUM=3.5.
    fix: package
    package: cmake<4
    signs: [{has: "has been removed from CMake"}, may not be set to OLD behavior because]

  - kind: cmake-too-old
    cause: CMake is older than the source needs.
    remedy: Install a newer CMake 3, and put it first on PATH.
    fix: package
    package: cmake=3.31
    signs:
      - {has: "or higher is required", match: 'CMake \d'}
      - {has: "no cmake or cmake3"}

  - kind: bazel-version
    cause: This TensorFlow does not accept the installed version of Bazel.
    remedy: Use the Bazel that it names, which is 0.26.1 for TensorFlow 1.15.
    signs: [Please downgrade your bazel, Please upgrade your bazel, {has: "requires Bazel", match: 'requires Bazel \d'}, {has: "Current Bazel version is", match: expected}]

  - kind: toolkit-torch-mismatch
    cause: The nvcc that was found is from another CUDA version than the one that built PyTorch.
    remedy: Point CUDA_HOME at the toolkit that built PyTorch.
    signs: [mismatches the version that was used to compile, does not match the version used to compile Pytorch]

  - kind: cudnn-arch-mismatch
    cause: This version of cuDNN does not support the card.
    remedy: Use an older cuDNN (7.6.5 for capability 3.0, 8.4 for 3.5, 9.10 for 5.0 to 7.0), or switch cuDNN off.
    signs:
      - CUDNN_STATUS_ARCH_MISMATCH
      - CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH
      - {has: cudnn, match: '(?i)cudnn\S* (?:has no code for|には sm_)|cuDNN version \d+ is not compatible with devices'}

  - kind: cudnn-not-found
    cause: The build cannot find the headers or libraries of cuDNN.
    remedy: Unpack the cuDNN that was made for this toolkit, give the build its path, and configure again.
    fix: reinstall-toolchain
    signs:
      - {has: cudnn, match: '(?i)could not find any \S*cudnn|cudnn\w*\.h.*(?:No such file|file not found|そのようなファイル)|cannot (?:find|open include file:?) .?(?:-l|lib)?cudnn|Invalid path to cuDNN|cannot find (?:the )?cuDNN|does not match TF_CUDNN_VERSION|Not compiling with cuDNN|CMake left cuDNN out|cuDNN が組み込まれなかった|Failed to find .*cudnn'}
      - {has: ["cuDNN library", "USE_CUDNN"], match: 'Turning the option off|USE_CUDNN +: (?:OFF|0)', after: cudnn-missing}
    hints: [Could NOT find CUDNN]

  - kind: cuda-not-found
    cause: The build did not find the CUDA toolkit, so the result would not use the card.
    remedy: Set CUDA_HOME and PATH to the toolkit, delete the build folder, and build again.
    fix: reinstall-toolchain
    signs:
      - {has: "Could NOT find CUDA", match: '(?i)find CUDA(?:Toolkit)?\b(?! drivers)'}
      - CUDA_TOOLKIT_ROOT_DIR not found or specified
      - Specify CUDA_TOOLKIT_ROOT_DIR
      - CUDA cannot be found
      - Not compiling with CUDA.
      - CUDA_HOME environment variable is not set
      - No CMAKE_CUDA_COMPILER could be found
      - {has: [Failed to find nvcc, Could not find nvcc, CUDA Toolkit not found, Invalid path to CUDA, Cannot find cuda toolkit, CUDA_HOME does not exist]}
      - Could not find any cuda.h
      - CMake left CUDA out
      - CUDA was left out
      - CUDA が組み込まれなかった
      - Torch not compiled with CUDA enabled
      - this PyTorch was built without CUDA
      - {has: nvcc, match: "nvcc: (?:command )?not found|nvcc: No such file|No such file or directory: '\\S*nvcc'|nvcc: コマンドが見つかりません|cannot start \\S*nvcc|nvcc'? failed: No such file|unable to execute '\\S*nvcc'"}
      - {has: [cuda_runtime.h, cuda_runtime_api.h, " cuda.h"], match: 'No such file|file not found|そのようなファイル'}
    hints: [No CUDA runtime is found]

  - kind: toolkit-symlink
    cause: Bazel was given a symbolic link to the toolkit or the compiler, so their real headers count as undeclared.
    remedy: Give it the real, versioned folder, and build again.
    signs: [undeclared inclusion(s) in rule]

  - kind: setuptools-distutils
    cause: The old source uses parts of distutils or setuptools that have since been removed.
    remedy: Use the Python of its time with setuptools 59.5.
    fix: package
    package: setuptools=59.5
    signs:
      - {has: [distutils], match: "AttributeError.*distutils|No module named '?(?:setuptools\\._)?distutils|cannot import name .* from '(?:setuptools\\._)?distutils"}
      - {has: [pkg_resources], match: "cannot import name 'packaging'|No module named 'pkg_resources|has no attribute 'packaging'"}
      - has no attribute 'ImpImporter'

  - kind: import-from-source-dir
    cause: Python was started in the source folder, and imported that in place of the installed package.
    remedy: Change to another folder and run it again.
    signs:
      - Failed to load PyTorch C extensions
      - {has: "No module named", match: "named '?(?:torch\\._C|torch\\.version|tensorflow\\.python\\.(?:_?pywrap_tensorflow_internal|platform\\.build_info))"}
      - Do not import tensorflow from its source directory
      - should not try to import tensorflow from its source directory
      - importing torchvision within its own root folder
      - name '_C' is not defined
      - cannot import name 'build_info'

  - kind: protobuf-version
    cause: The installed protobuf does not fit the code that was generated for this framework.
    remedy: For TensorFlow 1.15, install protobuf 3.20 or older.
    signs: [Descriptors cannot not be created directly, Descriptors cannot be created directly, "cannot import name 'builder' from 'google.protobuf",
            unexpected keyword argument 'serialized_options', {has: version of protoc, match: 'error.*generated by'}]

  - kind: numpy-abi-mismatch
    cause: The package was compiled against a NumPy that does not fit the installed one.
    remedy: Install the NumPy that it was built with, which is below 2 for an old PyTorch.
    signs: [compiled using NumPy 1.x cannot be run, _ARRAY_API not found, module compiled against API version, module compiled against ABI version,
            numpy.core.multiarray failed to import, {has: "size changed, may indicate binary incompatibility", match: ValueError}, "RuntimeError: Numpy is not available"]

  - kind: numpy-api-change
    cause: The installed NumPy is newer than the source was written for.
    remedy: Install the NumPy of its time (below 1.19 for TensorFlow 1.15, below 2 up to PyTorch 2.2), and build again.
    fix: package
    package: numpy<1.24
    signs:
      - {has: [PyUFuncGenericFunction, PyArray_Descr, PyArrayObject, "PyArray_", NPY_], match: '\berror\b|エラー'}
      - {has: "module 'numpy' has no attribute"}
      - {has: "no match for call to", match: bfloat16}

  - kind: torchvision-torch-mismatch
    cause: torchvision was built against another PyTorch than the one that is installed.
    remedy: Install the torchvision that belongs to this PyTorch, or build it against this one.
    signs:
      - Couldn't load custom C++ ops
      - {has: "torchvision::", match: 'does not exist|No such operator|Could not run'}
      - {has: "PyTorch and torchvision were compiled with different"}
      - {has: torchvision, match: "ImportError.*torchvision.*undefined symbol|OSError.*torchvision.*undefined symbol|object has no attribute 'nms'|partially initialized module 'torchvision' has no attribute 'extension'"}
    hints: [Failed to load image Python extension]

  - kind: glibcxx-not-found
    cause: The C++ library that is loaded at run time is older than the one that the build used.
    remedy: Update the environment's libstdc++, or build with the compiler that belongs to it.
    signs: [{has: [GLIBCXX_, CXXABI_], match: 'not found|見つかりません'}]

  - kind: glibc-too-old
    cause: The program was built for a newer system than this one.
    remedy: Build it for this computer, from its machine file.
    signs: [{has: GLIBC_, match: 'version .GLIBC_[\d.]+. not found'}, {has: "needs glibc", match: 'the computer has'}, には glibc]

  - kind: missing-libcudart
    cause: CUDA's run-time libraries are not where programs look for them.
    remedy: Install that version of the toolkit, and add its lib64 folder to LD_LIBRARY_PATH.
    signs:
      - {has: [cannot open shared object file, 共有オブジェクトファイルを開けません, Could not load dynamic library, Could not dlopen library, not found in the system path],
         match: '(?:lib(?:cudart|cublas|cufft|curand|cusolver|cusparse|cudnn|nvrtc|nvToolsExt|cupti|nccl)\w*\.so|cudart64_\d+\.dll)'}
      - {has: "Library not loaded", match: libcud}

  - kind: ptx-unsupported-toolchain
    cause: The program offers this card only PTX, from a toolkit that is newer than the driver.
    remedy: Build with machine code for the card, or with a toolkit that is no newer than the driver.
    signs: [PTX was compiled with an unsupported toolchain, UNSUPPORTED_PTX_VERSION, cudaErrorUnsupportedPtxVersion, {has: "Unsupported .version", match: current version}]

  - kind: no-kernel-image
    cause: The installed package holds no GPU code for this card.
    remedy: Choose a row that has code for the card's compute capability, or build one.
    signs:
      - no kernel image is available
      - CUDA_ERROR_NO_BINARY_FOR_GPU
      - cudaErrorNoKernelImageForDevice
      - invalid device function
      - is not compatible with the current PyTorch installation
      - minimum required Cuda capability is
      - which does not run on capability
      - {has: ["has no code for sm_", には sm_]}
    hints: [no longer supports this GPU]

  - kind: illegal-instruction
    cause: The program uses instructions, usually AVX, that this processor does not have.
    remedy: Build for this processor, from its machine file.
    signs:
      - {has: [Illegal instruction, illegal hardware instruction, SIGILL, "trap invalid opcode", 不正な命令, "ended with exit status 132"]}
      - {has: "TensorFlow library was compiled to use", match: "aren't available"}

  - kind: intrinsic-undefined
    cause: The code uses a GPU instruction that this card does not have.
    remedy: Patch in a fallback for it, or switch off the part that uses it, such as NCCL or Caffe2.
    signs:
      - {has: 'identifier "__', match: 'identifier "__(?:ldg|ldc\w|shfl\w*|funnelshift\w*|ballot\w*|dp[24]a\w*|h(?:add|sub|mul|div|fma|eq|ne|lt|gt)\w*|nanosleep|match_\w+|activemask|syncwarp)" is undefined'}
      - {has: "requires .target sm_"}
      - {has: 'overloaded function "atomic', match: no instance}

  - kind: glibc-vs-nvcc
    cause: The system's C library headers are newer than this nvcc can read.
    remedy: Build against an older system root, such as conda-forge's, or patch the toolkit's header.
    signs:
      - {has: "exception specification is incompatible", match: 'mathcalls|cospi|sinpi|rsqrt'}
      - {has: [_Float32, _Float64, _Float128, __float128], match: '\berror\b'}
      - {has: [bits/floatn, bits/mathcalls, bits/math-vector], match: '\berror\b'}
      - {has: '"__malloc__" does not take arguments'}

  - kind: nvcc-vs-libstdcxx
    cause: This nvcc cannot read the C++ library of this GCC.
    remedy: Use GCC 9 or 10 as the host compiler, or a newer CUDA.
    fix: older-compiler
    signs:
      - {has: [std_function.h], match: '\berror\b|エラー'}
      - parameter packs not expanded with
      - {has: /include/c++/, match: '/include/c\+\+/[\w./]+\(\d+\): error'}
      - {has: mismatched argument pack lengths, match: /tuple}
      - {has: /chrono, match: 'internal compiler error'}

  - kind: grpc-gettid
    cause: The bundled gRPC defines gettid, which glibc has also declared since 2.30.
    remedy: Patch gRPC to give its gettid another name.
    signs: [{has: gettid, match: '\berror\b|エラー'}]

  - kind: aarch64-assembler
    cause: The GNU assembler refuses a form of the NEON “mov” that only Clang accepts.
    remedy: Change .4s to .16b in those lines, or build with Clang.
    signs: [{has: ["operand mismatch", オペランド], match: '(?i)mov\s+v\d+'}]

  - kind: removed-torch-api
    cause: The extension uses an interface that this PyTorch has removed.
    remedy: Port it to ATen and cpp_extension, or build it against an older PyTorch.
    signs:
      - torch.utils.ffi is deprecated
      - No module named 'torch.utils.ffi'
      - {has: [THC/, TH/TH], match: 'THC?/\w+\.(?:h|cuh).*(?:No such file|not found|そのようなファイル)|Cannot open include file: .THC?/'}
      - {has: [THCState, THCudaCheck, THCudaMalloc, THCudaTensor, THCCeilDiv, AT_CHECK], match: '(?:\berror\b|エラー).*(?:undefined|not declared|undeclared|not name a type|宣言されていません)(?<!symbol)'}

  - kind: missing-std-include
    cause: The old source leaves out a standard header that newer compilers no longer bring in by themselves.
    remedy: Add the missing include, such as <limits> or <cstdint>, or use an older GCC.
    fix: older-compiler
    signs:
      - {has: ["is not a member of", "in namespace", "のメンバではありません", "has no member"], match: '(?:error|エラー).*[‘''"]std[’''"]'}
      - {has: [int8_t, int16_t, int32_t, int64_t, intptr_t, size_t], match: '(?:error|エラー): (?:.(?:std::)?(?:u?int(?:8|16|32|64|ptr)_t|size_t). (?:does not name a type|has not been declared|was not declared|is not a member)|unknown type name .u?int)'}
      - {has: "incomplete type", match: 'error.*std::(?:array|function|optional|\w*stringstream)'}
    hints: [{has: "did you forget to", match: '#include <[a-z_]+>'}]

  - kind: library-version-mismatch
    cause: A library from a package is of another version than the submodule that the source was written for.
    remedy: Use the release archive with its own submodules, or the library's version of that time.
    fix: next-row
    signs:
      - {has: [cpuinfo_, pthreadpool_, xnn_, Sleef_], match: '(?:error|エラー): .*(?:undeclared identifier|not declared|no member named)'}
      - {has: _generated.h, match: '(?:error|エラー): .*(?:Verify|[Ff]lat[Bb]uffers)'}
      - {has: format_to, match: '(?:error|エラー): .*no matching function'}

  - kind: batch-clash
    cause: Files that are compiled together in one batch declare the same name.
    remedy: Take one of them out of the batch. For PyTorch 1.13, the option tuned=no uses no batches.
    signs:
      - {has: [invalid redeclaration, already been de, redefinition of, conflicting declaration], match: '(?:error|エラー): ', after: batch}

  - kind: precompiled-header-clash
    cause: A file defines something that the precompiled header has already brought in.
    remedy: Compile that file without the precompiled header.
    signs: [{has: "redefinition of", match: '(?:error|エラー): ', after: precompiled-header}]

  - kind: relocation-overflow
    cause: The library grew past 2 GB, usually from many GPU architectures or from debug data.
    remedy: Build for the card's own architecture alone, without debug information.
    signs: [relocation truncated to fit, relocation overflow, failed to convert GOTPCREL relocation, PC-relative offset overflow, {has: "out of range", match: 'relocation R_'},
            LNK1248, LNK1189]

  - kind: missing-libatomic
    cause: The 64-bit atomic operations are in libatomic here, and it is not linked.
    remedy: Link with -latomic, or use a newer protobuf.
    signs: [{has: __atomic_, match: 'undefined (?:reference|symbol)|定義されていない参照'}]

  - kind: patch-misfit
    cause: A patch was written for other source code than this.
    remedy: Check that the source is the pinned release. If the patch is your own, make it again against that.
    signs: [{has: "does not apply", match: '(?i)patch.*does not apply'}, {has: "Hunk #", match: FAILED at}, {has: を適用できません, match: パッチ}]

  - kind: no-debian-mirror
    cause: This row takes its files from Debian, and this system has no Debian mirror.
    remedy: Choose the row that is made from the makers' own files, or start Rekindle with --debian-mirror.
    fix: next-row
    signs: [apt knows no Debian mirror, Debian のミラーが登録されていません]

  - kind: source-not-allowed
    cause: A file can be had only from a kind of source that was ruled out.
    remedy: Allow that source, or download the file yourself and hand it in.
    signs: [cannot be had from the allowed sources, which is not among the allowed ones, 許可された入手元]

  - kind: package-conflict
    cause: conda-forge has no set of packages that meets all the requirements.
    remedy: Take back a changed Python, compiler or extra package, or choose another row.
    signs: [Could not solve for environment specs, UnsatisfiableError, PackagesNotFoundError]

  - kind: werror
    general: true
    cause: This compiler warns of something, and the project treats warnings as errors.
    remedy: Add -Wno-error for that warning, or use an older compiler.
    fix: older-compiler
    signs:
      - {has: "[-Werror", match: '(?:error|エラー): .*\[-Werror'}
      - warnings being treated as errors
      - {has: C2220}

  - kind: undefined-symbol
    general: true
    cause: A library is missing from the link, or is of another version than its headers.
    remedy: Add or correct the library that defines the symbol, and build again from clean.
    signs: [undefined reference to, "undefined symbol:", unresolved external symbol, Undefined symbols for architecture, 定義されていない参照, {has: [LNK2001, LNK2019]}]

  - kind: missing-python-module
    general: true
    cause: A Python package that the build or the program imports is not installed.
    remedy: Install that package into the Python that runs it.
    fix: reinstall-toolchain
    signs:
      - {has: "No module named", match: "named '?yaml", package: pyyaml}
      - {has: "No module named", match: "named '?typing_extensions", package: typing_extensions}
      - {has: "No module named", match: "named '?six\\b", package: six}
      - {has: "No module named", match: "named '?requests\\b", package: requests}
      - {has: "No module named", match: '^(?!.*(?:WARNING|Warning|^-- ))'}
      - Missing build dependency
      - invalid command 'bdist_wheel'

  - kind: dead-download-url
    general: true
    cause: A file could not be downloaded from any of its addresses.
    remedy: Check the connection and resume. If the file has moved, get it elsewhere and hand it in.
    fix: resume
    signs:
      - Error downloading [
      - を取得できませんでした
      - All mirrors are down
      - Each download failed
      - "ERROR 404: Not Found"
      - "HTTP Error 404"
      - "HTTP Error 410"
      - "HTTP Error 403"
      - The requested URL returned error
      - CondaHTTPError
      - "urlopen error"
      - unable to resolve host address
      - "Could not resolve host"
      - unauthenticated git protocol on port 9418
      - {has: "Could not fetch", match: '^(?!Could not fetch URL)'}
      - {has: "error: downloading", match: failed}
      - {has: "fatal: ", match: "fatal: (?:repository .* not found|unable to access|unable to connect|clone of .* failed|remote error|Authentication failed|Fetched in submodule)"}

# Errors with no rule.
errors:
  - {has: ["error:", "error :", "エラー:", "error #"], match: '(?:^|[\s:])(?:(?:fatal |catastrophic |internal compiler )?error ?|(?:致命的)?エラー|Error|ERROR)(?::| #\d+:)'}
  - {has: ["Error", "Exception"], match: '^(?:E +)?(?:\w+\.)*[A-Z]\w*(?:Error|Exception)(?::|$)'}
  - {has: ["error C", "error LNK", "error MSB"], match: 'error (?:C|LNK|MSB)\d{4}'}
  - {has: "CMake Error"}
  - {has: "fatal ", match: '(?:nvcc|ptxas|nvlink|fatbinary) +fatal'}
  - {has: [Segmentation fault, "(core dumped)", "terminate called after", "Fatal Python error", ": command not found", "rekindle: cannot start", "ld: cannot find", "No rule to make target"]}
  - {has: "syntax error", match: ': (?:line )?\d+: [Ss]yntax error'}
  - {has: "E: ", match: '^E: '}

# What tools say because something else failed. They count only when nothing better is there.
echoes:
  - {has: "FAILED", match: '^FAILED[: ]'}
  - {has: "==> Failed: "}
  - {has: ["ninja: build stopped", "CalledProcessError: ", "Configuring incomplete", "ld returned 1 exit status", "Error compiling objects for extension",
           "linker command failed", "subprocess-exited-with-error", "Error generating file", "Error is not recoverable", "NVIDIA-SMI has failed"]}
  - {has: "*** ", match: '\*\*\* .*(?:Error|エラー) \d+'}
  - {has: "error: command ", match: failed}
  - {has: "ERROR: ", match: 'compilation of rule|was not created|not all outputs|Linking of rule|Executing genrule|Compiling .* failed|failed:? \(Exit \d+\)|Failed building wheel'}
  - {has: "CMake Error at", match: '\.cu\.o\.\w+\.cmake'}
