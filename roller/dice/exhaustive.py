"""Exact odds of any rule, by running it once for each way that its dice can fall."""

from collections import Counter
from collections.abc import Callable, Hashable
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement, product
from math import comb, factorial, prod
from typing import TypeVar

from roller import limits
from roller.dice.distribution import distribution
from roller.dice.notation import Notation
from roller.dice.sources import Dice, Roll, read_roll
from roller.errors import InputError

R = TypeVar("R")
K = TypeVar("K", bound=Hashable)

#: The rolls that a rule can tell apart, each with its ways, and the sum of those ways.
Branches = tuple[list[tuple[Roll, int]], int]


def odds_of(rule: Callable[[Dice], R], key: Callable[[R], K]) -> dict[K, Fraction]:
    dice = _ExhaustiveDice()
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


class _ExhaustiveDice(Dice):
    """Walks the tree of a rule's rolls like an odometer: `_path` holds the branch taken at each."""

    def __init__(self) -> None:
        super().__init__()
        self._path: list[int] = []
        self._widths: list[int] = []
        self._totals: dict[tuple[Notation, Hashable], Branches] = {}
        self.ways = self.falls = 1

    def roll(self, notation: Notation) -> Roll:
        return self._take(_by_faces(notation))

    def total(self, notation: Notation, read_as: Callable[[int], Hashable] = int) -> Roll:
        if (notation, read_as) not in self._totals:
            self._totals[notation, read_as] = _by_totals(notation, read_as)
        return self._take(self._totals[notation, read_as])

    def advance(self) -> bool:
        while self._path and self._path[-1] + 1 == self._widths[len(self._path) - 1]:
            self._path.pop()
        if self._path:
            self._path[-1] += 1
        self._widths = []
        self.ways = self.falls = 1
        return bool(self._path)

    def _take(self, branches: Branches) -> Roll:
        options, falls = branches
        depth = len(self._widths)
        self._widths.append(len(options))
        if depth == len(self._path):
            _refuse_past_limit(prod(self._widths))
            self._path.append(0)
        roll, ways = options[self._path[depth]]
        self.ways *= ways
        self.falls *= falls
        return roll


@lru_cache(maxsize=16)
def _by_faces(notation: Notation) -> Branches:
    """One branch for each set of faces: no rule cares in what order like dice fell."""
    _refuse_past_limit(prod(comb(p.sides + p.count - 1, p.count) for p in notation.pools))
    sets = [combinations_with_replacement(range(1, p.sides + 1), p.count) for p in notation.pools]
    options = [(read_roll(notation, faces), prod(map(_orders, faces))) for faces in product(*sets)]
    return options, sum(ways for _, ways in options)


def _by_totals(notation: Notation, read_as: Callable[[int], Hashable]) -> Branches:
    """One branch for each reading, with the first total that gives it standing for the rest."""
    spread = distribution(notation)
    groups: dict[Hashable, tuple[Roll, int]] = {}
    for total, ways in spread.items():
        reading = read_as(total)
        roll, so_far = groups.get(reading) or (Roll(notation, (), total), 0)
        groups[reading] = roll, so_far + ways
    return list(groups.values()), spread.falls


def _orders(faces: tuple[int, ...]) -> int:
    return factorial(len(faces)) // prod(map(factorial, Counter(faces).values()))


def _refuse_past_limit(branches: int) -> None:
    if branches > limits.ODDS_BRANCHES:
        raise InputError("odds-limit")
