# What the wizard calls each check of gpu_checks.py.
import: {title: PyTorch loads}
cpu-training: {title: A small network trains on the CPU}
cpu-torchvision: {title: torchvision works on the CPU}
architectures: {title: It was built for the card}
card: {title: PyTorch sees the card}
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
