"""`release_1.jsonl` holds what release 1 answered. It is frozen: never edit it."""

import json
from pathlib import Path

import pytest

from roller.dice.notation import parse
from tests.roller.asking import ask, odds

pytestmark = pytest.mark.host_only


def test_what_release_1_accepted_keeps_its_meaning_and_its_tidied_form():
    lines = Path(__file__).with_name("release_1.jsonl").read_text("utf-8").splitlines()
    assert len(lines) > 200
    for then in map(json.loads, lines):
        for text in (then.pop("typed"), then["notation"]):
            now = ask("roll", then["dice"], notation=text)
            now["kept"] = "".join(str(int(die["kept"])) for roll in now["rolls"] for die in roll)
            now["ends"] = [parse(text).lowest, parse(text).highest]
            now["odds"] = odds("roll", notation=text) if "odds" in then else None
            assert {key: now[key] for key in then} == then
