"""Morale: one roll for a group of the referee's characters."""

from dataclasses import dataclass

from roller.dice.sources import Dice
from roller.rules.modifiers import Modifiers
from roller.zaibatsu.checks import Check
from roller.zaibatsu.rules import RULES, Troops


@dataclass(frozen=True)
class Morale:
    check: Check
    #: Over the whole fight, this check included.
    failures: int

    @property
    def outcome(self) -> str:
        return self.check.outcome

    @property
    def stance(self) -> str:
        return RULES.stances.row_for(self.failures).id


def morale(dice: Dice, troops: Troops, failures: int = 0, modifiers: Modifiers = ()) -> Morale:
    check = Check(dice.roll(RULES.check.dice), troops.target, modifiers)
    return Morale(check, failures + (not check.passed))
