"""Serves a built site to this machine alone, compressed as a good host would."""

import gzip
from contextlib import suppress
from functools import lru_cache, partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO
from urllib.parse import urlsplit

TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}


@lru_cache(maxsize=512)
def _compressed(path: Path, version: str) -> bytes:
    return gzip.compress(path.read_bytes(), compresslevel=6)


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def send_head(self) -> BytesIO | BinaryIO | None:
        path = Path(self.translate_path(self.path))
        if urlsplit(self.path).path.endswith("/"):
            path /= "index.html"
        if not path.is_file():
            return super().send_head()
        version = f'W/"{path.stat().st_mtime_ns}-{path.stat().st_size}"'
        if self.headers["If-None-Match"] == version:
            self.send_response(HTTPStatus.NOT_MODIFIED)
            self.end_headers()
            return None
        packed = path.suffix in TYPES and "gzip" in self.headers.get("Accept-Encoding", "")
        body = _compressed(path, version) if packed else path.read_bytes()
        named_by_content = "/_static/live/" in self.path
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", TYPES.get(path.suffix) or self.guess_type(path))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=31536000" if named_by_content else "no-cache")
        self.send_header("ETag", version)
        self.send_header("Vary", "Accept-Encoding")
        if packed:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        return BytesIO(body)

    def handle(self) -> None:
        with suppress(ConnectionError):  # the reader left the page
            super().handle()

    def log_message(self, *details: Any) -> None:
        """Keep the address in sight, rather than a line for every request."""


class Server(ThreadingHTTPServer):
    request_queue_size = 64  # a page asks for many files at once

    def __init__(self, site: Path, port: int = 0) -> None:
        super().__init__(("127.0.0.1", port), partial(Handler, directory=site))

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/"
