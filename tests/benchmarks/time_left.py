"""Replays a compile through "rekindle-cli estimate", and compares each predicted total with the real one.

usage: time_left.py REKINDLE_CLI MACHINE_FILE ROW TIMINGS [CPP_SLOWNESS CUDA_SLOWNESS]

TIMINGS is a compile of the row on two jobs. With the last two, it is replayed as a slower computer.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from reference_build import read_record

JOBS = 2


def replayed(path, cpp_slowness, cuda_slowness):
    lanes, steps = [0] * JOBS, []
    for step in read_record(path):
        slowness = cuda_slowness if ".cu." in step.output else cpp_slowness
        start = lanes.pop(lanes.index(min(lanes)))
        lanes.append(start + round(1000 * step.seconds * slowness))
        steps.append((start, lanes[-1], step.peak_mib, step.output))
    return steps, max(lanes)


def main():
    cli, machine, row, timings, *slowness = sys.argv[1:]
    steps, total_ms = replayed(timings, *map(float, slowness or (1, 1)))
    errors = {"Rekindle": [], "steps done over steps in all": []}
    with tempfile.TemporaryDirectory() as home:
        progress = Path(home, "progress.tsv")
        for percent in range(10, 100):
            now_ms = total_ms * percent / 100
            done = [step for step in steps if step[1] <= now_ms]
            lines = [("start_ms", "end_ms", "peak_mib", "output"), *done]
            progress.write_text("".join("\t".join(map(str, line)) + "\n" for line in lines))
            command = [
                cli,
                "estimate",
                row,
                "--machine",
                machine,
                "--progress",
                progress,
                "--jobs",
                str(JOBS),
                "--json",
            ]
            answer = json.loads(subprocess.check_output(command, env={**os.environ, "REKINDLE_HOME": home}))
            errors["Rekindle"].append(abs(answer["total_s"] * 1000 / total_ms - 1))
            errors["steps done over steps in all"].append(abs(now_ms * len(steps) / len(done) / total_ms - 1))
    for name, values in errors.items():
        print(f"{name}: median error {statistics.median(values):.1%}, largest {max(values):.1%}")


if __name__ == "__main__":
    main()
