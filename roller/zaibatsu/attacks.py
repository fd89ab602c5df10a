"""What shots and strikes share: a check to hit, and then the damage."""

from dataclasses import dataclass, replace

from roller.dice.notation import Notation
from roller.dice.sources import Dice
from roller.zaibatsu.checks import Check
from roller.zaibatsu.damage import Damage, damage
from roller.zaibatsu.rules import Strike


@dataclass(frozen=True)
class Attack:
    check: Check
    #: The damage that a hit does; a hold does none.
    weapon: Notation | None
    #: The outcome of a critical failure.
    mishap: str
    #: None for a shot.
    strike: Strike | None = None
    damage: Damage | None = None

    @property
    def outcome(self) -> str:
        if not self.check.passed:
            return self.mishap if self.check.critical else "miss"
        if self.weapon is None:
            return "held"
        if self.damage:
            return self.damage.outcome
        return "critical-hit" if self.check.critical else "hit"


def with_damage(dice: Dice, attack: Attack) -> Attack:
    """Only a hit takes damage dice."""
    if not attack.check.passed or attack.weapon is None:
        return attack
    return replace(attack, damage=damage(dice, attack.weapon, critical=attack.check.critical))
