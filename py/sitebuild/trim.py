"""Choosing the part of the standard library that the page needs."""

import io
from collections.abc import Iterable, Mapping
from pathlib import Path
from zipfile import ZipFile

from sitebuild.modules import module_name

# Imported by C code or by a computed name, which no import statement shows.
IMPORTED_UNSEEN = ("_strptime", "copyreg", "traceback", "warnings")
# The library reaches these only from its debugging aids, command lines and network clients. Following them would
# bring in most of it. The game still gets any that it imports itself.
NOT_FOLLOWED = frozenset(
    {"_pyrepl", "argparse", "asyncio", "doctest", "email", "http", "pdb", "pydoc", "ssl", "tarfile", "unittest"}
    # Stand-ins for C modules that Pyodide has.
    | {"_pydatetime", "_pydecimal", "_pyio"}
)

Imports = Mapping[str, Mapping[str, list[str]]]


def needed_modules(library: Imports, used_at_start: Iterable[str], imported_by_game: Iterable[str]) -> set[str]:
    """What Pyodide and micropip were seen to load, and all that the game's imports could come to load."""
    codecs = [name for name in library if name.startswith("encodings.")]
    waiting = [*imported_by_game, *IMPORTED_UNSEEN, *codecs]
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
    package = name.partition(".")[0]
    return package not in NOT_FOLLOWED or package == importer.partition(".")[0]


def keep_only(modules: set[str], library: Path) -> bytes:
    """A zip of these modules. It is left uncompressed: gzip over the whole is smaller, and quicker to import from."""
    packed = io.BytesIO()
    with ZipFile(library) as whole, ZipFile(packed, "w") as trimmed:
        for entry in whole.infolist():
            if module_name(entry.filename) in modules:
                trimmed.writestr(entry, whole.read(entry))
    return packed.getvalue()
