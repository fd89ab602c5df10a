"""The odds of any pool at all, by following each hand of dice that it can hold.

This is the slow way: for picking among exploded dice, or picking again after a reroll.
"""

from collections.abc import Callable
from functools import cache, partial
from typing import TypeVar

from roller import limits
from roller.dice.odds.single import Join, fair, mix_in, outcomes, scores
from roller.dice.odds.ways import (
    Budget,
    Ways,
    added,
    bits_of,
    multiplying,
    unpacked,
    width_for,
    writing,
)
from roller.dice.tree import CLAMPS, COUNT, DROPS, SELECTIONS, Pool, Step, Steps, until

K = TypeVar("K")
#: The values of the dice in play, ascending.
Hand = tuple[int, ...]
Hands = dict[Hand, int]
#: How many of its lowest dice, and of its highest, a hand goes on holding.
Ends = tuple[int, int]
_WHOLE = (limits.FACES, 0)


def by_hands(pool: Pool, budget: Budget) -> Ways:
    alone, rest = until(SELECTIONS, pool.steps)
    never_negative = not pool.fate and all(step.number >= 0 for step in pool.steps)
    if never_negative and all(step.kind in (*DROPS, *CLAMPS, COUNT) for step in rest):
        return _all_but(pool, alone, rest, budget)
    # A die that is not among the best so far never will be.
    ends = {"kl": (rest[0].number, 0), "kh": (0, rest[0].number)}.get(rest[0].kind, _WHOLE)
    hands = _thrown(pool, alone, _lifted, ends, budget)
    while True:
        selected: Hands = {}
        for hand, ways in hands.items():
            mix_in(selected, {_kept(rest[0], hand): ways})
        alone, rest = until(SELECTIONS, rest[1:])
        if not rest:
            add = partial(added, budget=budget)
            return _each_die(pool, alone, selected, dict, add, budget)
        hands = _each_die(pool, alone, selected, _lifted, partial(_joined, _WHOLE, budget), budget)


def _all_but(pool: Pool, alone: Steps, rest: Steps, budget: Budget) -> Ways:
    """Holds only the dice to be dropped. In place of ways, a hand has all its totals, packed."""
    low, high = (sum(step.number for step in rest if step.kind == kind) for kind in ("dl", "dh"))
    last = tuple(step for step in rest if step.kind not in DROPS)
    one = scores(pool, alone + last, fair(pool), budget)
    span, bits = pool.dice * max(one) + 1, pool.dice * bits_of(one)
    budget.require(writing(span, bits))
    width = width_for(bits)

    @cache
    def worth(value: int) -> int:
        [score] = scores(pool, last, {value: 1}, budget)
        return score

    def lifted(values: Ways) -> Hands:
        budget.spend(sum(map(worth, values)) * width / 500)
        return {(value,): ways << worth(value) * width * 8 for value, ways in values.items()}

    hands = _thrown(pool, alone, lifted, (low, high), budget)
    budget.spend(len(hands) * span * 0.8)
    totals: Ways = {}
    for hand, packed_totals in hands.items():
        mix_in(totals, unpacked(packed_totals, width, -sum(map(worth, hand))))
    return totals


def _thrown(
    pool: Pool, steps: Steps, lift: Callable[[Ways], Hands], ends: Ends, budget: Budget
) -> Hands:
    join = partial(_joined, ends, budget)
    hands = one = outcomes(pool, steps, fair(pool), lift, join, budget)
    for to_come in range(pool.dice - 1, 0, -1):
        budget.require(_joining(hands, one) * to_come)
        hands = join(hands, one)
    return hands


def _each_die(
    pool: Pool,
    steps: Steps,
    hands: Hands,
    lift: Callable[[Ways], dict[K, int]],
    join: Join[K],
    budget: Budget,
) -> dict[K, int]:
    """Takes every die of every hand through steps that it takes alone."""
    budget.spend(sum(map(len, hands)) * 6)
    values = {value for hand in hands for value in hand}
    after = {value: outcomes(pool, steps, {value: 1}, lift, join, budget) for value in values}
    falls, most = sum(after[min(values)].values()), max(map(len, hands))
    mixed: dict[K, int] = {}
    for hand, ways in hands.items():
        result = after[hand[0]]
        for value in hand[1:]:
            result = join(result, after[value])
        budget.spend(len(result) * 0.4)
        # A shorter hand makes up for the falls of the dice that it lacks.
        mix_in(mixed, result, ways * falls ** (most - len(hand)))
    return mixed


def _lifted(values: Ways) -> Hands:
    return {(value,): ways for value, ways in values.items()}


def _kept(step: Step, hand: Hand) -> Hand:
    kept = step.kept_of(len(hand))
    return hand[-kept:] if step.keeps_highest else hand[:kept]


def _joined(ends: Ends, budget: Budget, left: Hands, right: Hands) -> Hands:
    budget.spend(_joining(left, right))
    low, high = ends
    hands: Hands = {}
    for one, ways in left.items():
        for other, other_ways in right.items():
            dice = sorted(one + other)
            del dice[low : -high or None]
            hand = tuple(dice)
            hands[hand] = hands.get(hand, 0) + ways * other_ways
    return hands


def _joining(left: Hands, right: Hands) -> float:
    if not left or not right:
        return 0
    longest = max(map(len, left)) + max(map(len, right))
    bits = [sum(map(int.bit_length, side.values())) / len(side) + 30 for side in (left, right)]
    return 5 + len(left) * len(right) * (0.7 + longest * 0.03 + multiplying(*bits) * 0.7)
