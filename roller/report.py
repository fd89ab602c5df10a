"""A result put into words: the same shape for every rule, so that a page needs to know none."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction

from roller.dice.sources import Roll
from roller.locales import MINUS, number, signed
from roller.modifiers import Modifiers, Number

_MOST_DICE_SPELLED_OUT = 20


class Tone(StrEnum):
    """How a result looks to the one who rolled it."""

    GREAT = "great"
    GOOD = "good"
    NEUTRAL = "neutral"
    BAD = "bad"
    AWFUL = "awful"


@dataclass(frozen=True)
class Offer:
    """A roll that follows from a result."""

    label: str
    action: str
    args: Mapping[str, object]


@dataclass(frozen=True, kw_only=True)
class Report:
    title: str
    headline: str
    #: What was needed; known before the dice fall.
    need: str = ""
    #: What was rolled, or worked out.
    working: str = ""
    outcome: str | None = None
    total: Number | None = None
    tone: Tone = Tone.NEUTRAL
    modifiers: Modifiers = ()
    notes: tuple[str, ...] = ()
    offers: tuple[Offer, ...] = ()
    #: The table rows that came up, such as "effects.wound".
    rows: tuple[str, ...] = ()
    #: Further fields of the answer.
    facts: Mapping[str, object] = field(default_factory=dict)

    @property
    def why(self) -> str:
        return " · ".join(filter(None, (self.need, self.working)))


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


def labelled(label: str, value: Number) -> str:
    return f"{label} {signed(value)}"


def json_number(value: Number) -> int | float:
    return float(value) if isinstance(value, Fraction) and value.denominator > 1 else int(value)
