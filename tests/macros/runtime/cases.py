"""Runs test modules inside Pyodide, and stands in for as much of pytest as plain tests use."""

import json
import re
import sys
import traceback
from contextlib import contextmanager
from importlib import import_module
from types import SimpleNamespace


class Row(tuple):
    """A value for each name, even where there is only one name."""


def parametrize(names, rows, **_):
    names = [name.strip() for name in names.split(",")] if isinstance(names, str) else names
    rows = [row if len(names) > 1 or isinstance(row, Row) else [row] for row in rows]
    cases = [dict(zip(names, row, strict=True)) for row in rows]

    def mark(test):
        test.cases = [earlier | case for earlier in getattr(test, "cases", [{}]) for case in cases]
        return test

    return mark


@contextmanager
def raises(kind, match=""):
    caught = SimpleNamespace()
    try:
        yield caught
    except kind as error:
        caught.value = error
    else:
        raise AssertionError(f"{kind} was not raised")
    assert re.search(match, str(caught.value))


class approx:
    def __init__(self, expected, rel=1e-6, abs=1e-12):
        self.expected, self.rel, self.abs = expected, rel, abs

    def __eq__(self, found):
        return abs(found - self.expected) <= max(self.abs, self.rel * abs(self.expected))


def unchanged(function=None, **_):
    return function or unchanged


def run(tests):
    """Takes the names of tests by module. Gives, for each case of each, "passed" or a traceback."""
    sys.modules["pytest"] = SimpleNamespace(
        mark=SimpleNamespace(parametrize=parametrize, host_only=unchanged),
        param=lambda *values, **_: Row(values),
        fixture=unchanged,
        raises=raises,
        approx=approx,
    )
    verdicts = {}
    for module, names in json.loads(tests).items():
        if (imported := attempt(import_module, module)) != "passed":
            verdicts[module] = [imported]
            continue
        for name in names:
            test = getattr(sys.modules[module], name)
            cases = getattr(test, "cases", [{}])
            verdicts[f"{module}::{name}"] = [attempt(test, **case) for case in cases]
    return json.dumps(verdicts)


def attempt(work, /, *args, **named):
    try:
        work(*args, **named)
    except Exception:
        return traceback.format_exc()
    return "passed"
