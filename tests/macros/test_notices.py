import json

import pytest

from macros.build import engine
from tests.building import ROOT


@pytest.fixture(scope="module")
def notices(site):
    return (site / "notices.txt").read_text("utf-8-sig")


def test_every_package_that_the_lock_file_ships_is_there_with_its_licence(notices):
    locked = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    shipped = {path: one for path, one in locked.items() if path and not one.get("dev")}
    for only_under_node in ("ws", "@types/emscripten"):
        del shipped[f"node_modules/{only_under_node}"]
    assert "node_modules/@preact/signals-core" in shipped
    for path, package in shipped.items():
        assert f"\n{path.removeprefix('node_modules/')} {package['version']}\n" in notices
        for licence in (ROOT / path).glob("LICENSE*"):
            assert licence.read_text("utf-8").strip() in notices


@pytest.mark.parametrize(
    "words",
    [
        "Mozilla Public License Version 2.0",
        "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
        "Pyodide and its hiwire library are both under the Mozilla Public License 2.0",
        "Igalia",
        "Emscripten authors",
        "Julian R Seward",
        "Martin Donath",
        "Pictogrammers",
        "SIL OPEN FONT LICENSE",
        "TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION",
    ],
)
def test_the_engine_the_theme_and_the_fonts_are_covered(notices, words):
    assert words in notices


def test_each_change_to_pyodide_is_there_with_its_source(notices):
    summary = notices.rpartition("Changes to Pyodide and CPython")[2].partition("\n--- ")[0]
    for path, code in engine.STAND_INS.items():
        assert path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") in summary
        assert f"--- {path}\n{code.decode().strip()}" in notices
    assert (ROOT / "macros/build/interpreter.py").read_text("utf-8").strip() in notices
