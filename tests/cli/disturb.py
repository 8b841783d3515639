#!/usr/bin/env python3
"""Kills a job, fills its disk and cuts its state files short, at random moments.

First each state file is cut in turn, so that none is left to chance. After each round the same command must end, at
its first try, in what an undisturbed job leaves.
"""

import argparse
import collections
import ctypes
import hashlib
import http.server
import json
import os
import random
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

DATA = Path(__file__).resolve().parents[1] / "data"
LIBC = ctypes.CDLL(None, use_errno=True)
MS_REMOUNT = 32
PR_SET_CHILD_SUBREAPER = 36
PAGE = 4096
ROOMY = 4 << 30


class Disk:
    """A filesystem in memory that can be made full in an instant, by shrinking it."""

    def __init__(self, folder):
        self.folder = folder
        folder.mkdir()
        if not self._mount(0, ROOMY):
            raise OSError(ctypes.get_errno(), "cannot mount a tmpfs")

    def _mount(self, flags, size):
        return LIBC.mount(b"none", bytes(self.folder), b"tmpfs", ctypes.c_ulong(flags), b"size=%d" % size) == 0

    def fill(self, pages_left):
        # It is refused if the job has just written more. A size of 0 would mean no limit.
        while not self._mount(MS_REMOUNT, max(PAGE, shutil.disk_usage(self.folder).used + pages_left * PAGE)):
            pass

    def free(self):
        self._mount(MS_REMOUNT, ROOMY)

    def unmount(self):
        LIBC.umount2(bytes(self.folder), 2)


def serve(content):
    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            start = int(self.headers.get("Range", "bytes=0-")[6:-1])
            self.send_response(416 if start >= len(content) else 206 if start else 200)
            if 0 < start < len(content):
                self.send_header("Content-Range", f"bytes {start}-{len(content) - 1}/{len(content)}")
            self.send_header("Content-Length", str(len(content[start:])))
            self.end_headers()
            for at in range(start, len(content), 8 * PAGE):
                self.wfile.write(content[at : at + 8 * PAGE])
                time.sleep(0.005)

        def log_message(self, *_):
            pass

    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.handle_error = lambda *_: None
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}/tiny.tar"


class Trial:
    def __init__(self, cli, folder):
        self.cli, self.folder = cli, folder
        self.disk = Disk(folder / "disk")
        self.home, self.workspace = self.disk.folder / "home", self.disk.folder / "w"
        # Padded, so that a download can be hit in its middle.
        tar = ["tar", "--blocking-factor=256", "-cf", "-", "-C", DATA / "tiny-job", "source"]
        archive = subprocess.run(tar, check=True, stdout=subprocess.PIPE).stdout
        shutil.copytree(DATA / "tiny-job/profiles", folder / "profiles", copy_function=shutil.copyfile)
        profile = folder / "profiles/tiny.yaml"
        text = profile.read_text().replace("@SHA256@", hashlib.sha256(archive).hexdigest())
        profile.write_text(text.replace("@ORIGIN@", serve(archive)))
        self.speed = None

    def start(self, *arguments):
        with open(self.folder / "out", "w") as out, open(self.folder / "err", "w") as err:
            return subprocess.Popen(
                [self.cli, *arguments, "--workspace", self.workspace, "--json"],
                env={"REKINDLE_HOME": str(self.home), "PATH": "/nonexistent", "LC_ALL": "C.UTF-8"},
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=err,
            )

    def start_job(self):
        machine, profiles = DATA / "machines/gt710.json", self.folder / "profiles"
        return self.start("build", "tiny-1.0-source", "--machine", machine, "--profiles", profiles)

    def start_afresh(self):
        """Returns once the job begins to write."""
        shutil.rmtree(self.home, ignore_errors=True)
        if self.speed:
            self.home.mkdir()
            (self.home / "speed.json").write_bytes(self.speed)
        job = self.start_job()
        while not self.workspace.exists() and job.poll() is None:
            time.sleep(0.002)
        return job

    def said(self):
        return (self.folder / "out").read_text() + (self.folder / "err").read_text()

    def require(self, condition, what):
        if not condition:
            raise AssertionError(f"{what}\n{self.said()}")

    def result(self):
        """What the job left, and that `clean --all` still knows all of it for Rekindle's."""
        patterns = ["wheels/*", "env/**/*", "work/tiny/*.[co]", "logs/checks.json"]
        files = [path for pattern in patterns for path in self.workspace.glob(pattern) if path.is_file()]
        result = {path: (path.read_bytes(), path.stat().st_mode) for path in files}
        result["answer"] = json.loads((self.folder / "out").read_text())
        result["status"] = json.loads((self.workspace / "workspace.json").read_text())["status"]
        self.start("clean", "--all").wait()
        self.require(not self.workspace.exists(), f"clean --all left {list(self.workspace.rglob('*'))}")
        return result

    def state_files(self):
        patterns = ["w/workspace.json", "w/state/**/*", "w/logs/*", "w/work/tiny/.rekindle*", "home/*", "home/*/*"]
        return sorted(path for pattern in patterns for path in self.disk.folder.glob(pattern) if path.is_file())

    def cut(self, dice):
        try:
            path = dice.choice(self.state_files())
            os.truncate(path, dice.choice([0, dice.randint(0, path.stat().st_size)]))
        except (IndexError, OSError):
            return "nothing to cut"
        return f"cut {path.relative_to(self.disk.folder)}"

    def disturb(self, dice, span):
        """Runs the job under one to three mishaps, and returns them."""
        ending = dice.choice(["SIGKILL", "SIGKILL", "SIGKILL", "SIGTERM", "SIGINT", "SIGHUP", None])
        cut = dice.choice(["during", "after", None])
        events = [(dice.uniform(0, span), "fill")] if dice.random() < 0.5 or not (ending or cut) else []
        if events:
            events.append((events[0][0] + dice.uniform(0, span), "free"))
        events += [(dice.uniform(0, span), event) for event in (ending, cut == "during" and "cut") if event]
        job, began, story = self.start_afresh(), time.monotonic(), []
        for moment, event in sorted(events):
            time.sleep(max(0, began + moment - time.monotonic()))
            if job.poll() is not None:
                break
            if event == "fill":
                self.disk.fill(dice.choice([0, 0, 1, 3, 10]))
            elif event == "free":
                self.disk.free()
            elif event == "cut":
                event = self.cut(dice)
            else:
                job.send_signal(getattr(signal, event))
            story.append(event)
        self.disk.free()
        status = job.wait(60)
        wait_for_orphans()
        if "SIGKILL" not in story:
            self.require(status in (0, 1, 2) and json.loads((self.folder / "out").read_text()), f"{story}: no answer")
        if status != 0 and set(story) <= {"fill", "free"}:
            self.require("No space left" in self.said(), f"{story}: the full disk is not named")
        if cut == "after":
            story.append(self.cut(dice))
        return story, status


