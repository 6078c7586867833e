"""The real site with a bare script in place of the page's, to drive web/src/platform directly."""

import io
import subprocess
from dataclasses import replace
from gzip import compress, decompress
from zipfile import ZipFile

from harness import wait_until
from sitebuild.paths import WEB
from sitebuild.site import site_files

SCRIPT = """
import { useDeck } from "./src/platform/deck.js";
import { createEngine } from "./src/platform/engine.js";
import { watchOffline } from "./src/platform/offline.js";
import * as site from "./src/platform/site.js";

const probe = (window.probe = { ...site, useDeck, statuses: [] });
probe.start = () => {
  probe.engine = createEngine((status) => probe.statuses.push((probe.status = status)));
  watchOffline({ onReady: () => (probe.cached = true), onUpdate: (apply) => (probe.applyUpdate = apply) });
};
probe.run = (python) => probe.engine.request({ python });
"""
BUNDLE = """
const { buildSync } = require("esbuild");
buildSync({ stdin: { contents: process.argv[1], resolveDir: "." }, bundle: true, format: "esm", write: false })
  .outputFiles.forEach((file) => process.stdout.write(file.contents));
"""
# Added to basic_rummy/api.py, so that a test can ask the Python in the worker about itself.
EVALUATOR = """
import json as _json

VERSION = {version!r}
_handle = handle

def handle(text):
    python = _json.loads(text).get("python")
    return _json.dumps(eval(python)) if python else _handle(text)
"""


def probe_site(parts, version="first"):
    """The files of a site whose script, decks and Python all say which `version` they belong to."""
    script = f"{SCRIPT}probe.version = {version!r};"
    bundled = subprocess.run(["node", "-e", BUNDLE, script], cwd=WEB, capture_output=True, check=True).stdout
    deck = parts.page["four-colour.css"] + f":root{{--version:{version}}}".encode()
    page = parts.page | {"main.js": bundled, "four-colour.css": deck}
    return site_files(with_api_suffix(replace(parts, page=page), EVALUATOR.format(version=version)))


def with_api_suffix(parts, python):
    """These parts with more code at the end of basic_rummy/api.py."""
    [wheel] = [name for name in parts.runtime if name.endswith(".whl")]

    def extended(path, content):
        return content + python.encode() if path == "basic_rummy/api.py" else content

    def without_its_bytecode(path, content):
        return None if path.startswith("basic_rummy/__pycache__/api.") else content

    changes = {wheel: extended, "bytecode.zip": without_its_bytecode}
    changed = {name: _rewritten(parts.runtime[name], change) for name, change in changes.items()}
    return replace(parts, runtime=parts.runtime | changed)


def _rewritten(archive, change):
    packed = io.BytesIO()
    with ZipFile(io.BytesIO(decompress(archive))) as old, ZipFile(packed, "w") as new:
        for entry in old.infolist():
            if (content := change(entry.filename, old.read(entry))) is not None:
                new.writestr(entry, content)
    return compress(packed.getvalue(), mtime=0)


def start(page):
    """Start the engine, and return the status that it settles on."""
    page.evaluate("probe.start()")
    return settled(page)


def settled(page):
    wait_until(page, "probe.status && probe.status.state !== 'loading'")
    return page.evaluate("probe.status")


def run(page, python):
    """The value of a Python expression in the page's worker."""
    return page.evaluate("python => probe.run(python)", python)
