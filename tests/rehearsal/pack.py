"""Packs the real files of a row from Debian's packages as the makers lay theirs out."""

import hashlib
import shutil
import tarfile
from pathlib import Path

HERE = Path(__file__).parent


def digest(path):
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def pack_runfile(toolkit, path):
    with path.open("wb") as file:
        file.write((HERE / "runfile.sh").read_bytes())
        with tarfile.open(fileobj=file, mode="w|") as archive:
            for part in ("bin", "nvvm"):
                archive.add(toolkit / part, part)
            for part, target in (("include", "targets/x86_64-linux/include"), ("lib64", "targets/x86_64-linux/lib")):
                archive.add((toolkit / part).resolve(), target)
                link = tarfile.TarInfo(part)
                link.type, link.linkname = tarfile.SYMTYPE, target
                archive.addfile(link)


def pack(release, twin, served):
    """Takes the files from the twin row's workspace. Returns the digests, by the profiles' names for the files."""
    served.mkdir(exist_ok=True)
    pack_runfile(twin / "work/cuda", served / release.runfile)
    # Compressing it would take longer than a warm rehearsal, and the reader goes by content.
    with tarfile.open(served / release.cudnn_archive, "w") as archive:
        archive.add(twin / "work/cudnn", release.cudnn_archive.removesuffix(".tar.xz"))
    release.make_tree(twin)
    with tarfile.open(served / release.archive, "w:gz", compresslevel=1) as archive:
        archive.add(twin / "work/pytorch", release.archive.removesuffix(".tar.gz"))
    for name, sha256 in release.companions.items():
        shutil.copy(twin.parent / "home/downloads" / sha256, served / release.files[name])
    return {key: digest(served / name) for key, name in release.files.items()}
