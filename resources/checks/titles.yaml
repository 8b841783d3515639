# What the wizard calls each check.
import: {title: PyTorch loads}
cpu-training: {title: A small network trains on the CPU}
cpu-torchvision: {title: torchvision works on the CPU}
architectures: {title: It was built for the card}
card: {title: The framework sees the card}
video-memory: {title: Video memory after start-up}
matmul: {title: Matrix product}
convolution: {title: "Convolution, forward and backward"}
reduction: {title: Sum and maximum}
sort: {title: Sorting}
jit-fusion: {title: Fused TorchScript kernel}
run-time-kernel: {title: Kernel compiled at run time}
torchvision: {title: torchvision works on the card}
training: {title: A small network trains on the card}
speed: {title: Speed beside the CPU}
tensorflow-import: {title: TensorFlow loads}
cpu-product: {title: 5 × 6 on the CPU}
cpu-convolution: {title: Convolution on the CPU}
product: {title: 5 × 6 on the card}
conv2d: {title: Convolution on the card}
extension-import: {title: The extension loads}
