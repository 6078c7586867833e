"""Putting the site together."""

import json
import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from filelock import FileLock

from sitebuild import page
from sitebuild.cache import cached
from sitebuild.errors import BuildError
from sitebuild.notices import notices
from sitebuild.paths import ASSETS, CACHE
from sitebuild.programs import run_tool
from sitebuild.runtime import runtime_files

SERVICE_WORKER = "service-worker.js"


def build_site(out: Path) -> None:
    """Replace the folder `out` with the site."""
    write_site(site_files(build_parts()), out)


def build_parts() -> page.Parts:
    with ThreadPoolExecutor() as pool, tempfile.TemporaryDirectory() as scratch:
        runtime = pool.submit(runtime_files)
        decks = cached("decks", [], lambda out: run_tool("decks.js", out))
        run_tool("bundle.js", scratch)
        files = _read_files(Path(scratch)) | _read_files(decks)
        files["icon.svg"] = (ASSETS / "icon.svg").read_bytes()
        files["notices.txt"] = notices(json.loads(files.pop("packages.json")))
        return page.Parts(page=files, runtime=runtime.result())


def site_files(parts: page.Parts) -> dict[str, bytes]:
    """Every file of the site, by its path."""
    others = dict(parts.page)
    service_worker = others.pop(SERVICE_WORKER)
    parts = page.Parts(others, parts.runtime)

    assets = {page.asset_path(name, content): content for name, content in (parts.page | parts.runtime).items()}
    entrances = {"index.html": page.site_page(parts), "app.webmanifest": (ASSETS / "app.webmanifest").read_bytes()}
    entrances |= _read_files(cached("icons", [ASSETS / "icon.svg"], lambda out: run_tool("icons.js", out)))
    # An entry with no revision is named by its content, so Workbox may take it from the HTTP cache.
    precache = [
        {"url": path, "integrity": page.digest(content), "revision": None if path in assets else page.digest(content)}
        for path, content in sorted((assets | entrances).items())
    ]
    return {
        **assets,
        **entrances,
        SERVICE_WORKER: f"const PRECACHE={json.dumps(precache)};\n".encode() + service_worker,
        page.SINGLE_FILE: page.single_file_page(parts),
        ".nojekyll": b"",
    }


def write_site(files: dict[str, bytes], out: Path) -> None:
    with FileLock(CACHE / "output.lock"):
        if out.exists() and not _may_replace(out):
            raise BuildError(f"{out} holds something other than an earlier build, so it was left alone.")
        for old in out.glob("*"):
            if old.is_dir():
                shutil.rmtree(old)
            else:
                old.unlink()
        (out / "assets").mkdir(parents=True)
        for path, content in sorted(files.items()):
            (out / path).write_bytes(content)


def _may_replace(out: Path) -> bool:
    """Whether `out` is empty or holds an earlier build and nothing else."""
    ours = (".nojekyll", ".DS_Store", "assets", "index.html", "app.webmanifest", SERVICE_WORKER, page.SINGLE_FILE)
    if not out.is_dir():
        return False
    names = [path.name for path in out.iterdir()]
    return not names or (page.SINGLE_FILE in names and all(name in ours or name.startswith("icon-") for name in names))


def _read_files(folder: Path) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in sorted(folder.glob("[!.]*"))}
