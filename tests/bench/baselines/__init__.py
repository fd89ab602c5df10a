"""Copies of the built site, each with one part swapped for the usual way of doing it."""

import json
import re
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

from macros.build import engine
from macros.build.compiler import PYODIDE
from macros.build.tools import node
from tests.bench.measure import gzipped_kb

HERE = Path(__file__).parent
STOCK_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")


@contextmanager
def copy_of(site):
    """Open it with service workers blocked: they would refuse the changed files."""
    with tempfile.TemporaryDirectory() as folder:
        yield shutil.copytree(site, Path(folder, "site"))


@contextmanager
def javascript_roller(site):
    """The same pages, tray and log, with rpg-dice-roller in place of the engine and the tables."""
    with copy_of(site) as copy:
        app, *needs = json.loads(node(HERE / "bundle.mjs", copy / "assets"))
        tags = f'<script type="module" src="\\1{app}"></script>' + "".join(
            f'<link rel="modulepreload" href="\\1{name}">' for name in needs
        )
        for page in copy.rglob("index.html"):
            html = re.sub(
                r'<link rel="(modulepreload|preload" as="fetch)"[^>]*>| data-lookups="[^"]*"',
                "",
                page.read_text("utf-8"),
            )
            html = re.sub(r'<script type="module" src="([^"]*/)[^"]*"></script>', tags, html)
            page.write_text(html, "utf-8")
        yield copy


@contextmanager
def stock_pyodide(site):
    """The same site, whose worker starts Pyodide as published, with the uncompiled wheel."""
    with copy_of(site) as copy:
        worker, *files = engine_files(copy)
        for file in files:
            file.unlink()
        shutil.copy(HERE / "stock-worker.js", worker)
        for name in (*STOCK_FILES, "python_stdlib.zip"):
            shutil.copy(PYODIDE / name, copy / "engine")
        (copy / "engine/roller.whl").write_bytes(engine.source_wheel())
        yield copy


def engine_files(site):
    """The worker's script, then all that it fetches."""
    patterns = ("assets/engine-worker-*", "assets/engine-python-*", "engine/*")
    return [file for pattern in patterns for file in site.glob(pattern)]


def engine_kb(site):
    return gzipped_kb(*(file.read_bytes() for file in engine_files(site)))
