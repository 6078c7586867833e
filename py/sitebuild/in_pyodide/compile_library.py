"""Compile the standard library and micropip into library.zip, and list each module's imports in imports.json."""

import json
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from sitebuild.modules import bytecode, imports_of, module_name


async def main() -> None:
    sources: dict[str, bytes] = {}
    for archive in (Path("python_stdlib.zip"), *Path().glob("*.whl")):
        with ZipFile(archive) as files:
            sources |= {path: files.read(path) for path in files.namelist() if path.endswith(".py")}
    # micropip has folders with no __init__.py, which a zip without folder entries cannot import.
    for path in list(sources):
        for folder in Path(path).parents[:-1]:
            sources.setdefault(f"{folder}/__init__.py", b"")

    with ZipFile("library.zip", "w") as library:
        for path, source in sorted(sources.items()):
            library.writestr(ZipInfo(f"{path}c"), bytecode(source, path, optimize=2))
    imports = {module_name(path): imports_of(source, path) for path, source in sources.items()}
    Path("imports.json").write_text(json.dumps(imports))
