"""The branches that a rule's odds are worked out over: every roll that it can tell apart."""

from collections import Counter
from collections.abc import Callable, Hashable
from functools import lru_cache
from itertools import combinations_with_replacement, product
from math import comb, factorial, lcm, prod

from roller import limits
from roller.dice.notation import Notation
from roller.dice.odds.distribution import distribution
from roller.dice.sources import Roll, TypedDice
from roller.dice.throwing import Held, Throw
from roller.dice.tree import EXPLOSIONS, REROLLS, SELECTIONS, Pool, Step, pools, until
from roller.errors import InputError

#: Rolls, each with its ways, and the sum of those ways.
Branches = tuple[list[tuple[Roll, int]], int]
#: Faces in the order that they are thrown, with their ways.
_Fall = tuple[tuple[int, ...], int]


def by_totals(notation: Notation, read_as: Callable[[int], Hashable]) -> Branches:
    """One branch for each reading, with the first total that gives it standing for the rest."""
    groups: dict[Hashable, tuple[Roll, int]] = {}
    for total, ways in distribution(notation):
        reading = read_as(total)
        roll, so_far = groups.get(reading) or (Roll(notation, (), total, total), 0)
        groups[reading] = roll, so_far + ways
    return list(groups.values()), sum(ways for _, ways in groups.values())


@lru_cache(maxsize=16)
def by_faces(notation: Notation) -> Branches:
    """One branch for each set of faces: no rule cares in what order like dice fell."""
    each_pool: list[list[_Fall]] = []
    for pool in pools(notation.tree):
        each_pool.append(_sets(pool))
        refuse_past_limit(prod(map(len, each_pool)))
    options = []
    for falls in product(*each_pool):
        faces = [face for thrown, _ in falls for face in thrown]
        options.append((TypedDice(faces).roll(notation), prod(ways for _, ways in falls)))
    return options, sum(ways for _, ways in options)


def refuse_past_limit(branches: int) -> None:
    if branches > limits.ODDS_BRANCHES:
        raise InputError("odds-limit")


def _sets(pool: Pool) -> list[_Fall]:
    alone, rest = until(SELECTIONS, pool.steps)
    if any(step.kind in REROLLS + EXPLOSIONS for step in rest):
        return _falls(pool)
    of_one = _falls(Pool(1, pool.faces, alone))
    refuse_past_limit(comb(len(of_one) + pool.dice - 1, pool.dice))
    return [
        (
            tuple(face for faces, _ in chosen for face in faces),
            _orders(chosen) * prod(ways for _, ways in chosen),
        )
        for chosen in combinations_with_replacement(of_one, pool.dice)
    ]


def _orders(falls: tuple[_Fall, ...]) -> int:
    return factorial(len(falls)) // prod(map(factorial, Counter(falls).values()))


def _falls(pool: Pool) -> list[_Fall]:
    """Throws the pool again and again, each time with the next faces, like an odometer."""
    found: list[tuple[tuple[int, ...], int]] = []
    path: list[int] = []
    thrown = 0
    while True:
        throw = _Steered(pool, path)
        found.append((tuple(die.face for die in throw.dice), prod(throw.widths)))
        # A long fall costs as much as several short ones.
        thrown += max(1, len(throw.dice) // 4)
        refuse_past_limit(thrown)
        while path and path[-1] + 1 == throw.widths[len(path) - 1]:
            path.pop()
        if not path:
            falls = lcm(*(one_in for _, one_in in found))
            return [(faces, falls // one_in) for faces, one_in in found]
        path[-1] += 1


class _Steered(Throw):
    """Takes the face that `path` names at each die, and the first face once the path runs out."""

    def __init__(self, pool: Pool, path: list[int]) -> None:
        super().__init__(self._next, pool.dice)
        self._path = path
        self._barred = range(0)
        self.widths: list[int] = []
        self.work_out(pool)

    def _rerolled(self, pool: Pool, step: Step, die: Held) -> Held:
        # Rerolling until a die clears ends on each clear face equally often.
        self._barred = step.condition.values if step.kind == "r" else range(0)
        cleared = super()._rerolled(pool, step, die)
        self._barred = range(0)
        return cleared

    def _next(self, faces: range, left: int) -> int:
        options = [face for face in faces if face not in self._barred] if self._barred else faces
        if len(self.widths) == len(self._path):
            self._path.append(0)
        self.widths.append(len(options))
        return options[self._path[len(self.widths) - 1]]
