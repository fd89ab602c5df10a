"""Shooting, its modifiers that do not add, and running out of ammunition."""

from collections.abc import Iterable

from roller.dice.notation import Notation
from roller.dice.sources import Dice
from roller.rules.modifiers import Modifier, Modifiers, largest_of_each_sign
from roller.zaibatsu.attacks import Attack
from roller.zaibatsu.checks import Attempt, check
from roller.zaibatsu.conditions import penalties
from roller.zaibatsu.rules import Rules


def shot_modifiers(rules: Rules, situation: Iterable[str], conditions: Iterable[str]) -> Modifiers:
    outside = tuple(Modifier(f"shooting.{name}", rules.shooting[name].value) for name in situation)
    if rules.switches["condition_penalties"] == "largest":
        return largest_of_each_sign(outside + penalties(rules, conditions))
    return largest_of_each_sign(outside) + penalties(rules, conditions)


def shoot(rules: Rules, dice: Dice, attempt: Attempt, weapon: Notation, first_shot: bool) -> Attack:
    return Attack(check(rules, dice, attempt), weapon, mishap="jam" if first_shot else "reload")
