"""The engine as the site ships it: trimmed, it must still hold all that the rules need."""

import json
import os
import zipfile

import pytest

from macros.build import interpreter
from macros.build.compiler import PYODIDE
from macros.build.tools import node
from tests.building import ROOT

NAMES = {"*.wasm": "pyodide.asm.wasm", "*.zip": "python_stdlib.zip", "*.whl": "roller.whl"}


def shipped(site, pattern):
    (file,) = (site / "engine").glob(pattern)
    return file


def test_the_packages_own_tests_pass_inside_the_shipped_runtime(site, tmp_path):
    for pattern, name in NAMES.items():
        (tmp_path / name).symlink_to(shipped(site, pattern))
    (tmp_path / "pyodide-lock.json").symlink_to(PYODIDE / "pyodide-lock.json")
    (tmp_path / "pyodide.asm.mjs").write_text(interpreter.trimmed().loader, "utf-8")
    with zipfile.ZipFile(tmp_path / "tests.zip", "w") as archive:
        for file in (ROOT / "tests").rglob("*.py"):
            archive.write(file, file.relative_to(ROOT))
    modules = [
        ".".join(file.relative_to(ROOT).with_suffix("").parts)
        for file in sorted((ROOT / "tests/roller").rglob("test_*.py"))
    ]

    verdicts = json.loads(node("tests/macros/runtime/run.mjs", tmp_path, *modules))

    failures = {name: text for name, text in verdicts.items() if text not in ("passed", "skipped")}
    assert not failures, "\n".join(f"{name}\n{text}" for name, text in failures.items())
    areas = {name.split(".")[2] for name, verdict in verdicts.items() if verdict == "passed"}
    assert areas >= {"dice", "zaibatsu", "orion"}


@pytest.mark.skipif(not os.environ.get("REQUIRE_COMPILED_ENGINE"), reason="may ship as source")
@pytest.mark.parametrize("pattern", ["*.whl", "*.zip"])
def test_the_wheel_and_the_library_are_bytecode(site, pattern):
    with zipfile.ZipFile(shipped(site, pattern)) as archive:
        suffixes = {name.rpartition(".")[2] for name in archive.namelist()}
    assert "pyc" in suffixes
    assert "py" not in suffixes
