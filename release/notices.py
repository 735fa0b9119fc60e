"""LICENSES.txt, written from what a build really holds."""

import re
import tomllib
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path, PurePath
from typing import NamedTuple

from release import ROOT

NAME = "LICENSES.txt"

_HERE = Path(__file__).parent
_NATIVE = re.compile(r"\.(dll|dylib|so(\.\d+)*)$", re.IGNORECASE)
_EXTENSION_MODULE = re.compile(r"\.(cpython-[^.]+|abi3)\.so$")
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|lgpl\.txt", re.IGNORECASE)
_PREFACE = """\
Imagi-Nation holds the works listed here. Their licences follow the list.

Those under the LGPL are unchanged. Their sources are at the address given, or on PyPI
under the name and version given. To use another version of one, build the game from its
source with that version installed, as its docs/releasing.md explains.
"""


class Work(NamedTuple):
    name: str
    licence: str
    home: str = ""
    texts: tuple[Path, ...] = ()


_OURS = (
    Work("Imagi-Nation", "MIT", texts=(ROOT / "LICENSE",)),
    Work("Its language data", "BSD-style", texts=(ROOT / "assets/language/LICENSES.md",)),
)
LIBRARIES = {
    re.compile(f"(lib)?({row['files']})", re.IGNORECASE): Work(
        name,
        row["licence"],
        row["home"],
        tuple(_HERE / "licences" / f"{text}.txt" for text in row.get("texts", ())),
    )
    for name, row in tomllib.loads((_HERE / "libraries.toml").read_text("utf-8")).items()
}


def _works_in(library: str) -> list[Work]:
    return [work for files, work in LIBRARIES.items() if files.match(library)]


def _libraries(names: Iterable[str]) -> set[str]:
    """Extension modules are not among them: each is part of Python or of a package."""
    files = {PurePath(name).name for name in names}
    return {file for file in files if _NATIVE.search(file) and not _EXTENSION_MODULE.search(file)}


def unknown_libraries(names: Iterable[str]) -> list[str]:
    return sorted(library for library in _libraries(names) if not _works_in(library))


def _work_of(package: Distribution) -> Work:
    fields = package.metadata
    licences = [
        *fields.get_all("License-Expression", []),
        *fields.get_all("License", []),
        *(line for line in fields.get_all("Classifier", []) if line.startswith("License ::")),
        "as below",
    ]
    texts = [file for file in package.files or () if _LICENCE_FILE.match(file.name)]
    return Work(
        f"{package.name} {package.version}",
        licences[0].partition("\n")[0].rpartition(" :: ")[2],
        texts=tuple(Path(text.locate()) for text in texts),
    )


def _packages(sources: Iterable[str]) -> list[Work]:
    taken = {Path(source) for source in sources}
    works = {
        _work_of(package)
        for package in distributions()
        if any(Path(file.locate()) in taken for file in package.files or ())
    }
    if bare := [work.name for work in works if not work.texts]:
        raise SystemExit(f"no licence file comes with {', '.join(bare)}")
    return sorted(works, key=lambda work: work.name.lower())


def notices(bundle: dict[str, str]) -> str:
    """`bundle` gives the source of each module and file, by its name in the executable."""
    found = {work for library in _libraries(bundle) for work in _works_in(library)}
    # Python is there even where it is a framework, or linked into the program.
    found.update(_works_in("python"))
    libraries = [work for work in LIBRARIES.values() if work in found]
    works = [*_OURS, *_packages(bundle.values()), *libraries]
    parts = [_PREFACE, *(f"* {w.name}: {w.licence}. {w.home}".rstrip() for w in works)]
    owners: dict[str, list[str]] = {}
    for work in works:
        for text in dict.fromkeys(path.read_text("utf-8").strip("\n") for path in work.texts):
            owners.setdefault(text, []).append(work.name)
    rule = "=" * 79
    parts += [f"\n{rule}\n{'; '.join(names)}\n{rule}\n\n{text}" for text, names in owners.items()]
    return "\n".join(parts) + "\n"
