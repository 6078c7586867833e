"""Compile the modules that training spends its time in. The sources are the shipped ones, copied unchanged."""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import Final

_SOURCES: Final = Path(__file__).resolve().parent.parent
_MODULES: Final = (
    *(f"basic_rummy/{name}.py" for name in ("cards", "melds", "turn", "plans")),
    *(f"basic_rummy/bots/{name}.py" for name in ("reading", "scene", "prospects", "features", "candidates")),
    *(f"basic_rummy/bots/{name}.py" for name in ("sure", "habits")),
    "training/selfplay.py",
)


def compile_into(folder: Path) -> None:
    """Leave faster copies of both packages in the folder. Needs mypyc and a C compiler."""
    for package in ("basic_rummy", "training"):
        shutil.copytree(
            _SOURCES / package, folder / package, ignore=shutil.ignore_patterns("__pycache__"), dirs_exist_ok=True
        )
    command = [sys.executable, "-m", "mypyc", *_MODULES]
    built = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if built.returncode:
        raise SystemExit(f"mypyc failed. Pass --no-compile to train without it.\n{built.stdout}{built.stderr}")
