import copy

import pytest

from roller import datafiles
from roller.errors import DataError
from roller.rules import ruleset
from roller.zaibatsu.rules import Rules


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (
            lambda data: data["effects"][2].update(min=5),
            "hole or an overlap between 'blow' and 'heavy-blow'",
        ),
        (lambda data: data["effects"][2].update(min=3), "hole or an overlap"),
        (lambda data: data["meetings"][2].update(max=5), "cover exactly what d6 can roll"),
        (lambda data: data["check"].pop("origin"), "check: 'origin' is missing"),
        (lambda data: data["check"].update(target="9"), "check.target: expected int"),
        (lambda data: data["check"].update(taget=9), "unknown key 'taget'"),
        (lambda data: data["pistol"].update(damage="2d"), "pistol.damage"),
        (lambda data: data["troops"][0].update(id="green"), "no id twice"),
        (lambda data: data["troops"][0].update(id="ninja"), "has no 'troops.ninja'"),
    ],
)
def test_a_fault_in_the_rules_is_named_on_load(monkeypatch, damage, complaint):
    read = datafiles.read
    data = copy.deepcopy(read("zaibatsu/rules"))
    damage(data)
    monkeypatch.setattr(
        datafiles, "read", lambda name: data if name == "zaibatsu/rules" else read(name)
    )
    with pytest.raises(DataError, match=complaint):
        ruleset.load("zaibatsu", Rules)
