"""Damage, its effects, and the penalties that they leave behind."""

from collections.abc import Iterable
from dataclasses import dataclass

from roller.dice.notation import Notation
from roller.dice.sources import Dice, Roll
from roller.rules.modifiers import Modifier, Modifiers
from roller.zaibatsu.rules import RULES, Effect

EFFECTS = RULES.effects

#: The penalties that hang on any check.
CONDITIONS = {"wounded": RULES.wound.penalty, "heavy-blow": EFFECTS["heavy-blow"].next_check}
#: Those that hang on a shot.
SHOT_CONDITIONS = CONDITIONS | {"hit-in-melee": RULES.melee.harassed}


@dataclass(frozen=True)
class Damage:
    roll: Roll
    critical: bool
    #: The effect before a critical hit worsened it.
    rolled: Effect
    effect: Effect

    @property
    def outcome(self) -> str:
        return self.effect.id


def damage(dice: Dice, notation: Notation, *, critical: bool = False) -> Damage:
    roll = dice.total(notation, EFFECTS.row_for)
    rolled = EFFECTS.row_for(roll.total)
    return Damage(roll, critical, rolled, worsened(rolled) if critical else rolled)


def worsened(effect: Effect) -> Effect:
    """What a critical hit makes of an effect. Damage that does nothing still does nothing."""
    for _ in range(RULES.critical_hit.rows if effect is not EFFECTS.first else 0):
        effect = EFFECTS.after(effect)
    return effect


def penalties(conditions: Iterable[str]) -> Modifiers:
    return tuple(Modifier(f"conditions.{name}", SHOT_CONDITIONS[name]) for name in conditions)


def stuns_on_waking(knockouts_today: int) -> int:
    return min(knockouts_today * RULES.stuns.kept_per_knockout, RULES.stuns.knockout - 1)
