"""Times one seeded sample of the reference build's files in several configurations, and scales it to the whole.

usage: compile_sample.py RECORD BASELINE_WORKSPACE TUNED_WORKSPACE [OTHER_WORKSPACE...]

RECORD is the tuned build's timings file. Each workspace must be configured ("build --until configure"). A class's cost
is its cost in the record, times the sample's ratio to the tuned workspace. The interval is a bootstrap's middle 90%.
"""

import os
import random
import re
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from reference_build import Workspace, read_record

# A name, a pattern for its objects, and how many are drawn.
CLASSES = [
    ("CUDA", r"\.cu\.o$", 5),
    ("CPU kernels", r"\.DEFAULT\.cpp\.o$", 3),
    ("Python bindings", r"torch_python\.dir|functorch\.dir", 4),
    ("generated code", r"/generated/|ATen/(Register|Operators_)", 3),
    ("the rest", r"\.o$", 20),
]


class Configuration(Workspace):
    def counterparts(self, output, tuned):
        """What this configuration compiles for an object of the tuned build: its CPU variants, or a batch's files."""
        if output not in self.commands:
            return [self.outputs[member] for member in tuned.members_of(output)]
        variants = {output.replace(".DEFAULT.", variant) for variant in (".DEFAULT.", ".AVX2.", ".AVX512.")}
        return sorted(variants & self.commands.keys())

    def inputs(self, output):
        entry = self.commands[output]
        text = (
            self.environment.get("REKINDLE_ALLOCATOR", "")
            + entry["command"]
            + Path(entry["file"]).read_text(errors="replace")
        )
        # A kernel's types may also be listed in a header.
        return text.replace(str(self.root), "") + (str(self.root) if output.endswith(".cu.o") else "")

    def compile(self, output):
        with tempfile.TemporaryDirectory() as scratch:
            process = self.start(output, f"{scratch}/out.o", self.launcher_in(scratch))
            _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            sys.exit(f"{output} does not compile in {self.root}")
        return usage.ru_utime + usage.ru_stime


def time_everywhere(workspaces, output):
    known = {}

    def once(workspace, name):
        if workspace.inputs(name) not in known:
            known[workspace.inputs(name)] = workspace.compile(name)
        return known[workspace.inputs(name)]

    seconds = [
        sum(once(workspace, name) for name in workspace.counterparts(output, workspaces[1])) for workspace in workspaces
    ]
    print(*(f"{value:6.1f}" for value in seconds), output.split("/")[-1], flush=True)
    return seconds


def scaled(recorded, samples):
    return [recorded * sum(column) / sum(sample[1] for sample in samples) for column in zip(*samples)]


def main():
    record = {step.output: step.seconds for step in read_record(sys.argv[1])}
    workspaces = [Configuration(root) for root in sys.argv[2:]]
    for workspace in workspaces:
        workspace.generate_headers()
    draw, classes = random.Random(1), {}
    for name, pattern, count in CLASSES:
        members = sorted(output for output in record if re.search(pattern, output))
        recorded = sum(record.pop(output) for output in members)
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            samples = list(pool.map(lambda output: time_everywhere(workspaces, output), draw.sample(members, count)))
        classes[name] = recorded, samples
        print(f"{name}, {len(members)} files:", *(f"{value:.0f} s" for value in scaled(recorded, samples)), flush=True)

    # Links count alike everywhere, and the baseline makes no precompiled headers.
    links = sum(seconds for output, seconds in record.items() if not output.endswith(".pch"))
    fixed = [links] + [sum(record.values())] * (len(workspaces) - 1)

    def totals(pick):
        return [
            sum(parts) for parts in zip(fixed, *(scaled(cost, pick(samples)) for cost, samples in classes.values()))
        ]

    whole = totals(list)
    resampled = [totals(lambda samples: draw.choices(samples, k=len(samples))) for _ in range(1000)]
    for index, workspace in enumerate(workspaces):
        ratios = sorted(total[0] / total[index] for total in resampled)
        print(
            f"{workspace.root.name}: {whole[index]:.0f} s; the baseline takes {whole[0] / whole[index]:.2f} times that "
            f"({ratios[50]:.2f} to {ratios[949]:.2f})"
        )


if __name__ == "__main__":
    main()
