"""What each change to Pyodide saves of a start, alone: the site against one built without it."""

import tempfile
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import median

from tests.bench.hosts import QuickHost
from tests.bench.measure import interleaved, phone, report
from tests.bench.processes import renderers
from tests.bench.start import ready
from tests.browser.reader import state
from tests.building import build, copy_project

ENOUGH = 0.1
#: The edit that takes each one out.
PATCHES = {
    "Fewer exports": ("macros/build/interpreter.py", "if name in wanted or", "if True or"),
    "No event loop or package loader": ("macros/build/engine.py", " | STAND_INS", ""),
}


def run(browser, site):
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        sites = [site]
        for number, edit in enumerate(PATCHES.values()):
            sites.append(Path(folder, f"site-{number}"))
            done = build(copy_project(Path(folder, str(number)), [edit]), sites[-1])
            assert done.returncode == 0, done.stderr
        hosts = [stack.enter_context(QuickHost(one)) for one in sites]
        ours, *others = interleaved(7, *(partial(starts, browser, host) for host in hosts))
    for name, without in zip(PATCHES, others, strict=True):
        pairs = list(zip(medians(ours), medians(without), strict=True))
        savings = [1 - kept / removed for kept, removed in pairs]
        figure = "{:.0%} of a first start, {:.0%} of a later one".format(*savings)
        report(name, figure, f"≥ {ENOUGH:.0%} of either", max(savings) >= ENOUGH)
        print("    " + "; ".join("{:.2f} s against {:.2f} s".format(*pair) for pair in pairs))


def medians(rounds):
    return [median(figures) for figures in zip(*rounds, strict=True)]


def starts(browser, host):
    """Processor time from opening the page until the engine is ready, twice."""
    with phone(browser, service_workers="block") as page:

        def timed(how):
            page.goto(f"{host.url}icons/icon.svg")
            before = renderers(browser)
            ready(page, host, how, "about/")
            return sum(time - before.get(one, 0) for one, time in renderers(browser).items())

        first = timed("fresh")
        state(page, "engine-snapshot", "saved")
        return first, timed("snapshot")
