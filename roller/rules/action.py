"""What the API needs to know about a rule in order to offer it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Generic, TypeVar

from roller.dice.sources import Dice
from roller.locales import Words
from roller.rules.arguments import Arguments
from roller.rules.report import Report, Tone
from roller.rules.switches import Switches

R = TypeVar("R")

#: A rule that has all its inputs but the dice.
Rule = Callable[[Dice], R]


@dataclass(frozen=True)
class Outcome:
    #: A key in the game's locale.
    label: str
    tone: Tone


@dataclass(frozen=True)
class Chance:
    outcome: str
    label: str
    tone: Tone
    odds: Fraction


@dataclass(frozen=True)
class Action(Generic[R]):
    read: Callable[[Arguments, Switches], Rule[R]]
    report: Callable[[R, Words], Report]
    #: In the order that odds are listed. A rule that has outcomes gives each result an `outcome`.
    outcomes: Mapping[str, Outcome] = field(default_factory=dict)
    #: For a rule whose dice can roll on without end, so that they cannot all be tried.
    chances: Callable[[Arguments, Words], list[Chance]] | None = None


def outcomes(prefix: str, tones: Mapping[str, Tone]) -> dict[str, Outcome]:
    return {name: Outcome(f"{prefix}.{name}", tone) for name, tone in tones.items()}
