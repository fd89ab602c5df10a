"""The engine as the site ships it: trimmed, it must still hold all that the rules need."""

import io
import json
import lzma
import os
import re
import sys
import zipfile
from collections import Counter, defaultdict

import pytest

from macros.build import interpreter
from macros.build.compiler import PYODIDE
from macros.build.tools import node, run
from roller import GAMES
from tests.bench import baselines
from tests.building import ROOT

NAMES = {"*.wasm": "pyodide.asm.wasm", "*.zip": "python_stdlib.zip", "*.whl": "roller.whl"}


def shipped(site, pattern):
    (file,) = (site / "engine").glob(f"{pattern}.xz")
    return lzma.decompress(file.read_bytes())


def cases_meant_for_the_engine():
    """How many each test has, by pytest's own count: all in tests/roller but the `host_only`."""
    collect = ["-m", "pytest", "--collect-only", "-q", "-m", "not host_only", "tests/roller"]
    found = re.findall(r"^(\S+)\.py::(\w+)", run(sys.executable, *collect), re.MULTILINE)
    return Counter(f"{path.replace('/', '.')}::{name}" for path, name in found)


def test_the_packages_own_tests_pass_inside_the_shipped_runtime(site, tmp_path):
    for pattern, name in NAMES.items():
        (tmp_path / name).write_bytes(shipped(site, pattern))
    (tmp_path / "pyodide-lock.json").symlink_to(PYODIDE / "pyodide-lock.json")
    loader = interpreter.trimmed().scripts["pyodide.asm.mjs"]
    (tmp_path / "pyodide.asm.mjs").write_text(loader, "utf-8")
    with zipfile.ZipFile(tmp_path / "tests.zip", "w") as archive:
        for file in [*ROOT.glob("tests/**/*.py"), *ROOT.glob("tests/fixtures/*.json")]:
            archive.write(file, file.relative_to(ROOT))
    expected, by_module = cases_meant_for_the_engine(), defaultdict(list)
    for test in expected:
        module, name = test.split("::")
        by_module[module].append(name)
    (tmp_path / "tests.json").write_text(json.dumps(by_module))

    verdicts = json.loads(node("tests/macros/runtime/run.mjs", tmp_path))

    failures = {f"{test}\n{one}" for test in verdicts for one in verdicts[test] if one != "passed"}
    assert not failures, "\n".join(sorted(failures))
    assert {test: len(cases) for test, cases in verdicts.items()} == expected
    assert {test.split(".")[2] for test in expected} >= {"dice", "table", *GAMES}


@pytest.mark.skipif(not os.environ.get("REQUIRE_COMPILED_ENGINE"), reason="may ship as source")
@pytest.mark.parametrize("pattern", ["*.whl", "*.zip"])
def test_the_wheel_and_the_library_are_bytecode(site, pattern):
    with zipfile.ZipFile(io.BytesIO(shipped(site, pattern))) as archive:
        suffixes = {name.rpartition(".")[2] for name in archive.namelist()}
    assert "pyc" in suffixes
    assert "py" not in suffixes


def test_from_a_host_that_only_gzips_the_engine_is_far_lighter_than_stock_pyodide(site):
    with baselines.stock_pyodide(site) as stock:
        assert baselines.engine_kb(site) <= 0.58 * baselines.engine_kb(stock)
