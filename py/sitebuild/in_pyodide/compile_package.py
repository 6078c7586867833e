"""Rehearse the worker's start, and compile our wheel.

Writes loaded.json (the modules that starting loads), imports.json (the game's imports) and bytecode.zip.
"""

import importlib.util
import json
import sys
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from sitebuild.modules import bytecode, imports_of, module_name

NOT_IN_THE_PAGE = {"__main__", "arena", "cli"}


async def main() -> None:
    wheel = next(Path.cwd().glob("*.whl"))
    await importlib.import_module("micropip").install(f"emfs:{wheel}", deps=False)
    Path("loaded.json").write_text(json.dumps(sorted(sys.modules)))

    imports: set[str] = set()
    with ZipFile(wheel) as files, ZipFile("bytecode.zip", "w") as compiled:
        for path in files.namelist():
            if path.endswith(".py") and NOT_IN_THE_PAGE.isdisjoint(module_name(path).split(".")[1:2]):
                source = files.read(path)
                imports.update(*imports_of(source, path).values())
                compiled.writestr(ZipInfo(importlib.util.cache_from_source(path)), bytecode(source, path, optimize=0))
    Path("imports.json").write_text(json.dumps(sorted(imports)))
