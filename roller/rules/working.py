"""A roll written down: its sum for a reader, and its dice for a page."""

from roller.dice.sources import Dice, Roll
from roller.locales import MINUS, number
from roller.rules.modifiers import Modifiers, Number

_MOST_DICE_SPELLED_OUT = 20


def arithmetic(roll: Roll, modifiers: Modifiers = ()) -> str:
    """`3 + 5 − 1 = 7`: the dice that count, then what was added to them."""
    added = [m.value for m in modifiers if m.applied and m.value]
    if len(roll.dice) > _MOST_DICE_SPELLED_OUT:
        return addition([roll.total, *added])
    faces: list[Number] = [die.face * die.sign for die in roll.dice if die.kept]
    return addition([*faces, *filter(None, [roll.notation.constant]), *added] or [0])


def addition(terms: list[Number]) -> str:
    first, *rest = terms
    if not rest:
        return number(first)
    tail = "".join(f" {MINUS if term < 0 else '+'} {number(max(term, -term))}" for term in rest)
    return f"{number(first)}{tail} = {number(sum(terms))}"


def rolls(dice: Dice) -> list[list[dict[str, object]]]:
    return [
        [{"sides": die.sides, "face": die.face, "kept": die.kept} for die in roll.dice]
        for roll in dice.rolls
        if roll.dice
    ]
