# Rules alone, for `check`: there is no TensorFlow recipe yet.
format: 1
releases:
  # The official source stops at CUDA 10; NVIDIA's fork reaches 12.1, and a published account patched it up to 12.9.
  - framework: tensorflow
    version: 1.15.5
    python: 2.7..3.8
    cuda: 10.0..12.9
    cudnn: 7.4..8
    source: [https://www.tensorflow.org/install/source, https://github.com/NVIDIA/tensorflow]
