import json
import os
import subprocess
import sys

import pytest

from roller import cli
from tests.building import ROOT

pytestmark = pytest.mark.host_only

COMMAND = [sys.executable, "-m", "roller"]


def roller(*arguments, **env):
    return subprocess.run(
        [*COMMAND, *arguments],
        cwd=ROOT,
        env=os.environ | env,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


def test_a_roll_shows_its_working():
    done = roller("roll", "2к1+1")
    assert (done.returncode, done.stderr) == (0, "")
    assert "1 + 1 + 1 = 3" in done.stdout


def test_the_language_is_ukrainian_unless_told_otherwise():
    assert "Кидок" in roller("roll", "d6").stdout
    assert "Бросок" in roller("roll", "d6", "--lang", "ru").stdout


@pytest.mark.parametrize(
    ("words", "total"),
    [
        (["2d1", "+", "3"], 5),
        (["2d1", "-3"], -1),
        (["-d1+5"], 4),
        (["-2Д1"], -2),
        (["-К1"], -1),
        (["-(d1+2)"], -3),
        (["-k1"], -1),
    ],
)
def test_a_notation_may_have_spaces_and_may_start_with_a_minus(words, total):
    assert json.loads(roller("roll", *words, "--json").stdout)["total"] == total


def test_json_is_the_apis_answer():
    answer = json.loads(roller("roll", "2к6+1", "--json").stdout)
    assert (answer["ok"], len(answer["dice"])) == (True, 2)
    assert answer["total"] == sum(answer["dice"]) + 1


def test_odds_give_a_line_to_each_total():
    rows = [line.split() for line in roller("roll", "2d6", "--odds").stdout.splitlines()]
    assert [row[0] for row in rows] == [str(total) for total in range(2, 13)]
    assert rows[5] == ["7", "16,7", "%", "1/6"]


def test_odds_against_a_target_give_a_line_to_each_outcome():
    rows = [line.split() for line in roller("roll", "2d6>=9", "--odds").stdout.splitlines()]
    assert rows == [["Успіх", "27,8", "%", "5/18"], ["Провал", "72,2", "%", "13/18"]]


def test_odds_as_json_are_exact():
    answer = json.loads(roller("roll", "2d2", "--odds", "--json").stdout)
    assert answer == {"ok": True, "odds": {"2": "1/4", "3": "1/2", "4": "1/4"}}


@pytest.mark.parametrize("arguments", [["2d0"], ["1000d1000", "--odds"], ["d6\udcff"]])
def test_bad_input_gets_one_line_and_a_failing_status(arguments):
    done = roller("roll", *arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)


def test_bad_input_as_json_is_the_apis_error():
    done = roller("roll", "2d0", "--json")
    assert (done.returncode, json.loads(done.stdout)["error"]["code"]) == (1, "zero-sides")


@pytest.mark.parametrize("arguments", [[], ["fly"], ["roll"], ["roll", "d6", "--lang", "en"]])
def test_a_wrong_command_gets_the_usage(arguments):
    done = roller(*arguments)
    assert done.returncode == 2
    assert done.stderr.startswith("usage: roller")


def test_a_terminal_without_cyrillic_does_not_break_it():
    assert "Кидок" in roller("roll", "d6", PYTHONIOENCODING="ascii").stdout


def test_a_reader_that_leaves_early_causes_no_complaint():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "roll", "100d20", "--odds"], cwd=ROOT, **pipes) as process:
        assert process.stdout.readline().split()[0] == b"100"
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize("arguments", [["serve", "--port", "0"], ["export", "out"]])
def test_a_copy_without_a_site_says_how_to_get_one(arguments, tmp_path, monkeypatch):
    monkeypatch.setattr(cli, "SITE", tmp_path / "site")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit, match=r"^roller: this copy has no built site.*make site`$"):
        cli.main(arguments)
