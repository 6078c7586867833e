"""Choosing the part of the standard library that the page needs."""

import io
from collections.abc import Iterable, Mapping
from pathlib import Path
from zipfile import ZipFile

from sitebuild.modules import module_name

CODECS = "ascii cp437 cp1252 latin_1 raw_unicode_escape unicode_escape utf_8_sig utf_16 utf_16_be utf_16_le utf_32"
# Imported by C code or by a computed name, which no import statement shows.
IMPORTED_UNSEEN = ("_strptime", "copyreg", "traceback", "warnings", *(f"encodings.{name}" for name in CODECS.split()))
# The library reaches these only from its debugging aids, self-tests, command lines and network clients, and following
# them would bring in most of it. The game still gets any that it imports itself.
NOT_FOLLOWED = (
    *("_pyrepl", "argparse", "asyncio", "doctest", "email", "getopt", "http", "importlib.metadata", "pdb"),
    *("py_compile", "pydoc", "ssl", "statistics", "tarfile", "unittest", "urllib.request"),
    *("_pydatetime", "_pydecimal", "_pyio"),  # Stand-ins for C modules that Pyodide has.
)

Imports = Mapping[str, Mapping[str, list[str]]]


def needed_modules(library: Imports, used_at_start: Iterable[str], imported_by_game: Iterable[str]) -> set[str]:
    """What Pyodide and micropip were seen to load, and all that the game's imports could come to load."""
    waiting = [*imported_by_game, *IMPORTED_UNSEEN]
    reached: set[str] = set()
    while waiting:
        name = waiting.pop()
        if name in reached:
            continue
        reached.add(name)
        waiting.append(name.rpartition(".")[0])
        if imports := library.get(name):
            waiting += imports["always"]
            waiting += (other for other in imports["sometimes"] if _is_followed(other, importer=name))
    return library.keys() & {*reached, *used_at_start}


def _is_followed(name: str, importer: str) -> bool:
    return all(_is_within(importer, package) for package in NOT_FOLLOWED if _is_within(name, package))


def _is_within(name: str, package: str) -> bool:
    return f"{name}.".startswith(f"{package}.")


def keep_only(modules: set[str], library: Path) -> bytes:
    """A zip of these modules. It is left uncompressed: gzip over the whole is smaller, and quicker to import from."""
    packed = io.BytesIO()
    with ZipFile(library) as whole, ZipFile(packed, "w") as trimmed:
        for entry in whole.infolist():
            if module_name(entry.filename) in modules:
                trimmed.writestr(entry, whole.read(entry))
    return packed.getvalue()
