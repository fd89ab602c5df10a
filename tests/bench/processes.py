"""The browser's page processes, where the workers run too: their time, and a brake on them."""

import os
import signal
import threading
import time
from contextlib import contextmanager, suppress

RUN_SECONDS = 0.004


def renderers(browser):
    """Seconds of processor time so far, by process id."""
    session = browser.new_browser_cdp_session()
    found = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    return {one["id"]: one["cpuTime"] for one in found if one["type"] == "renderer"}


@contextmanager
def slowed(browser, times):
    """Stops and resumes the processes in turns. Chromium's own throttle does not reach a worker."""
    processes, done = list(renderers(browser)), threading.Event()

    def send(what):
        for process in processes:
            with suppress(ProcessLookupError):
                os.kill(process, what)

    def brake():
        while not done.is_set():
            resumed = time.perf_counter()
            time.sleep(RUN_SECONDS)
            send(signal.SIGSTOP)
            try:
                time.sleep((time.perf_counter() - resumed) * (times - 1))
            finally:
                send(signal.SIGCONT)

    thread = threading.Thread(target=brake)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
