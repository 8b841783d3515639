"""Times one seeded sample of a build's compiles in several configurations, and scales it to the whole.

RECORD is the tuned build's timings file. Each workspace must be configured ("build --until configure").
A compile is drawn with a chance in proportion to what it may cost the baseline, and counts inversely to that chance.
Where it stands for many of the baseline's files, a few of them are timed. The interval is a bootstrap's middle 90%.
"""

import argparse
import functools
import os
import random
import re
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from reference_build import Workspace, read_record

# A name, a pattern for the baseline's objects, and a guess at what reading a file's headers costs, in the record's
# seconds. A poor guess only widens the interval.
CLASSES = [
    ("CUDA", r"\.cu\.o$", 20),
    ("CPU kernels", r"\.DEFAULT\.cpp\.o$", 8),
    ("Python bindings", r"torch_python\.dir|functorch\.dir", 20),
    ("generated code", r"/generated/|ATen/(Register|Operators_)", 20),
    ("small libraries", r"^(c10|confu-deps|third_party)/|\.c\.o$", 2),
    ("the rest", r"", 10),
]
FILES_TIMED_OF_A_BATCH = 3
FEWEST_DRAWS_OF_A_CLASS = 3


class Configuration(Workspace):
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


class Compile(NamedTuple):
    output: str
    recorded: float
    baseline_files: list[str]
    weight: float


class Timed(NamedTuple):
    compile: Compile
    baseline: float
    others: list[float]


def by_class(record, baseline, tuned):
    classes = {name: [] for name, *_ in CLASSES}
    for output, seconds in record.items():
        members = [output] if output in baseline.commands else map(baseline.outputs.get, tuned.members_of(output))
        members = list(members)
        variants = {name.replace(".DEFAULT.", f".{cpu}.") for name in members for cpu in ("DEFAULT", "AVX2", "AVX512")}
        files = sorted(variants & baseline.commands.keys())
        name, _, headers = next(entry for entry in CLASSES if re.search(entry[1], members[0]))
        classes[name].append(Compile(output, seconds, files, len(files) * (seconds / len(members) + headers)))
    return classes


def draws(classes, count, chance):
    """Yields a class's name, one of its compiles, and the baseline's files to time for it."""
    whole = sum(each.weight for compiles in classes.values() for each in compiles)
    for name, compiles in classes.items():
        weights = [each.weight for each in compiles]
        share = max(FEWEST_DRAWS_OF_A_CLASS, round(count * sum(weights) / whole))
        for each in chance.choices(compiles, weights, k=share):
            yield name, each, chance.sample(each.baseline_files, min(FILES_TIMED_OF_A_BATCH, len(each.baseline_files)))


def time_draw(workspaces, known, draw):
    def seconds(workspace, output):
        inputs = workspace.inputs(output)
        if inputs not in known:
            known[inputs] = workspace.compile(output)
        return known[inputs]

    name, drawn, files = draw
    baseline = sum(seconds(workspaces[0], file) for file in files) * len(drawn.baseline_files) / len(files)
    others = [seconds(workspace, drawn.output) for workspace in workspaces[1:]]
    print(*(f"{value:6.1f}" for value in (drawn.weight, baseline, *others)), Path(drawn.output).name, flush=True)
    return name, Timed(drawn, baseline, others)


def class_seconds(compiles, sample):
    """For each workspace. All but the baseline are scaled by the record, which is more exact than the weights."""
    baseline = sum(each.weight for each in compiles) * sum(t.baseline / t.compile.weight for t in sample) / len(sample)
    scale = sum(each.recorded for each in compiles) / sum(t.compile.recorded / t.compile.weight for t in sample)
    columns = zip(*([value / t.compile.weight for value in t.others] for t in sample))
    return [baseline, *(scale * sum(column) for column in columns)]


def whole_seconds(classes, samples, links, headers):
    """Links count alike everywhere, and the baseline makes no precompiled headers."""
    baseline, *others = map(sum, zip(*(class_seconds(classes[name], samples[name]) for name in classes)))
    pace = others[0] / sum(each.recorded for compiles in classes.values() for each in compiles)
    return [baseline + pace * links, *(seconds + pace * (links + headers) for seconds in others)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("record")
    parser.add_argument("baseline", type=Configuration)
    parser.add_argument("tuned", type=Configuration)
    parser.add_argument("others", type=Configuration, nargs="*")
    parser.add_argument("--draws", type=int, default=56)
    flags = parser.parse_args()
    workspaces = [flags.baseline, flags.tuned, *flags.others]
    steps = {step.output: step.seconds for step in read_record(flags.record)}
    classes = by_class({name: steps[name] for name in steps if name.endswith(".o")}, flags.baseline, flags.tuned)
    headers = sum(seconds for name, seconds in steps.items() if name.endswith(".pch"))
    links = sum(seconds for name, seconds in steps.items() if not name.endswith((".o", ".pch")))
    for workspace in workspaces:
        workspace.generate_headers()

    chance, samples = random.Random(1), {name: [] for name in classes}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for name, timed in pool.map(functools.partial(time_draw, workspaces, {}), draws(classes, flags.draws, chance)):
            samples[name].append(timed)
    for name, compiles in classes.items():
        files = sum(len(each.baseline_files) for each in compiles)
        costs = ", ".join(f"{value:.0f} s" for value in class_seconds(compiles, samples[name]))
        print(f"{name}: {len(samples[name])} drawn of {len(compiles)} compiles, for {files} files: {costs}")

    def resampled():
        # One fewer, or a small class's spread would come out too narrow.
        return {name: chance.choices(sample, k=len(sample) - 1) for name, sample in samples.items()}

    whole = whole_seconds(classes, samples, links, headers)
    others = [whole_seconds(classes, resampled(), links, headers) for _ in range(1000)]
    for index, workspace in enumerate(workspaces):
        ratios = sorted(total[0] / total[index] for total in others)
        print(
            f"{workspace.root.name}: {whole[index]:.0f} s; the baseline takes {whole[0] / whole[index]:.2f} times that "
            f"({ratios[50]:.2f} to {ratios[949]:.2f})"
        )


if __name__ == "__main__":
    main()
