"""Exact odds against icepool, a model that lists every hand, and the roller itself."""

from collections import Counter
from contextlib import contextmanager
from fractions import Fraction
from itertools import product
from math import prod
from operator import add, eq, floordiv, ge, gt, le, lt, mul, sub
from unittest.mock import patch

import icepool
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from roller import limits
from roller.api import call
from roller.dice.exhaustive import odds_of
from roller.dice.notation import parse, read
from roller.dice.odds.distribution import distribution
from roller.dice.odds.falls import by_faces
from tests.roller.asking import odds

SIGNS = {"=": eq, ">": gt, ">=": ge, "<": lt, "<=": le}
PICKS = ["kh", "kl", "dh", "dl"]
FATE = (-1, 0, 1)


@st.composite
def pools(draw, most_dice, most_sides, kinds):
    """A pool as (dice, faces, steps), with a step of each of `kinds` that can stand there."""
    dice = fewest = draw(st.integers(1, most_dice))
    sides = st.integers(2, most_sides).map(lambda n: tuple(range(1, n + 1)))
    faces = draw(st.one_of(sides, sides, st.just(FATE)))
    steps = []
    for kind in draw(kinds):
        sign, number = draw(st.sampled_from([*SIGNS])), draw(st.sampled_from(faces))
        matches = sum(SIGNS[sign](face, number) for face in faces)
        if kind in ("r", "!", "!!") and matches in (0, len(faces)):
            sign = "="
        if kind in PICKS and fewest > 1:
            number = draw(st.integers(1, fewest - 1))
            fewest = number if kind[0] == "k" else fewest - number
        elif kind in PICKS or (kind[0] == "!" and any(step[0][0] == "!" for step in steps)):
            continue
        steps.append((kind, "" if kind in (*PICKS, "min", "max") else sign, number))
    return dice, faces, steps


def in_turn(*choices):
    """Up to one kind of step from each choice, in this order."""
    picked = st.tuples(*(st.sampled_from([None, *choice]) for choice in choices))
    return picked.map(lambda kinds: [kind for kind in kinds if kind])


ALONE = ["ro", "r", "min", "max"]
ANY_ORDER = st.builds(
    add,
    st.lists(st.sampled_from([*ALONE, *PICKS, "!", "!", "!!"]), min_size=1, max_size=4),
    in_turn(["cs"]),
)


def written(pool):
    dice, faces, steps = pool
    die = "F" if faces == FATE else len(faces)
    return f"{dice}d{die}" + "".join(f"{kind}{sign}{number}" for kind, sign, number in steps)


def exact(notation):
    return {int(total): Fraction(p) for total, p in odds("roll", notation=notation).items()}


@contextmanager
def shallow_explosions(depth):
    """Brute force cannot follow twenty explosions, and the limit on work is not under test."""
    with patch.multiple(limits, EXPLOSIONS=depth, ODDS_WORK=10**9, ODDS_BRANCHES=10**6):
        try:
            yield
        finally:
            for cached in (read, parse, distribution, by_faces):
                cached.cache_clear()


@pytest.fixture(autouse=True)
def _nothing_remembered():
    with shallow_explosions(limits.EXPLOSIONS):
        pass


def shares(die):
    return {int(total): Fraction(n, die.denominator()) for total, n in die.items() if n}


def by_icepool(pool, depth):
    dice, faces, steps = pool
    die = fresh = icepool.Die(faces)
    ranks, worth = list(range(dice)), lambda value: value
    for kind, sign, n in steps:
        hits = [face for face in faces if sign and SIGNS[sign](face, n)]
        if kind in PICKS:
            ranks = {"kh": ranks[-n:], "kl": ranks[:n], "dh": ranks[:-n], "dl": ranks[n:]}[kind]
        elif kind in ("min", "max"):
            die = die.clip(n, None) if kind == "min" else die.clip(None, n)
        elif kind == "cs":
            worth = lambda value, sign=sign, n=n: int(SIGNS[sign](value, n))  # noqa: E731
        elif kind in ("ro", "r"):
            again = fresh if kind == "ro" else fresh.reroll(hits, depth="inf")
            die = die.map({v: again for v in die.outcomes() if SIGNS[sign](v, n)})
        else:
            more = fresh.explode(hits, depth=depth - 1)
            die = die.map({v: more + v for v in die.outcomes() if SIGNS[sign](v, n)})
    if len(ranks) == dice:
        return dice @ die.map(worth)
    return die.pool(dice)[ranks[0] : ranks[-1] + 1].sum(worth)


