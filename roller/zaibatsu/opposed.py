"""Opposed checks: both sides roll, and the higher total wins."""

from dataclasses import dataclass

from roller.dice.sources import Dice, Roll
from roller.rules.modifiers import Modifiers, given, total
from roller.zaibatsu.checks import Attempt
from roller.zaibatsu.rules import RULES


@dataclass(frozen=True)
class Side:
    roll: Roll
    modifiers: Modifiers

    @property
    def total(self) -> int:
        return self.roll.total + int(total(self.modifiers))


@dataclass(frozen=True)
class Opposed:
    own: Side
    opponent: Side
    attempts: tuple[Attempt, Attempt]

    @property
    def outcome(self) -> str:
        lead = self.own.total - self.opponent.total
        return "win" if lead > 0 else "loss" if lead < 0 else "tie"


def opposed(dice: Dice, own: Attempt, opponent: Attempt) -> Opposed:
    return Opposed(_side(dice, own, opponent), _side(dice, opponent, own), (own, opponent))


def _side(dice: Dice, attempt: Attempt, other: Attempt) -> Side:
    edge = RULES.opposed.skill if attempt.skill and not other.skill else 0
    return Side(
        dice.total(RULES.check.dice), given(edge, "modifier.only-skilled") + attempt.modifiers
    )
