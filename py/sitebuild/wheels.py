"""Our wheel, and micropip's."""

import sys
from pathlib import Path

from sitebuild.cache import cached
from sitebuild.paths import PACKAGE, REQUIREMENTS, ROOT
from sitebuild.programs import run


def game_wheel() -> Path:
    def make(out: Path) -> None:
        run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", out, quiet=True)

    return next(cached("wheel", [PACKAGE, ROOT / "pyproject.toml", ROOT / "README.md"], make).glob("*.whl"))


def micropip_wheel() -> Path:
    """From PyPI, because Pyodide's npm package does not include it."""

    def make(out: Path) -> None:
        for_the_browser = ["--no-deps", "--python-version=3.14", "--only-binary=:all:"]
        pin = REQUIREMENTS / "micropip.txt"
        run(sys.executable, "-m", "pip", "download", *for_the_browser, "-r", pin, "--dest", out, quiet=True)

    return next(cached("micropip", [], make).glob("*.whl"))
