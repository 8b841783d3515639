"""Compares two PyTorchs on the CPU, in turns: one thread, the default dispatch level, and no MKLDNN.

usage: run_time.py OUR_PYTHON PUBLISHED_PYTHON BLAS_LIBRARY

BLAS_LIBRARY is preloaded into both.
"""

import json
import os
import subprocess
import sys
import time

TURNS = 7


def measure():
    import torch
    from torch import nn

    torch.set_num_threads(1)
    torch.backends.mkldnn.enabled = False
    torch.manual_seed(0)
    layers = [nn.Conv2d(3, 16, 3), nn.BatchNorm2d(16), nn.ReLU(), nn.MaxPool2d(2), nn.Conv2d(16, 32, 3), nn.ReLU()]
    network = nn.Sequential(*layers, nn.Flatten(), nn.Linear(32 * 13 * 13, 10))
    optimiser = torch.optim.SGD(network.parameters(), lr=0.001, momentum=0.9)
    images, labels = torch.randn(32, 3, 32, 32), torch.randint(10, (32,))
    plain, tracked = torch.ones(1), torch.ones(1, requires_grad=True)

    def training_step():
        optimiser.zero_grad()
        nn.functional.cross_entropy(network(images), labels).backward()
        optimiser.step()

    def small_operators():
        for _ in range(1000):
            (plain + plain).view(1, 1).sum()
            (tracked * plain).relu()

    def quickest(work):
        times = []
        for _ in range(15):
            start = time.process_time()
            work()
            times.append(time.process_time() - start)
        return min(times)

    print(json.dumps({"training step": quickest(training_step), "5,000 small operators": quickest(small_operators)}))


def main():
    *pythons, blas = sys.argv[1:]
    environment = {**os.environ, "ATEN_CPU_CAPABILITY": "default", "OMP_NUM_THREADS": "1", "LD_PRELOAD": blas}
    turns = [
        [json.loads(subprocess.check_output([python, __file__], env=environment)) for python in pythons]
        for _ in range(TURNS)
    ]
    for name in turns[0][0]:
        ours, theirs = (min(turn[side][name] for turn in turns) for side in (0, 1))
        print(f"{name}: {ours * 1000:.1f} ms against {theirs * 1000:.1f} ms: {ours / theirs:.2f} times")


if __name__ == "__main__":
    main() if sys.argv[1:] else measure()
