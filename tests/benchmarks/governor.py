"""Compiles a workspace's heaviest files at fixed job counts and under the governor, with 4 GB allowed.

usage: governor.py RECORD WORKSPACE [NUMBER_OF_FILES]

RECORD is the timings file of a compile like the workspace's, which must be configured ("build --until configure").
The fixed counts are 8, and those from one for each core up or down to the most that fit.
"""

import contextlib
import itertools
import os
import re
import signal
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from reference_build import Workspace, read_record

LIMIT_MIB = 4096
MOST_JOBS = 8


def memory_by_process(scratch):
    """The proportional set size, in MiB, of every process that this run started."""
    sizes = {}
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError, AttributeError):
            if f"TMPDIR={scratch}\0".encode() in (process / "environ").read_bytes():
                rollup = (process / "smaps_rollup").read_text()
                sizes[int(process.name)] = int(re.search(r"^Pss: +(\d+)", rollup, re.M).group(1)) // 1024
    return sizes


def measure(workspace, files, jobs, governed):
    """The seconds that the files take, or None if they go over the limit."""
    with tempfile.TemporaryDirectory() as scratch:
        launcher = workspace.launcher_in(scratch) if governed else ""
        Path(scratch, "limits").write_text(f"{jobs} {LIMIT_MIB} 0\n")
        targets = {f"{scratch}/{number}.o": step for number, step in enumerate(files)}
        Path(scratch, "peaks.tsv").write_text("".join(f"{name}\t{step.peak_mib}\n" for name, step in targets.items()))

        def compile_file(target):
            return workspace.start(targets[target].output, target, launcher).wait()

        start, peak = time.monotonic(), 0
        with ThreadPoolExecutor(jobs) as pool:
            work = []
            for target in targets:
                work.append(pool.submit(compile_file, target))
                # So that the files arrive in the same order in every run.
                time.sleep(0.1)
            while not all(future.done() for future in work):
                sizes = memory_by_process(scratch)
                peak = max(peak, sum(sizes.values()))
                # As the kernel would, on a computer with that much.
                for pid in sizes if peak > LIMIT_MIB else ():
                    with contextlib.suppress(ProcessLookupError):
                        os.kill(pid, signal.SIGKILL)
                time.sleep(0.25)
        seconds = time.monotonic() - start
    fits = peak <= LIMIT_MIB
    if fits and any(future.result() != 0 for future in work):
        sys.exit(f"a file does not compile in {workspace.root}")
    outcome = f"{seconds:.0f} s, peak {peak} MiB" if fits else f"over the limit after {seconds:.0f} s"
    print(f"{'governor' if governed else 'fixed'}, {jobs} jobs: {outcome}", flush=True)
    return seconds if fits else None


def best_fixed(workspace, files):
    cores = min(os.cpu_count(), MOST_JOBS)
    upwards = (measure(workspace, files, jobs, False) for jobs in range(cores, MOST_JOBS + 1))
    downwards = (measure(workspace, files, jobs, False) for jobs in range(cores - 1, 0, -1))
    return min(itertools.takewhile(bool, upwards), default=None) or next(filter(bool, downwards))


def main():
    workspace = Workspace(sys.argv[2])
    workspace.generate_headers()
    objects = [step for step in read_record(sys.argv[1]) if step.output.endswith(".o")]
    count = int(sys.argv[3]) if len(sys.argv) > 3 else MOST_JOBS
    files = sorted(objects, key=lambda step: step.peak_mib, reverse=True)[:count]
    print("recorded peaks, in MiB:", *(step.peak_mib for step in files), flush=True)
    governed = measure(workspace, files, MOST_JOBS, True)
    if governed is None:
        sys.exit("the governor went over the limit")
    measure(workspace, files, MOST_JOBS, False)
    print(f"governor over the best fixed count that fits: {governed / best_fixed(workspace, files):.2f}")


if __name__ == "__main__":
    main()
