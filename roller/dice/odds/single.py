"""The odds of one die through the steps that it takes alone.

Each step multiplies the number of falls by a factor of its own, whatever it is given. So a part of
a distribution can be followed by itself, and the parts added up afterwards.
"""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from roller import limits
from roller.dice.odds.ways import Budget, Ways, added
from roller.dice.tree import CLAMPS, COUNT, EXPLOSIONS, Pool, Step, Steps, until

K = TypeVar("K")
Join = Callable[[dict[K, int], dict[K, int]], dict[K, int]]


def fair(pool: Pool) -> Ways:
    return dict.fromkeys(pool.faces, 1)


def scores(pool: Pool, steps: Steps, start: Ways, budget: Budget) -> Ways:
    """What a die adds to the total, together with the dice that it explodes into."""
    return outcomes(pool, steps, start, dict, partial(added, budget=budget), budget)


def outcomes(
    pool: Pool,
    steps: Steps,
    start: Ways,
    lift: Callable[[Ways], dict[K, int]],
    join: Join[K],
    budget: Budget,
) -> dict[K, int]:
    """As `scores`, where `lift` makes an outcome of a die's value and `join` puts two together."""
    before, rest = until(("!",), steps)
    start = _values(pool, before, start, budget)
    if not rest:
        return lift(start)
    budget.spend(len(pool.faces) * 0.4)
    first, fresh = (
        [_values(pool, rest[1:], part, budget) for part in _split(rest[0], ways)]
        for ways in (start, fair(pool))
    )
    falls = sum(sum(part.values()) for part in fresh)
    return _chain([*map(lift, first)], [*map(lift, fresh)], falls, join)


def denominator(pool: Pool) -> Ways:
    """An exploding die is a geometric series, which has few terms once multiplied by this."""
    if pool.fate or not pool.steps or pool.steps[-1].kind not in EXPLOSIONS:
        return {0: 1}
    return {0: len(pool.faces)} | dict.fromkeys(pool.steps[-1].condition.among(pool.faces), -1)


def mix_in(mixed: dict[K, int], part: dict[K, int], weight: int = 1) -> dict[K, int]:
    for outcome, ways in part.items():
        mixed[outcome] = mixed.get(outcome, 0) + ways * weight
    return mixed


def _values(pool: Pool, steps: Steps, ways: Ways, budget: Budget) -> Ways:
    for step in steps:
        budget.spend(3 + len(ways) * 0.6)
        if step.kind in CLAMPS:
            ways = _mapped(ways, step.clamped)
        elif step.kind == COUNT:
            ways = _counted(step, ways)
        elif step.kind == "!!":
            budget.spend(len(pool.faces) * 0.4)
            first, fresh = _split(step, ways), _split(step, fair(pool))
            ways = _chain(first, fresh, len(pool.faces), partial(added, budget=budget))
        else:
            budget.spend(len(pool.faces) * 0.4)
            ways = _rerolled(pool, step, ways)
    return ways


def _split(step: Step, ways: Ways) -> list[Ways]:
    """The values that meet the step's condition, and those that do not."""
    matching = step.condition.values
    return [
        {value: n for value, n in ways.items() if value in matching},
        {value: n for value, n in ways.items() if value not in matching},
    ]


def _mapped(ways: Ways, change: Callable[[int], int]) -> Ways:
    changed: Ways = {}
    for value, n in ways.items():
        changed[change(value)] = changed.get(change(value), 0) + n
    return changed


def _counted(step: Step, ways: Ways) -> Ways:
    hits, misses = _split(step, ways)
    return {score: sum(part.values()) for score, part in ((0, misses), (1, hits)) if part}


def _rerolled(pool: Pool, step: Step, ways: Ways) -> Ways:
    hits, misses = _split(step, ways)
    # Rerolling until a die clears ends on each clear face equally often.
    again = fair(pool) if step.kind == "ro" else _split(step, fair(pool))[1]
    staying = {value: n * len(again) for value, n in misses.items()}
    return mix_in(staying, again, sum(hits.values())) if hits else staying


def _chain(
    first: list[dict[K, int]], fresh: list[dict[K, int]], falls: int, join: Join[K]
) -> dict[K, int]:
    """A die with its explosions, built back from the last die, which may not explode.

    The first die and a fresh one each come split in two: exploding, and not.
    """
    if not first[0]:
        return mix_in({}, first[1], falls**limits.EXPLOSIONS)
    tail = mix_in(dict(fresh[0]), fresh[1])
    for depth in range(1, limits.EXPLOSIONS + 1):
        hits, misses = first if depth == limits.EXPLOSIONS else fresh
        tail = mix_in(join(hits, tail), misses, falls**depth)
    return tail
