"""Runs test modules inside Pyodide, and stands in for as much of pytest as plain tests use."""

import json
import re
import sys
import traceback
from contextlib import contextmanager
from importlib import import_module
from types import SimpleNamespace


def parametrize(names, rows, **_):
    names = [name.strip() for name in names.split(",")] if isinstance(names, str) else names
    cases = [dict(zip(names, row if len(names) > 1 else [row], strict=True)) for row in rows]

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


def fixture(function=None, **_):
    return function or fixture


def run(modules):
    """By name, as JSON: "passed", "skipped", or the traceback."""
    mark = SimpleNamespace(parametrize=parametrize)
    sys.modules["pytest"] = SimpleNamespace(mark=mark, raises=raises, fixture=fixture)
    verdicts = {}
    for module in json.loads(modules):
        if (imported := attempt(import_module, module)) != "passed":
            verdicts[module] = imported
            continue
        for name, test in vars(sys.modules[module]).items():
            if not name.startswith("test_"):
                continue
            wanted = set(test.__code__.co_varnames[: test.__code__.co_argcount])
            for number, case in enumerate(getattr(test, "cases", [{}])):
                verdict = "skipped" if wanted - set(case) else attempt(test, **case)
                verdicts[f"{module}::{name}[{number}]"] = verdict
    return json.dumps(verdicts)


def attempt(work, /, *args, **named):
    try:
        work(*args, **named)
    except Exception as error:
        # A test may want what the engine does not ship. `roller` itself may not.
        frames = [frame.filename for frame in traceback.extract_tb(error.__traceback__)]
        culprit = [name for name in frames if not name.startswith("<")][-1]
        lacking = isinstance(error, ModuleNotFoundError) and culprit.startswith("/tests.zip/")
        return "skipped" if lacking else traceback.format_exc()
    return "passed"
