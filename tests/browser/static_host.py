"""A stand-in for GitHub Pages on loopback: a sub-path, gzip and ten minutes of caching, with faults on request."""

import gzip
import mimetypes
import threading
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from sitebuild.server import SiteHandler

ALREADY_COMPRESSED = (".bin", ".png", ".whl", ".zip")
MEDIA_TYPES = SiteHandler.extensions_map | {".mjs": "text/javascript", ".wasm": "application/wasm"}


@cache
def gzipped(content):
    return gzip.compress(content, compresslevel=6)


def read_site(directory):
    """The files of a built site, by path."""
    files = filter(Path.is_file, directory.rglob("*"))
    return {path.relative_to(directory).as_posix(): path.read_bytes() for path in files}


class StaticHost(ThreadingHTTPServer):
    """Serves `files` (content by path) at `url`, until `stop()` or the end of a `with` block."""

    request_queue_size = 64

    def __init__(self, files, path="/games/rummy/"):
        super().__init__(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + path
        self.copies = {path: dict(files)}
        self.path = path
        self.sent = []  # The path and the bytes on the wire of each answer.
        self.held = None  # A file whose path contains this stops half way, until `release` is set.
        self.release = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    @property
    def files(self):
        return self.copies[self.path]

    def publish(self, files, path=None):
        self.copies[path or self.path] = dict(files)

    def find(self, part):
        """The path of the one file whose name contains `part`."""
        [path] = [path for path in self.files if part in path]
        return path

    def compress_ahead(self):
        """Keep the server's own work out of a measurement."""
        for path, content in self.files.items():
            if not path.endswith(ALREADY_COMPRESSED):
                gzipped(content)

    def stop(self):
        self.release.set()
        self.shutdown()
        self.server_close()

    def __exit__(self, *error):
        self.stop()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path = urlsplit(self.path).path
        if path.endswith("/"):
            path += "index.html"
        copies = self.server.copies.items()
        found = [files.get(path.removeprefix(base)) for base, files in copies if path.startswith(base)]
        content = next((content for content in found if content is not None), None)
        with suppress(ConnectionError):
            if content is None:
                self.send_error(404)
            else:
                self.send_file(path, content)

    def send_file(self, path, content):
        media_type = MEDIA_TYPES.get(Path(path).suffix) or mimetypes.guess_type(path)[0] or "application/octet-stream"
        self.send_response(200)
        self.send_header("Content-Type", media_type)
        self.send_header("Cache-Control", "max-age=600")
        if not path.endswith(ALREADY_COMPRESSED):
            content = gzipped(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.server.sent.append((path, len(content)))
        half = len(content) // 2
        self.wfile.write(content[:half])
        if self.server.held and self.server.held in path:
            self.server.release.wait()
        self.wfile.write(content[half:])

    def log_message(self, *args):
        pass