def wait_for_orphans():
    """They all come to this process, so one that stayed would show here."""
    deadline = time.monotonic() + 60
    try:
        while time.monotonic() < deadline:
            if os.waitpid(-1, os.WNOHANG)[0] == 0:
                time.sleep(0.005)
    except ChildProcessError:
        return
    raise AssertionError("a process outlived its job")


def run_undisturbed(trial):
    job, began = trial.start_afresh(), time.monotonic()
    trial.require(job.wait() == 0, "the undisturbed job failed")
    span = time.monotonic() - began
    # Measuring it takes seconds.
    trial.speed = (trial.home / "speed.json").read_bytes() if (trial.home / "speed.json").exists() else None
    return span, [path for path in trial.state_files() if path.stat().st_size], trial.result()


def resume(trial, story, expected):
    trial.require(trial.start_job().wait(60) == 0, f"{story}: the job did not resume")
    result = trial.result()
    differing = [key for key in {*result, *expected} if result.get(key) != expected.get(key)]
    trial.require(not differing, f"{story}: another result in {differing}")


def cut_each_file(trial, paths, expected):
    trial.require(trial.workspace / "workspace.json" in paths, "the state files were not found")
    for path in paths:
        trial.require(trial.start_afresh().wait(60) == 0, "the undisturbed job failed")
        os.truncate(path, path.stat().st_size // 2)
        resume(trial, f"half of {path.relative_to(trial.disk.folder)}", expected)
    print(f"Each of {len(paths)} state files was cut in half, and the job ended in the undisturbed result.")


def run_rounds(trial, seeds):
    span, paths, expected = run_undisturbed(trial)
    cut_each_file(trial, paths, expected)
    tally = collections.Counter()
    for seed in seeds:
        try:
            story, status = trial.disturb(random.Random(seed), span)
            resume(trial, story, expected)
        except Exception:
            print(f"The round with --first {seed} failed.", file=sys.stderr)
            raise
        tally.update([event.split()[0] for event in story if event != "free"] + [f"exit {status}"])
    print(f"{len(seeds)} rounds ended in the undisturbed result:", dict(sorted(tally.items())))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", help="the path of rekindle-cli")
    parser.add_argument("--rounds", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0, help="the first round's seed")
    parser.add_argument("--unshared", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if not options.unshared:
        os.execvp("unshare", ["unshare", "-rm", sys.executable, *sys.argv, "--unshared"])
    LIBC.prctl(PR_SET_CHILD_SUBREAPER, 1)
    # Under nohup the job would ignore it too.
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    with tempfile.TemporaryDirectory() as folder:
        trial = Trial(os.path.abspath(options.cli), Path(folder))
        try:
            run_rounds(trial, range(options.first, options.first + options.rounds))
        finally:
            trial.disk.unmount()


if __name__ == "__main__":
    main()