def by_listing_every_hand(pool, depth):
    """Takes the whole pool through one step at a time, as the manual describes it."""
    dice, faces, steps = pool

    def exploded(value, hit, left):
        if not left or not hit(value):
            return [((value,), Fraction(1))]
        tails = [tail for face in faces for tail in exploded(face, hit, left - 1)]
        return [((value, *more), p / len(faces)) for more, p in tails]

    def of_die(value, kind, sign, n):
        def hit(one):
            return SIGNS[sign](one, n)

        if kind in ("!", "!!"):
            chains = exploded(value, hit, depth)
            return chains if kind == "!" else [((sum(chain),), p) for chain, p in chains]
        if kind in ("ro", "r") and hit(value):
            again = [face for face in faces if kind == "ro" or not hit(face)]
            return [((face,), Fraction(1, len(again))) for face in again]
        changed = {"min": max(value, n), "max": min(value, n), "cs": sign and int(hit(value))}
        return [((changed.get(kind, value),), Fraction(1))]

    def of_hand(hand, kind, sign, n):
        if kind in PICKS:
            return [({"kh": hand[-n:], "kl": hand[:n], "dh": hand[:-n], "dl": hand[n:]}[kind], 1)]
        falls = product(*(of_die(value, kind, sign, n) for value in hand))
        return [(sum((v for v, _ in fall), ()), prod(p for _, p in fall)) for fall in falls]

    hands = Counter()
    for fall in product(faces, repeat=dice):
        hands[tuple(sorted(fall))] += Fraction(1, len(faces) ** dice)
    for step in steps:
        before, hands = hands, Counter()
        for hand, chance in before.items():
            for after, p in of_hand(hand, *step):
                hands[tuple(sorted(after))] += chance * p
    totals = Counter()
    for hand, chance in hands.items():
        totals[sum(hand)] += chance
    return dict(totals)


def by_typing_every_fall(notation, faces=()):
    answer = call({"action": "roll", "args": {"notation": notation}, "dice": faces})
    if answer["ok"]:
        return Counter({answer["total"]: Fraction(1)})
    assert answer["error"]["code"] == "too-few-dice"
    sides, totals = answer["error"]["sides"], Counter()
    for face in FATE if "F" in notation else range(1, sides + 1):
        for total, chance in by_typing_every_fall(notation, (*faces, face)).items():
            totals[total] += chance / sides
    return totals


@settings(max_examples=150)
@given(pools(7, 8, in_turn(ALONE, ["!!"], ALONE, PICKS, PICKS, ["cs"])))
def test_a_pool_agrees_with_icepool(pool):
    with shallow_explosions(3):
        assert exact(written(pool)) == shares(by_icepool(pool, 3))


@given(
    st.lists(pools(4, 6, in_turn(["ro"], PICKS)), min_size=3, max_size=3),
    st.lists(st.sampled_from(["+", "-", "*", "/"]), min_size=2, max_size=2),
    st.integers(-9, 9),
)
def test_arithmetic_agrees_with_icepool(parts, signs, constant):
    operations = {"+": add, "-": sub, "*": mul, "/": floordiv}
    text, expected = f"{written(parts[0])}{constant:+}", by_icepool(parts[0], 0) + constant
    for sign, part in zip(signs, parts[1:], strict=True):
        assume(sign != "/" or part[1] != FATE)
        text = f"({text}){sign}{written(part)}"
        expected = operations[sign](expected, by_icepool(part, 0))
    assert exact(text) == shares(expected)


@given(pools(4, 6, in_turn(ALONE, PICKS)), st.sampled_from([*SIGNS]), st.integers(-2, 14))
def test_a_target_agrees_with_icepool(pool, sign, target):
    met = shares(by_icepool(pool, 0).map(lambda total: SIGNS[sign](total, target)))
    expected = {"success" if passed else "failure": str(p) for passed, p in met.items()}
    assert odds("roll", notation=f"3#{written(pool)}{sign}{target}") == expected


@pytest.mark.parametrize(
    ("notation", "expected"),
    [
        ("3d6!", lambda: 3 @ icepool.d6.explode(depth=20)),
        ("2d6!>4", lambda: 2 @ icepool.d6.explode([5, 6], depth=20)),
        ("3d4!!kh2", lambda: icepool.d4.explode(depth=20).highest(3, 2)),
        ("3d4!kh2", lambda: icepool.d4.explode_to_pool(3, depth=20).highest(2).sum()),
        ("2d4!dl1", lambda: icepool.d4.explode_to_pool(2, depth=20).lowest(drop=1).sum()),
        ("2d6!cs>=5", lambda: icepool.d6.explode_to_pool(2, depth=20).keep_outcomes([5, 6]).size()),
    ],
)
def test_all_twenty_explosions_agree_with_icepool(notation, expected):
    assert exact(notation) == shares(expected())


@settings(max_examples=300)
@given(pools(3, 3, ANY_ORDER))
def test_steps_in_any_order_agree_with_listing_every_hand(pool):
    with shallow_explosions(2):
        expected, notation = by_listing_every_hand(pool, 2), parse(written(pool))
        assert exact(written(pool)) == expected
        assert notation.lowest <= min(expected) <= max(expected) <= notation.highest


@settings(max_examples=150)
@given(pools(3, 3, in_turn(ALONE, ["!"] * 9, ALONE, PICKS * 3, PICKS + ALONE, ["cs"])))
def test_picking_among_exploded_dice_agrees_with_listing_every_hand(pool):
    with shallow_explosions(1):
        assert exact(written(pool)) == by_listing_every_hand(pool, 1)


@settings(max_examples=150)
@given(pools(2, 3, ANY_ORDER))
def test_a_rule_that_looks_at_faces_gets_the_same_odds(pool):
    with shallow_explosions(1):
        notation = parse(written(pool))
        found = odds_of(lambda dice: dice.roll(notation), lambda roll: roll.total)
        assert found == by_listing_every_hand(pool, 1)


@given(pools(2, 3, in_turn(["ro", "min", "!", "!!"], PICKS, ["ro", "max"], ["cs"])))
def test_odds_agree_with_typing_in_every_fall(pool):
    notation = f"(7-{written(pool)})/2"
    with shallow_explosions(1):
        assert exact(notation) == by_typing_every_fall(notation)
