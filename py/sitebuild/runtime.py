"""The files from which the worker starts Python."""

import gzip
import json
import shutil
from collections.abc import Callable
from pathlib import Path

from sitebuild import trim
from sitebuild.cache import cached
from sitebuild.paths import HERE, PYODIDE
from sitebuild.programs import run_tool
from sitebuild.wheels import game_wheel, micropip_wheel


def runtime_files() -> dict[str, bytes]:
    """Each file by the name that the worker knows it by, gzipped, since many hosts would not compress them."""
    wheel = game_wheel()
    library = compiled_library()
    package = cached("package", [wheel], lambda out: _in_pyodide("compile_package", out, wheel, library=library))
    modules = trim.needed_modules(
        library=json.loads((library / "imports.json").read_bytes()),
        used_at_start=json.loads((package / "loaded.json").read_bytes()),
        imported_by_game=json.loads((package / "imports.json").read_bytes()),
    )
    lock = {"info": json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"], "packages": {}}
    return {
        "pyodide.asm.wasm": _gzipped_once("wasm", b"", (PYODIDE / "pyodide.asm.wasm").read_bytes),
        "python_stdlib.zip": _gzipped_once(
            "stdlib", " ".join(sorted(modules)).encode(), lambda: trim.keep_only(modules, library / "library.zip")
        ),
        "pyodide-lock.json": _gzipped(json.dumps(lock).encode()),
        wheel.name: _gzipped(wheel.read_bytes()),
        "bytecode.zip": _gzipped((package / "bytecode.zip").read_bytes()),
    }


def compiled_library() -> Path:
    """A folder with the whole standard library and micropip as bytecode, and what each module imports."""
    sources = PYODIDE / "python_stdlib.zip", micropip_wheel()
    return cached("library", [], lambda out: _in_pyodide("compile_library", out, *sources))


def _in_pyodide(script: str, out: Path, *inputs: Path, library: Path | None = None) -> None:
    """Bytecode must come from the Python that will run it, so these steps run in Pyodide, under Node."""
    copies = [Path(shutil.copy(path, out)) for path in inputs]
    stdlib = library / "library.zip" if library else PYODIDE / "python_stdlib.zip"
    run_tool("run-in-pyodide.js", HERE / "in_pyodide" / f"{script}.py", out, stdlib)
    for copy in copies:
        copy.unlink()


def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)


def _gzipped_once(step: str, key: bytes, read: Callable[[], bytes]) -> bytes:
    def make(out: Path) -> None:
        (out / "content.gz").write_bytes(_gzipped(read()))

    return (cached(step, [key], make) / "content.gz").read_bytes()
