"""A static file server on loopback."""

from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class SiteHandler(SimpleHTTPRequestHandler):
    # Windows takes types from its registry, where .js is often plain text, and browsers refuse to run that.
    extensions_map = {  # noqa: RUF012 (the base class declares it)
        ".css": "text/css",
        ".js": "text/javascript",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
        ".webmanifest": "application/manifest+json",
    }

    def handle(self) -> None:
        with suppress(ConnectionError):  # A tab was closed in the middle of a download.
            super().handle()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:  # noqa: A002 (the base class names it)
        """Keep the terminal for the address."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 32

    def __init__(self, directory: Path, port: int) -> None:
        super().__init__(("127.0.0.1", port), partial(SiteHandler, directory=str(directory)))
        self.url = f"http://127.0.0.1:{self.server_port}/"
