"""Hosts for the benchmark: one as quick as the machine, one as slow as a poor mobile link."""

import threading
import time

from tests.browser.host import Host

BYTES_A_SECOND = 1_600_000 / 8
LATENCY_SECONDS = 0.15
PACKET = 1460


class QuickHost(Host):
    extra_headers = ()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def handler(host):
        class Handler(super().handler()):
            def reply(self, status, body, suffix, headers):
                suffix = ".js" if suffix == ".mjs" else suffix
                super().reply(status, body, suffix, headers | dict(host.extra_headers))

        return Handler


class SlowHost(QuickHost):
    """Every answer is late, and all connections share one link."""

    def handler(host):
        lock, free_at = threading.Lock(), 0.0

        def wait_for_link(size):
            nonlocal free_at
            with lock:
                # A sleep overruns a little, which must not count as the link standing idle.
                due = free_at = max(free_at, time.monotonic() - 0.005) + size / BYTES_A_SECOND
            time.sleep(max(0, due - time.monotonic()))

        class Handler(super().handler()):
            def do_GET(self):
                time.sleep(LATENCY_SECONDS)
                super().do_GET()

            def send_body(self, body):
                for start in range(0, len(body), PACKET):
                    packet = body[start : start + PACKET]
                    wait_for_link(len(packet))
                    self.wfile.write(packet)

        return Handler
