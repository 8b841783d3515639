"""Compiles a workspace's heaviest files at fixed job counts and under the governor, with 4 GB allowed.

usage: governor.py WORKSPACE [NUMBER_OF_FILES]

The workspace must hold a PyTorch compile. Nothing in it is changed. The fixed counts are 8, one for each core, and
the most whose recorded peaks fit.
"""

import contextlib
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

LIMIT_MIB = 4096
MOST_JOBS = 8


def heaviest(workspace, count):
    peaks = {}
    for line in (workspace / "state/governor/record.tsv").read_text().splitlines():
        _, _, peak, output, _, cached = line.split("\t")
        if cached == "0" and output.endswith(".o"):
            peaks[output] = int(peak)
    entries = json.loads((workspace / "work/pytorch/build/compile_commands.json").read_text())
    by_output = {re.search(r" -o (\S+)", entry["command"]).group(1): entry for entry in entries}
    return [(by_output[output], peaks[output]) for output in sorted(peaks, key=peaks.get, reverse=True)[:count]]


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
    with tempfile.TemporaryDirectory() as scratch:
        launcher = shutil.copy(workspace / "state/governor/rekindle-launch", scratch)
        Path(scratch, "limits").write_text(f"{jobs} {LIMIT_MIB} 0\n")
        Path(scratch, "peaks.tsv").write_text(
            "".join(f"{scratch}/{n}.o\t{peak}\n" for n, (_, peak) in enumerate(files))
        )
        environment = {"TMPDIR": scratch, "PATH": f"{workspace}/work/toolchain/bin:/usr/bin:/bin"}

        def compile_file(number):
            entry = files[number][0]
            command = re.sub(r" -o \S+", f" -o {scratch}/{number}.o", entry["command"])
            command = f"{launcher} {command}" if governed else command
            subprocess.run(
                command, shell=True, check=True, cwd=entry["directory"], env=environment, capture_output=True
            )

        start, peak = time.monotonic(), 0
        with ThreadPoolExecutor(jobs) as pool:
            work = [pool.submit(compile_file, number) for number in range(len(files))]
            while not all(future.done() for future in work):
                sizes = memory_by_process(scratch)
                peak = max(peak, sum(sizes.values()))
                # As the kernel would, on a computer with that much.
                for pid in sizes if peak > LIMIT_MIB else ():
                    with contextlib.suppress(ProcessLookupError):
                        os.kill(pid, signal.SIGKILL)
                time.sleep(0.25)
        for future in work if peak <= LIMIT_MIB else ():
            future.result()
        seconds = time.monotonic() - start
    outcome = f"{seconds:.0f} s, peak {peak} MiB" if peak <= LIMIT_MIB else f"over the limit after {seconds:.0f} s"
    print(f"{'governor' if governed else 'fixed'}, {jobs} jobs: {outcome}", flush=True)
    return seconds, peak


def main():
    workspace = Path(sys.argv[1]).resolve()
    files = heaviest(workspace, int(sys.argv[2]) if len(sys.argv) > 2 else MOST_JOBS)
    print("recorded peaks, in MiB:", *(peak for _, peak in files))
    governed, _ = measure(workspace, files, MOST_JOBS, True)
    measure(workspace, files, MOST_JOBS, False)
    peaks = [peak for _, peak in files]
    most_that_fit = max(jobs for jobs in range(1, MOST_JOBS + 1) if jobs == 1 or sum(peaks[:jobs]) <= LIMIT_MIB)
    counts = {min(os.cpu_count(), most_that_fit), most_that_fit}
    best = min(measure(workspace, files, jobs, False)[0] for jobs in sorted(counts))
    print(f"governor over the best fixed count that fits: {governed / best:.2f}")


if __name__ == "__main__":
    main()
