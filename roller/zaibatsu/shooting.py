"""Shooting, its modifiers that do not add, and running out of ammunition."""

from collections.abc import Iterable

from roller.dice.notation import Notation
from roller.dice.sources import Dice
from roller.rules.modifiers import Modifier, Modifiers, largest_of_each_sign
from roller.rules.switches import Switches
from roller.zaibatsu.attacks import Attack
from roller.zaibatsu.checks import Attempt, check
from roller.zaibatsu.damage import penalties
from roller.zaibatsu.rules import RULES


def shot_modifiers(
    situation: Iterable[str], conditions: Iterable[str], switches: Switches
) -> Modifiers:
    outside = tuple(Modifier(f"shooting.{name}", RULES.shooting[name].value) for name in situation)
    if switches["condition_penalties"] == "largest":
        return largest_of_each_sign(outside + penalties(conditions))
    return largest_of_each_sign(outside) + penalties(conditions)


def shoot(dice: Dice, attempt: Attempt, weapon: Notation, *, first_shot: bool) -> Attack:
    return Attack(check(dice, attempt), weapon, mishap="jam" if first_shot else "reload")
