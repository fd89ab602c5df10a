"""A source of dice that gives a rule every one of its branches in turn."""

from collections.abc import Callable, Hashable
from math import prod

from roller.dice.notation import Notation
from roller.dice.odds.falls import Branches, by_faces, by_totals, refuse_past_limit
from roller.dice.sources import Dice, Roll


class ExhaustiveDice(Dice):
    """Walks the tree of a rule's rolls like an odometer: `_path` holds the branch taken at each."""

    def __init__(self) -> None:
        super().__init__()
        self._path: list[int] = []
        self._widths: list[int] = []
        self._totals: dict[tuple[Notation, Hashable], Branches] = {}
        self.ways = self.falls = 1

    def roll(self, notation: Notation) -> Roll:
        return self._take(by_faces(notation))

    def total(self, notation: Notation, read_as: Callable[[int], Hashable] = int) -> Roll:
        if (notation, read_as) not in self._totals:
            self._totals[notation, read_as] = by_totals(notation, read_as)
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
            refuse_past_limit(prod(self._widths))
            self._path.append(0)
        roll, ways = options[self._path[depth]]
        self.ways *= ways
        self.falls *= falls
        return roll
