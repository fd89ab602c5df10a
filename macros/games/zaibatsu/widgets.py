"""Zaibatsu's widgets, each named after its action."""

from collections.abc import Mapping

from macros.widgets import Field, Widget, options
from roller.locales import signed
from roller.zaibatsu.damage import CONDITIONS, SHOT_CONDITIONS
from roller.zaibatsu.melee import OPENINGS
from roller.zaibatsu.rules import RULES

_SKILL = Field("flag", "skill", False)
_ADVANTAGE = Field("flag", "advantage", False)
_MODIFIER = Field("stepper", "modifier", 0)


def _modifiers(name: str, table: str, values: Mapping[str, int]) -> Field:
    return Field("many", name, [], options(table, {k: signed(v) for k, v in values.items()}))


WIDGETS = {
    "check": Widget(
        [_SKILL, _ADVANTAGE, _modifiers("conditions", "conditions", CONDITIONS), _MODIFIER]
    ),
    "opposed": Widget(
        [
            _SKILL,
            Field("flag", "opponent_skill", False),
            _MODIFIER,
            Field("stepper", "opponent_modifier", 0),
        ]
    ),
    "shot": Widget(
        [
            _SKILL,
            _ADVANTAGE,
            Field("flag", "first_shot", False),
            _modifiers("situation", "shooting", {row.id: row.value for row in RULES.shooting}),
            _modifiers("conditions", "conditions", SHOT_CONDITIONS),
            _MODIFIER,
            Field("text", "damage", str(RULES.pistol.damage)),
        ],
        fixed={"hit_only": True},
    ),
    "melee": Widget(
        [
            _SKILL,
            _ADVANTAGE,
            Field(
                "one",
                "strike",
                "bare-hands",
                options("strikes", {s.id: s.damage or "" for s in RULES.strikes}),
            ),
            _modifiers("situation", "openings", dict.fromkeys(OPENINGS, RULES.melee.opening)),
            _modifiers("conditions", "conditions", CONDITIONS),
            _MODIFIER,
        ],
        fixed={"hit_only": True},
    ),
    "damage": Widget(
        [Field("text", "notation", str(RULES.pistol.damage)), Field("flag", "critical", False)],
        succeeds=False,
    ),
    "will": Widget(
        [
            Field(
                "one",
                "cause",
                "old-wound",
                options("causes", ["fresh-wound", "old-wound", "dying", "choke"]),
            ),
            _SKILL,
            _ADVANTAGE,
            _modifiers("conditions", "conditions", CONDITIONS),
            _MODIFIER,
        ]
    ),
    "morale": Widget(
        [
            Field(
                "one",
                "troops",
                "ordinary",
                options("troops", {t.id: f"{t.target}+" for t in RULES.troops}),
            ),
            Field("stepper", "failures", 0, low=0),
        ]
    ),
}
