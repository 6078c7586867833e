"""Installing the pinned dependencies inside the checkout. Importing this needs only the standard library."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from sitebuild.errors import BuildError
from sitebuild.paths import CACHE, NODE_MODULES, NPM_LOCK, REQUIREMENTS, ROOT, VENV, WEB
from sitebuild.programs import run

VENV_PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def enter_venv() -> None:
    """Return only inside the checkout's virtual environment; from outside, run the same command there."""
    if Path(sys.prefix).resolve() == VENV.resolve():
        return
    if not (VENV_PYTHON.exists() and any(VENV_PYTHON.parent.glob("pip*"))):
        run(sys.executable, "-m", "venv", "--clear", VENV)
    command = [str(VENV_PYTHON), str(ROOT / "build.py"), *sys.argv[1:]]
    if os.name == "nt":  # There, exec would hand the console back at once.
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def install_python_packages(requirements: str) -> None:
    """Install one of the pinned lists, unless that is already done, and make py/ importable."""
    pins = b"".join(path.read_bytes() for path in sorted(REQUIREMENTS.glob("*.txt")))
    stamp = VENV / f"installed-{requirements}"
    if not _holds(stamp, pins):
        print("Installing Python packages into .venv", flush=True)
        run(sys.executable, "-m", "pip", "install", "-r", REQUIREMENTS / requirements, quiet=True)
        stamp.write_bytes(pins)
    path_file = Path(sysconfig.get_path("purelib")) / "basic_rummy_checkout.pth"
    entry = os.path.relpath(ROOT / "py", path_file.parent).encode()
    if not _holds(path_file, entry):
        path_file.write_bytes(entry)


def install_node_packages() -> None:
    from filelock import FileLock

    stamp = NODE_MODULES / ".installed"
    with FileLock(CACHE / "npm.lock"):
        if not _holds(stamp, NPM_LOCK.read_bytes()):
            print("Installing npm packages into web/node_modules", flush=True)
            run("npm", "ci", "--include=dev", "--ignore-scripts", "--engine-strict", cwd=WEB, quiet=True)
            stamp.write_bytes(NPM_LOCK.read_bytes())


def find_chromium() -> str | None:
    """The Chromium named in $CHROMIUM or found on PATH. None means Playwright's own."""
    if named := os.environ.get("CHROMIUM"):
        if found := shutil.which(named):
            return found
        raise BuildError(f"CHROMIUM is set to {named}, which is not a program.")
    return next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


def install_chromium() -> None:
    if find_chromium() is None:
        run(sys.executable, "-m", "playwright", "install", "chromium")


def _holds(path: Path, content: bytes) -> bool:
    return path.exists() and path.read_bytes() == content
