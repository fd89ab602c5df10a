"""Exact odds of any rule, by running it once for each way that its dice can fall."""

from collections import Counter
from collections.abc import Callable, Hashable
from fractions import Fraction
from typing import TypeVar

from roller.dice.sources import Dice

R = TypeVar("R")
K = TypeVar("K", bound=Hashable)


def odds_of(rule: Callable[[Dice], R], key: Callable[[R], K]) -> dict[K, Fraction]:
    # All the mathematics is behind this import, and a first roll should not wait for it.
    from roller.dice.odds.odometer import ExhaustiveDice

    dice = ExhaustiveDice()
    tally: Counter[tuple[K, int]] = Counter()
    while True:
        result = key(rule(dice))
        tally[result, dice.falls] += dice.ways
        if not dice.advance():
            break
    odds: dict[K, Fraction] = {}
    for (result, falls), ways in tally.items():
        odds[result] = odds.get(result, 0) + Fraction(ways, falls)
    return odds
