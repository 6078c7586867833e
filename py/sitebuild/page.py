"""The two forms of index.html: the site's, and the single file that holds everything."""

import base64
import hashlib
import json
import re
from dataclasses import dataclass
from pathlib import PurePosixPath

from sitebuild.errors import BuildError
from sitebuild.paths import ROOT

SINGLE_FILE = "basic-rummy.html"
MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".txt": "text/plain"}
SPLASH = """<div class="splash">
      <h1>Basic Rummy</h1>
      <p>If the game does not appear, check your connection and reload. It needs JavaScript and a recent browser.</p>
    </div>"""


@dataclass(frozen=True)
class Parts:
    """What both forms are made from, as content by name."""

    page: dict[str, bytes]
    runtime: dict[str, bytes]


def asset_path(name: str, content: bytes) -> str:
    """Where a file goes on the site. The hash keeps two versions from ever sharing an address."""
    path = PurePosixPath(name)
    suffix = path.suffix if path.suffix in MEDIA_TYPES else ".bin"  # Some hosts would unpack a .gz on the way.
    return f"assets/{path.stem}-{_short_hash(content)}{suffix}"


def site_page(parts: Parts) -> bytes:
    urls = {name: asset_path(name, content) for name, content in (parts.page | parts.runtime).items()}
    policy = {
        "script-src": "'self' 'wasm-unsafe-eval'",
        "style-src": "'self'",
        "img-src": "'self' data:",
        "worker-src": "'self'",
        "connect-src": "'self'",
        "manifest-src": "'self'",
    }
    head = [
        f'<link rel="icon" href="{urls.pop("icon.svg")}">',
        '<link rel="apple-touch-icon" href="icon-180.png">',
        '<link rel="manifest" href="app.webmanifest">',
        f'<link rel="stylesheet" href="{urls.pop("main.css")}">',
        f'<script type="module" src="{urls.pop("main.js")}"></script>',
    ]
    return _fill_in(policy, head, _contents(parts, urls, single_file=SINGLE_FILE))


def single_file_page(parts: Parts) -> bytes:
    files = parts.page | parts.runtime
    script, style = files.pop("main.js"), files.pop("main.css")
    if re.search(rb"</script|<script", script, re.IGNORECASE):
        raise BuildError("The page's code contains a script tag, so it cannot be put inline in the single file.")
    urls = {name: _data_url(name, content) for name, content in files.items()}
    policy = {
        "script-src": f"'{digest(script)}' 'wasm-unsafe-eval'",
        "style-src": "data:",
        "img-src": "data:",
        "worker-src": "data:",
        "connect-src": "data:",
    }
    head = [
        f'<link rel="icon" href="{urls.pop("icon.svg")}">',
        f'<link rel="stylesheet" href="{_data_url("main.css", style)}">',
        f'<script type="module">{script.decode()}</script>',
    ]
    return _fill_in(policy, head, _contents(parts, urls, single_file=None))


def digest(content: bytes) -> str:
    """A hash in the form that both a content security policy and an integrity check take."""
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def _short_hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]


def _data_url(name: str, content: bytes) -> str:
    media_type = MEDIA_TYPES.get(PurePosixPath(name).suffix, "application/gzip")
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


def _contents(parts: Parts, urls: dict[str, str], single_file: str | None) -> str:
    """The list that web/src/platform/contents.js reads."""
    contents = {
        "files": {name: url for name, url in urls.items() if name in parts.page},
        "runtime": [{"name": name, "url": urls[name], "bytes": len(data)} for name, data in parts.runtime.items()],
        "runtimeHash": _short_hash(b"".join([parts.page["python-worker.js"], *parts.runtime.values()])),
        "singleFile": single_file,
    }
    return f'<script type="application/json" id="contents">{json.dumps(contents)}</script>'


def _fill_in(policy: dict[str, str], head: list[str], contents: str) -> bytes:
    directives = {"default-src": "'none'", "base-uri": "'none'", "form-action": "'none'"} | policy
    rules = "; ".join(f"{name} {value}" for name, value in directives.items())
    sections = {
        "head": "\n  ".join([f'<meta http-equiv="Content-Security-Policy" content="{rules}">', *head]),
        "app": SPLASH,
        "contents": contents,
    }
    source = (ROOT / "index.html").read_text(encoding="utf-8")
    marked = re.compile(r"<!-- build:(\w+) -->.*?<!-- /build -->", re.DOTALL)
    return marked.sub(lambda section: sections[section[1]], source).encode()
