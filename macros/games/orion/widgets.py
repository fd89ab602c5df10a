"""Orion's widgets, each named after its action. Their opening values are only examples."""

from macros.widgets import Field, Widget, options
from roller.locales import signed
from roller.orion.rules import RULES


def _attribute(name: str, value: int) -> Field:
    return Field("stepper", name, value, low=RULES.attributes.min, high=RULES.attributes.max)


def _count(name: str, value: int) -> Field:
    return Field("stepper", name, value, low=0)


_THREATS = options("threats", {t.id: signed(t.bonus) if t.bonus else "" for t in RULES.threats})
_DAMAGE = RULES.wounds.last.max + 1

WIDGETS = {
    "health": Widget(
        [
            _attribute("endurance", 6),
            Field("stepper", "traits", 0, low=0, high=RULES.health.most_from_traits),
        ],
        rolls=False,
    ),
    "hit": Widget([_count("damage", _DAMAGE)], rolls=False),
    "bleeding": Widget([_count("health", 7), _count("medium", 0), _count("heavy", 1)], rolls=False),
    "treatment": Widget(
        [
            Field("one", "wound", "medium", options("wounds", RULES.wounds.ids[1:])),
            Field("one", "kit", "basic", options("kits", RULES.kits.ids)),
            _count("medicine", 1),
            Field("flag", "oneself", False),
            Field("flag", "trait", False),
        ],
        rolls=False,
    ),
    "load": Widget(
        [
            _attribute("strength", 5),
            Field("decimal", "kg", "20"),
            Field("decimal", "capacity", "", placeholder="by-strength"),
        ],
        rolls=False,
    ),
    "initiative": Widget(
        [
            Field(
                "rows",
                "fighters",
                [{"perception": 5, "agility": 7}, {"perception": 6, "agility": 6}],
                fields=[
                    Field("text", "name", ""),
                    _attribute("perception", 5),
                    _attribute("agility", 5),
                ],
            ),
            Field("one", "ties", "die", options("ties", ["die", "listed"])),
        ],
        succeeds=False,
    ),
    "dodge": Widget(
        [
            Field("one", "threat", "melee", _THREATS),
            _attribute("agility", 6),
            Field("stepper", "attack", 7),
            Field("stepper", "modifier", 0),
        ]
    ),
    "attack": Widget(
        [
            Field("stepper", "modifier", 3),
            Field("stepper", "temporary", 0),
            Field("one", "_against", "difficulty", options("against", ["difficulty", "roll"])),
            Field("stepper", "difficulty", 6, when={"_against": "difficulty"}),
            Field("stepper", "opponent_modifier", 3, when={"_against": "roll"}),
        ]
    ),
    "burst": Widget([_count("damage", 9), Field("text", "shares", "5 + 4")], rolls=False),
}
