"""Keeping the results of slow steps, by a hash of what went into them."""

import hashlib
import shutil
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from filelock import FileLock

from sitebuild.paths import CACHE, HERE, NPM_LOCK, TOOLS

STEPS = CACHE / "steps"
KEEP_SECONDS = 24 * 60 * 60


def cached(step: str, inputs: Iterable[Path | bytes], make: Callable[[Path], None]) -> Path:
    """The folder that `make` filled for these inputs. The build's own code and pins always count as inputs."""
    result = STEPS / f"{step}-{_fingerprint([HERE, TOOLS, NPM_LOCK, *inputs])}"
    STEPS.mkdir(parents=True, exist_ok=True)
    with FileLock(CACHE / f"{step}.lock"):
        if not result.exists():
            _forget_unused(step)
            with tempfile.TemporaryDirectory(dir=STEPS) as scratch:
                # Renamed only when whole, so that an interrupted step leaves nothing that looks finished.
                unfinished = Path(scratch) / step
                unfinished.mkdir()
                make(unfinished)
                unfinished.rename(result)
        (result / ".used").touch()
    return result


def _fingerprint(inputs: Iterable[Path | bytes]) -> str:
    digest = hashlib.sha256()
    for item in inputs:
        if isinstance(item, bytes):
            digest.update(hashlib.sha256(item).digest())
            continue
        for path in sorted(item.rglob("*")) if item.is_dir() else [item]:
            if path.is_file() and "__pycache__" not in path.parts:
                digest.update(path.relative_to(item.parent).as_posix().encode())
                digest.update(hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:16]


def _forget_unused(step: str) -> None:
    for stamp in list(STEPS.glob(f"{step}-*/.used")):
        if time.time() - stamp.stat().st_mtime > KEEP_SECONDS:
            shutil.rmtree(stamp.parent)
