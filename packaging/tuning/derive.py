"""Derives a PyTorch release's batches and cold files, and has the compilers check every one.

WORKSPACE holds the release's tuned row after "build --option mode=configure"; its own lists are replaced.
It needs Universal Ctags.
"""

import argparse
import os
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import rules
from batches import Batch, as_cmake, group
from sources import Source, compiled_files, read_names
from tree import Tree


def is_written(source: Source) -> bool:
    return not re.search(rules.ALONE, source.path)


def split(batch: Batch, errors: str) -> list[Batch]:
    """Takes out the last member that the first error names, or halves the batch if it names none."""
    first_error = "error".join(errors.split("error")[:2])
    named = [source for source in batch if source.path in first_error]
    if not named:
        return [batch[: len(batch) // 2], batch[len(batch) // 2 :]]
    return [[source for source in batch if source is not named[-1]], [named[-1]]]


def settle(tree: Tree, batches: list[Batch], without_header: set[str]) -> list[str]:
    """Splits the batches that do not compile. Returns the errors of files that do not compile alone."""
    broken = []
    unchecked = [batch for batch in batches if is_written(batch[0])]
    while unchecked:
        tree.configure(as_cmake(batches, without_header, tree.compiler))
        trying, unchecked = unchecked, []
        units = [tree.unit_of([source.path for source in batch]) for batch in trying]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            for batch, errors in zip(trying, pool.map(tree.errors_in, units)):
                if not errors:
                    continue
                print(f"{batch[0].path} and {len(batch) - 1} more:", *re.findall(r".*error.*", errors)[:1], flush=True)
                if len(batch) > 1:
                    parts = split(batch, errors)
                    batches.remove(batch)
                    batches += parts
                    unchecked += parts
                elif batch[0].path not in without_header and not batch[0].is_cuda:
                    without_header.add(batch[0].path)
                    unchecked.append(batch)
                else:
                    broken.append(errors)
    return broken


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workspace", type=Path)
    parser.add_argument("output", type=Path, help="such as resources/build/pytorch-2.6-batches.cmake")
    arguments = parser.parse_args()
    tree = Tree(arguments.workspace)
    tree.configure("")
    sources = compiled_files(tree.top)
    read_names(tree.top, list(filter(is_written, sources)))
    batches = group(sources)
    without_header = {source.path for source in sources if source.steers_headers and not source.is_cuda}
    broken = settle(tree, batches, without_header)
    arguments.output.write_text(as_cmake(batches, without_header, tree.compiler))
    cold = sum(source.level == "COLD" for source in sources)
    print(f"{len(sources)} files, {cold} of them cold, in {len(batches)} compiles.")
    if broken:
        sys.exit("These do not compile even alone:\n" + "\n".join(broken))


if __name__ == "__main__":
    main()
