"""Running other programs."""

import shutil
import subprocess
from pathlib import Path

from sitebuild.errors import BuildError
from sitebuild.paths import ROOT, TOOLS


def run(*command: str | Path, cwd: Path = ROOT, quiet: bool = False) -> None:
    """Run a program. A quiet one's output is shown only if it fails."""
    program = shutil.which(command[0])  # Also finds npm.cmd on Windows.
    if program is None:
        raise BuildError(f"Cannot find {command[0]}. The build needs Python 3.11+ and Node 20+ (with npm) on PATH.")
    done = subprocess.run(
        [program, *command[1:]], cwd=cwd, capture_output=quiet, encoding="utf-8", errors="replace", check=False
    )
    if done.returncode:
        output = done.stdout + done.stderr if quiet else ""
        raise BuildError(f"{output}Failed: {' '.join(map(str, command))}")


def run_tool(name: str, *arguments: str | Path) -> None:
    """Run one of the build steps that are written for Node."""
    run("node", TOOLS / name, *arguments)
