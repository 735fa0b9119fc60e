"""Reads a built executable, and says what keeps it from being released."""

import re
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from typing import NamedTuple

from release import ROOT, notices

Version = tuple[int, ...]

MOST_BYTES = 60_000_000
# What Debian 10 and RHEL 8 have: glibc 2.28, and GCC 8's libraries.
NEWEST = {"GLIBC": (2, 28), "GLIBCXX": (3, 4, 25), "CXXABI": (1, 3, 11), "GCC": (7, 0, 0)}

_GPL = re.compile(
    r"(^|/)(lib)?(_?(readline|gdbm|cmudict|freesansbold)|(stdc\+\+|gcc_s)\.so)", re.IGNORECASE
)
_ON_EVERY_LINUX = re.compile(r"(lib(c|m|dl|rt|util|pthread|z|stdc\+\+|gcc_s)|ld-linux[\w-]*)\.so")


class Needs(NamedTuple):
    """What Linux binaries ask of the system."""

    libraries: set[str]
    versions: dict[str, Version]


class Contents(NamedTuple):
    size: int
    names: set[str]
    """Of its files and modules."""
    needs: Needs
    notices: bytes


def shipped_files() -> dict[str, Path]:
    """Our data, by its name in the executable. Some lies beside the code."""
    return {
        f"{inside}{path.relative_to(ROOT).as_posix()}": path
        for folder, inside in (("assets", "game/"), ("levels", "game/"), ("game", ""), ("ai", ""))
        for path in sorted((ROOT / folder).rglob("[!.]*"))
        if path.is_file() and path.suffix not in (".py", ".pyc")
    }


def needs_in(headers: str) -> Needs:
    """From the output of `objdump -p`."""
    versions: dict[str, Version] = {}
    # A version that is required has no flags but 0x00, and an index. One that is defined has none.
    for family, number in re.findall(r"0x00 \d+ ([A-Z]+)_([\d.]+)$", headers, re.MULTILINE):
        versions[family] = max(versions.get(family, ()), tuple(map(int, number.split("."))))
    return Needs(set(re.findall(r"NEEDED +(\S+)", headers)), versions)


def _needs(files: Iterable[bytes]) -> Needs:
    with TemporaryDirectory() as folder:
        for number, data in enumerate(files):
            if data.startswith(b"\x7fELF"):
                Path(folder, str(number)).write_bytes(data)
        binaries = list(Path(folder).iterdir())
        dump = ["objdump", "-p", *map(str, binaries)]
        return needs_in(subprocess.check_output(dump, text=True) if binaries else "")


def read(executable: Path) -> Contents:
    # Imported here so that the tests need no PyInstaller.
    from PyInstaller.archive.readers import CArchiveReader, pkg_archive_contents

    archive, whole = CArchiveReader(str(executable)), executable.read_bytes()
    return Contents(
        len(whole),
        {name.replace("\\", "/") for name in pkg_archive_contents(str(executable))},
        _needs([whole, *map(archive.extract, archive.toc)]),
        archive.extract(notices.NAME),
    )


def dotted(version: Version) -> str:
    return ".".join(map(str, version))


def faults(contents: Contents) -> Iterator[str]:
    if contents.size >= MOST_BYTES:
        yield f"it is {contents.size / 1e6:.0f} MB, and must be under {MOST_BYTES / 1e6:.0f}"
    for name in sorted(shipped_files().keys() - contents.names):
        yield f"it lacks {name}"
    for name in sorted(filter(_GPL.search, contents.names)):
        yield f"it holds {name}, which is under the GPL"
    for name in notices.unknown_libraries(contents.names):
        yield f"it holds {name}, whose licence is not in release/libraries.toml"
    for name in sorted(contents.needs.libraries - {PurePath(n).name for n in contents.names}):
        if not _ON_EVERY_LINUX.match(name):
            yield f"it needs {name}, which not every system has"
    for family, newest in NEWEST.items():
        if (needed := contents.needs.versions.get(family, ())) > newest:
            yield f"it needs {family} {dotted(needed)}, and older systems have {dotted(newest)}"
