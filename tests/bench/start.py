"""How soon the engine is ready, and how much of it there is to download."""

import tempfile
from contextlib import contextmanager
from functools import partial

from tests.bench import baselines
from tests.bench.hosts import QuickHost
from tests.bench.measure import compare, interleaved, options_of
from tests.browser.reader import PHONE, state

PAGE = "zaibatsu/combat/"
STOCK = "stock Pyodide"
# Polling for it would take the processor from the engine.
WHEN_READY = """new Promise((resolve, reject) => {
  setTimeout(reject, 120_000, new Error("The engine did not start."));
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntriesByName("engine-ready")) resolve(duration);
  }).observe({ type: "measure", buffered: true });
})"""


def run(browser, site):
    with baselines.stock_pyodide(site) as stock, QuickHost(site) as one, QuickHost(stock) as other:
        ours, theirs = interleaved(
            9, partial(starts, browser, one, own=True), partial(starts, browser, other, own=False)
        )
        sizes = [[baselines.engine_kb(each)] for each in (site, stock)]
    (first, later), (stock_first, stock_later) = zip(*ours, strict=True), zip(*theirs, strict=True)
    compare("Engine ready, first start", first, STOCK, stock_first, at_most=0.45)
    compare("Engine ready, later starts", later, STOCK, stock_later, at_most=0.2)
    compare("Engine download, gzipped", sizes[0], STOCK, sizes[1], at_most=0.58, unit="kB")


def starts(browser, host, *, own):
    """A first start with the files in the browser's cache, and one after reopening the browser.

    The profile is on disk, so that both sides have all the caches of a real browser.
    """
    files = [file.relative_to(host.site).as_posix() for file in baselines.engine_files(host.site)]

    @contextmanager
    def opened(profile):
        with browser.browser_type.launch_persistent_context(
            profile, **options_of(browser), **PHONE, service_workers="allow" if own else "block"
        ) as context:
            page = context.pages[0]
            page.goto(f"{host.url}icons/icon.svg")
            # A browser that is still starting up would take the processor from the engine.
            page.wait_for_timeout(1500)
            yield page

    with tempfile.TemporaryDirectory() as profile:
        with opened(profile) as page:
            for file in files:
                page.evaluate(
                    "async (url) => void await (await fetch(url)).blob()", host.url + file
                )
            first = ready(page, host, "fresh")
            if own:
                state(page, "engine-snapshot", "saved")
                state(page, "offline", "ready")
        with opened(profile) as page:
            return first, ready(page, host, "snapshot" if own else "fresh")


def ready(page, host, how, address=PAGE):
    page.goto(host.url + address, wait_until="commit")
    took = page.evaluate(WHEN_READY)
    state(page, "engine-start", how)
    return took
