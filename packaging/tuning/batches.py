"""Groups a release's files into batches, and writes them as CMake."""

import os
import re
import textwrap

import rules
from sources import Source

Batch = list[Source]


def stays_alone(source: Source) -> bool:
    return source.steers_headers or bool(re.search(f"{rules.ALONE}|{rules.FIRST}", source.path))


def neighbourhood(source: Source) -> str:
    """Files of one neighbourhood include much the same headers."""
    return "" if source.is_cuda else "/".join(source.path.split("/")[:-1][:4])


def may_join(batch: Batch, source: Source) -> bool:
    def kind(file: Source) -> object:
        return file.target, file.flags, file.level, neighbourhood(file), file.path.rsplit(".")[-1]

    return (
        kind(source) == kind(batch[0])
        and not stays_alone(batch[0])
        and source.weight + sum(member.weight for member in batch) <= 1
        and all(source.may_follow(member) for member in batch)
    )


def group(sources: list[Source]) -> list[Batch]:
    batches: list[Batch] = []
    # A using-directive reaches the files after it, so those with the fewest go first.
    for source in sorted(sources, key=lambda source: sum(using.startswith("namespace ") for using in source.usings)):
        home = None if stays_alone(source) else next((batch for batch in batches if may_join(batch, source)), None)
        if home:
            home.append(source)
        else:
            batches.append([source])
    heavy = [source for source in sources if re.search(rules.HEAVY, source.path)]
    lighter = ([source for source in batch if source not in heavy] for batch in batches)
    return [*filter(None, lighter), *([source] for source in heavy)]


def as_cmake(batches: list[Batch], without_header: set[str], compiler: str) -> str:
    lines = ["# Derived by packaging/tuning/derive.py.", f"set(checked_with {compiler})"]
    paths = sorted(source.path for batch in batches for source in batch)
    lines += [f"list(APPEND starting_first {path})" for path in paths if re.search(rules.STARTING_FIRST, path)]
    for batch in sorted(batches, key=lambda batch: (batch[0].target, batch[0].path)):
        marks = batch[0].level.split() + ["OWN_HEADERS"] * (batch[0].path in without_header)
        if marks or len(batch) > 1:
            folder = os.path.commonpath([os.path.dirname(source.path) for source in batch]) or "."
            words = [batch[0].target, folder, *marks, *(os.path.relpath(source.path, folder) for source in batch)]
            call = f"rekindle_batch({' '.join(words)})"
            lines += textwrap.wrap(call, 120, subsequent_indent="  ", break_on_hyphens=False, break_long_words=False)
    return "\n".join(lines) + "\n"
