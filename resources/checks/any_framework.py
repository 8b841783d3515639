"""Runs the checks of the framework that this Python holds: PyTorch's, unless it has only TensorFlow."""

import importlib.util
import sys

import gpu_checks
import tensorflow_checks

if __name__ == "__main__":
    only_tensorflow = importlib.util.find_spec("tensorflow") and not importlib.util.find_spec("torch")
    sys.exit(tensorflow_checks.main() if only_tensorflow else gpu_checks.main())
