"""Takes figures in turns, and prints each beside its baseline."""

import gzip
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from types import SimpleNamespace

from tests.browser.chromium import launch_options
from tests.browser.reader import PHONE

STOPWATCH = Path(__file__).with_name("stopwatch.js")


def interleaved(rounds, *sides):
    """Each side's figures. The order is reversed every round, so that neither gains from drift."""
    figures = [[] for _ in sides]
    turns = list(zip(sides, figures, strict=True))
    for _ in range(rounds):
        for side, taken in turns:
            taken.append(side())
        turns.reverse()
    return figures


def milliseconds(work):
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def gzipped_kb(*bodies):
    return sum(len(gzip.compress(body, 6)) for body in bodies) / 1000


def spread(figures, unit="ms"):
    middle = median(figures)
    digits = 0 if middle >= 100 else 1
    if len(figures) == 1:
        return f"{middle:,.{digits}f} {unit}"
    low, _, high = quantiles(figures, method="inclusive")
    return f"{middle:,.{digits}f} {unit} ({low:,.{digits}f}–{high:,.{digits}f}, n={len(figures)})"


def report(title, figure, target=None, holds=None):
    verdict = f"  [target {target}: {'holds' if holds else 'MISSED'}]" if target else ""
    print(f"{title}: {figure}{verdict}", flush=True)


def compare(title, ours, baseline, theirs, *, at_most=None, unit="ms"):
    """Prints the ratio of the medians, and under it the two sides."""
    ratio = median(ours) / median(theirs)
    report(title, f"{ratio:.3g}×", at_most and f"≤ {at_most}×", at_most and ratio <= at_most)
    print(f"    {spread(ours, unit)}; {baseline} {spread(theirs, unit)}", flush=True)


@contextmanager
def phone(browser, **options):
    """A page with nothing stored, and with `stopwatch` among its globals."""
    with browser.new_context(**PHONE, **options) as context:
        context.add_init_script(path=STOPWATCH)
        yield context.new_page()


def options_of(browser):
    """How to launch another browser like this one."""
    return launch_options(SimpleNamespace(chromium=browser.browser_type))
