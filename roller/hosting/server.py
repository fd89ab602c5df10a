"""A small web server for a built site, and for nothing outside it."""

import gzip
import ipaddress
import socket
import sys
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from typing import Any
from urllib.parse import quote, unquote

from roller.hosting.release import IMMUTABLE, fingerprint, rebased

# Not from `mimetypes`, whose answers depend on the machine.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".xml": "application/xml",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
    ".whl": "application/zip",
}
_ALREADY_COMPRESSED = {".png", ".woff2"}


class SiteServer(ThreadingHTTPServer):
    # A browser opens several connections at once, and a table has several browsers.
    request_queue_size = 64
    # On Windows this option would let two servers share a port unawares.
    allow_reuse_address = sys.platform != "win32"

    def __init__(
        self, site: Path, host: str, port: int, handler: "type[SiteHandler] | None" = None
    ) -> None:
        self.site = site.resolve()
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), handler or SiteHandler)

    def server_bind(self) -> None:
        # HTTPServer's own looks the host's name up, which can take a minute with no network.
        TCPServer.server_bind(self)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError | TimeoutError):
            super().handle_error(request, client_address)

    def addresses(self) -> list[str]:
        """Where to open the site: this machine's address first, then any for other devices."""
        host, port = str(self.server_address[0]), self.server_address[1]
        everywhere = ipaddress.ip_address(host).is_unspecified
        hosts = ["127.0.0.1", *_local_network_addresses()] if everywhere else [host]
        return [f"http://{f'[{one}]' if ':' in one else one}:{port}/" for one in hosts]


class SiteHandler(BaseHTTPRequestHandler):
    server: SiteServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 120
    #: The path that the site is served under.
    prefix = "/"

    def do_GET(self) -> None:
        path, mark, query = self.path.partition("?")
        name = (
            unquote(path).removeprefix(self.prefix) if f"{path}/".startswith(self.prefix) else None
        )
        if name is not None and (
            file := self._find(f"{name}index.html" if path.endswith("/") else name)
        ):
            cache = (
                "public, max-age=31536000, immutable" if name.startswith(IMMUTABLE) else "no-cache"
            )
            self.reply(HTTPStatus.OK, self.read(file), file.suffix, {"Cache-Control": cache})
        elif f"{path}/" == self.prefix or (name is not None and self._find(f"{name}/index.html")):
            target = f"{quote(unquote(path))}/{mark}{query}"
            self.reply(HTTPStatus.MOVED_PERMANENTLY, b"", ".txt", {"Location": target})
        else:
            page = rebased((self.server.site / "404.html").read_bytes(), self.prefix)
            self.reply(HTTPStatus.NOT_FOUND, page, ".html", {"Cache-Control": "no-cache"})

    def do_HEAD(self) -> None:
        self.do_GET()

    def read(self, file: Path) -> bytes:
        return file.read_bytes()

    def reply(self, status: HTTPStatus, body: bytes, suffix: str, headers: dict[str, str]) -> None:
        headers = headers | {
            "Content-Type": TYPES.get(suffix, "application/octet-stream"),
            "X-Content-Type-Options": "nosniff",
            "Vary": "Accept-Encoding",
            "ETag": f'W/"{fingerprint(body)}"',
        }
        if status is HTTPStatus.OK and self.headers["If-None-Match"] == headers["ETag"]:
            status, body = HTTPStatus.NOT_MODIFIED, b""
        elif (
            "gzip" in self.headers.get("Accept-Encoding", "") and suffix not in _ALREADY_COMPRESSED
        ):
            headers["Content-Encoding"], body = "gzip", _gzipped(body)
        self.send_response(status)
        if status is not HTTPStatus.NOT_MODIFIED:
            headers["Content-Length"] = str(len(body))
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        if self.command != "HEAD":
            self.send_body(body)

    def send_body(self, body: bytes) -> None:
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """A referee's terminal keeps the address in view."""

    def _find(self, name: str) -> Path | None:
        with suppress(OSError, ValueError):
            file = (self.server.site / name).resolve()
            if (
                not name.startswith("/")
                and file.is_relative_to(self.server.site)
                and file.is_file()
            ):
                return file
        return None


@lru_cache(maxsize=256)
def _gzipped(body: bytes) -> bytes:
    return gzip.compress(body, 6)


def _local_network_addresses() -> list[str]:
    found = []
    if sys.platform == "linux":  # There the host's own name often resolves only to loopback.
        import fcntl

        get_address = 0x8915  # SIOCGIFADDR
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            for _, interface in socket.if_nameindex():
                with suppress(OSError):
                    answer = fcntl.ioctl(probe, get_address, interface.encode().ljust(40, b"\0"))
                    found.append(socket.inet_ntoa(answer[20:24]))
    else:
        with suppress(OSError):
            found = socket.gethostbyname_ex(socket.gethostname())[2]
    return [address for address in found if not ipaddress.ip_address(address).is_loopback]
