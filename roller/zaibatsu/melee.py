"""Melee, with karate and aikido."""

from collections.abc import Iterable
from dataclasses import dataclass

from roller.dice.sources import Dice
from roller.rules.modifiers import Modifier, Modifiers, given, largest_of_each_sign
from roller.zaibatsu.attacks import Attack
from roller.zaibatsu.checks import Attempt, check
from roller.zaibatsu.damage import penalties
from roller.zaibatsu.opposed import Opposed, opposed
from roller.zaibatsu.rules import RULES, Strike

#: Either gives the bonus; both together give it once.
OPENINGS = ("unready", "badly-armed")


def melee_modifiers(
    strike: Strike, openings: Iterable[str], conditions: Iterable[str]
) -> Modifiers:
    bonus = tuple(Modifier(f"openings.{name}", RULES.melee.opening) for name in openings)
    return (
        largest_of_each_sign(bonus)
        + given(strike.to_hit, f"strikes.{strike.id}")
        + penalties(conditions)
    )


def strike_at(dice: Dice, attempt: Attempt, strike: Strike) -> Attack:
    return Attack(check(dice, attempt), strike.damage, mishap="fumble", strike=strike)


@dataclass(frozen=True)
class Struggle:
    """The round after a hold, seen by the one who holds."""

    contest: Opposed

    @property
    def outcome(self) -> str:
        return {"win": "choke", "tie": "held", "loss": "free"}[self.contest.outcome]


def struggle(dice: Dice, holder: Attempt, target: Attempt) -> Struggle:
    return Struggle(opposed(dice, holder, target))
