"""Orion's questions of odds."""

from collections.abc import Callable, Mapping

from macros.games.orion.tables import ATTRIBUTES
from macros.page import Page
from macros.pictures import Grid, Picture
from macros.questions import Question
from roller.orion.rules import RULES
from roller.rules.form import options

_ATTACKS = range(2, 14)


def _dodge(_: Page) -> Picture:
    def question(agility: int, attack: int, threat: str) -> Question:
        return Question("orion.dodge", {"agility": agility, "attack": attack, "threat": threat})

    def draw(threat: str, rules: Mapping[str, str]) -> Grid:
        rows = [
            (attack, [question(n, attack, threat).odds("dodged", rules=rules) for n in ATTRIBUTES])
            for attack in _ATTACKS
        ]
        return Grid(ATTRIBUTES, rows)

    threats = [threat.id for threat in RULES.threats if threat.bonus is not None]
    settings = question(ATTRIBUTES[0], _ATTACKS[0], threats[0]).variants()
    return Picture(draw, "threat", options("threats", threats), settings)


PICTURES: dict[str, Callable[[Page], Picture]] = {"dodge": _dodge}
