"""A host for a built site that can misbehave on demand, and that remembers what it was asked."""

import contextlib
import socket
import threading
from http import HTTPStatus

from roller.hosting.server import SiteHandler, SiteServer


class Host:
    def __init__(self, site, prefix="/rules/", port=0):
        self.site, self.prefix, self.port = site, prefix, port
        #: The paths whose bodies were sent, and those that were not found.
        self.sent, self.missed = [], []
        #: Given a path, names a fault: "404", "cut", "hold", "wrong-type", "busy" or "redirect".
        self.fault = lambda path: None
        #: Given a file and its bytes, gives what is served.
        self.rewrite = lambda file, data: data
        #: Lets go of the requests that are held.
        self.release = threading.Event()
        self._connections = set()
        self.start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{self.prefix}"

    def start(self):
        self._server = SiteServer(self.site, "127.0.0.1", self.port, self.handler())
        self._server.handle_error = lambda *_: None
        self.port = self._server.server_address[1]
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        """Also drops the open connections, which would otherwise go on serving."""
        self._server.shutdown()
        self._server.server_close()
        for connection in list(self._connections):
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        self.release.set()

    def publish(self, site):
        self.site = self._server.site = site.resolve()

    def handler(host):
        class Handler(SiteHandler):
            prefix = host.prefix

            def setup(self):
                super().setup()
                host._connections.add(self.connection)

            def read(self, file):
                return host.rewrite(file, super().read(file))

            def reply(self, status, body, suffix, headers):
                self.fault = host.fault(self.path)
                if self.fault == "hold":
                    host.release.wait()
                elif self.fault == "404":
                    status, body, headers = HTTPStatus.NOT_FOUND, b"Not found", {}
                elif self.fault == "busy":
                    status, body, headers = HTTPStatus.SERVICE_UNAVAILABLE, b"Busy", {}
                elif self.fault == "wrong-type":
                    suffix = ".txt"
                elif self.fault == "redirect":
                    status, body = HTTPStatus.FOUND, b""
                    headers = {"Location": f"{self.path}index.html"}
                if status == HTTPStatus.NOT_FOUND:
                    host.missed.append(self.path)
                super().reply(status, body, suffix, headers)

            def send_body(self, body):
                if self.fault == "cut":
                    body, self.close_connection = body[: len(body) // 2], True
                elif body:
                    host.sent.append(self.path.removeprefix(host.prefix))
                super().send_body(body)

        return Handler
