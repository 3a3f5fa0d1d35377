"""The preview's web server: the last valid site, any errors since, and reload notifications."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from html import escape
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type
from pathlib import Path
from threading import Event, Thread
from time import time_ns
from typing import override
from urllib.parse import quote, unquote

from ..errors import InputError
from ..file_io import BUNDLED_DIRECTORY
from ..generator.output_writer import OutputFile
from ..generator.routes import INDEX_NAME, NOT_FOUND_NAME

HOST = "127.0.0.1"
RELOAD_ENDPOINT = ".reload/"
SCRIPT_ENDPOINT = ".preview.js"
_LONG_POLL_SECONDS = 25
_MAX_LISTED_PAGES = 50


@dataclass(frozen=True)
class SiteSnapshot:
    files: Mapping[str, OutputFile] = field(default_factory=dict)
    base_path: str = ""  # of the base URL, such as "club/"; the site is also served under it
    error_report: str = ""
    version: str = field(default_factory=lambda: str(time_ns()))
    superseded: Event = field(default_factory=Event)


class PreviewServer(ThreadingHTTPServer):
    def __init__(self, port: int) -> None:
        try:
            super().__init__((HOST, port), _RequestHandler)
        except OSError as error:
            message = f"cannot listen on port {port}: {error.strerror}; choose another with --port"
            raise InputError(message) from error
        self.url = f"http://{HOST}:{self.server_port}/"
        self.snapshot = SiteSnapshot()
        self._thread = Thread(target=self.serve_forever, daemon=True)

    @property
    def is_serving(self) -> bool:
        return self._thread.is_alive()

    def start_serving(self) -> None:
        self._thread.start()

    def publish_snapshot(self, snapshot: SiteSnapshot) -> None:
        previous, self.snapshot = self.snapshot, snapshot
        previous.superseded.set()


class _RequestHandler(BaseHTTPRequestHandler):
    server: PreviewServer

    def do_GET(self) -> None:
        snapshot = self.server.snapshot
        request_path = unquote(self.path.partition("?")[0]).lstrip("/")
        is_directory = not request_path or request_path.endswith("/")
        path = request_path + INDEX_NAME if is_directory else request_path
        if path not in snapshot.files:
            path = path.removeprefix(snapshot.base_path)
        # Another site's page can reach this port through a host name of its own that points here.
        if self.headers.get("Host", HOST).partition(":")[0] not in (HOST, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN, f"Use {self.server.url}")
        elif path.startswith(RELOAD_ENDPOINT):
            is_stale = path != RELOAD_ENDPOINT + snapshot.version
            is_stale = is_stale or snapshot.superseded.wait(_LONG_POLL_SECONDS)
            self._send_body(HTTPStatus.OK if is_stale else HTTPStatus.NO_CONTENT)
        elif path == SCRIPT_ENDPOINT:  # a file, so that a Content-Security-Policy allows it
            script = (BUNDLED_DIRECTORY / "templates" / "preview.js").read_bytes()
            self._send_body(HTTPStatus.OK, script, {"Content-Type": "text/javascript"})
        elif f"{path}/{INDEX_NAME}" in snapshot.files or f"{path}/" == snapshot.base_path:
            self._send_body(HTTPStatus.FOUND, headers={"Location": f"/{quote(request_path)}/"})
        else:
            self._send_file(path, snapshot)

    do_HEAD = do_GET

    @override
    def log_message(self, format: str, *args: object) -> None:
        """The terminal is reserved for build results."""

    def _send_file(self, path: str, snapshot: SiteSnapshot) -> None:
        try:
            status, body = HTTPStatus.OK, _read_file(snapshot.files[path])
            content_type = guess_type(path)[0] or "application/octet-stream"
        except KeyError, OSError:
            status, body = HTTPStatus.NOT_FOUND, _render_not_found_page(snapshot)
            content_type = "text/html"
        if content_type == "text/html":
            body += (
                f'<script src="/{SCRIPT_ENDPOINT}" data-errors="{escape(snapshot.error_report)}" '
                f'data-reload-url="/{RELOAD_ENDPOINT}{snapshot.version}"></script>'
            ).encode()
            status = HTTPStatus.INTERNAL_SERVER_ERROR if snapshot.error_report else status
        charset = "; charset=utf-8" if content_type.startswith("text/") else ""
        self._send_body(status, body, {"Content-Type": content_type + charset})

    def _send_body(
        self, status: HTTPStatus, body: bytes = b"", headers: Mapping[str, str] = frozendict()
    ) -> None:
        headers = {**headers, "Cache-Control": "no-store", "Content-Length": str(len(body))}
        with suppress(ConnectionError):  # the browser has closed the connection
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body if self.command == "GET" else b"")


def _read_file(file: OutputFile) -> bytes:
    return file.read_bytes() if isinstance(file, Path) else file()


def _render_not_found_page(snapshot: SiteSnapshot) -> bytes:
    if NOT_FOUND_NAME in snapshot.files:
        return _read_file(snapshot.files[NOT_FOUND_NAME])
    paths = [path for path in snapshot.files if path.endswith(".html")][:_MAX_LISTED_PAGES]
    links = "".join(f'<li><a href="/{quote(path)}">{escape(path)}</a>' for path in paths)
    head = '<!doctype html><meta charset="utf-8"><title>Preview</title>'
    return f"{head}<p>The site has no such page.<ul>{links}</ul>".encode()
