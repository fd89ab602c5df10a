from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from roller.api import call
from tests.roller.asking import ask, odds


@st.composite
def terms(draw, most_dice, most_sides):
    count, sides = draw(st.integers(1, most_dice)), draw(st.integers(1, most_sides))
    keep = draw(st.integers(1, count))
    return draw(st.sampled_from("+-")), count, sides, draw(st.sampled_from(["", "kh", "kl"])), keep


def written(parts, constant):
    dice = "".join(
        f"{s}{n}d{sides}{mode}{keep if mode else ''}" for s, n, sides, mode, keep in parts
    )
    return f"{dice}{constant:+}"


def exact(notation):
    return {int(total): Fraction(p) for total, p in odds("roll", notation=notation).items()}


@given(st.lists(terms(9, 12), min_size=1, max_size=3), st.integers(-20, 20))
def test_odds_agree_with_icepool(parts, constant):
    expected = icepool.Die([constant])
    for sign, count, sides, mode, keep in parts:
        pool = icepool.d(sides).pool(count)
        die = {"": pool, "kh": pool.highest(keep), "kl": pool.lowest(keep)}[mode].sum()
        expected = expected + die if sign == "+" else expected - die
    assert exact(written(parts, constant)) == {
        total: Fraction(ways, expected.denominator()) for total, ways in expected.items()
    }


@given(st.lists(terms(3, 3), min_size=1, max_size=2))
def test_the_fast_paths_agree_with_rolling_every_fall(parts):
    notation = written(parts, 0)
    falls = list(product(*(range(1, sides + 1) for _, n, sides, *_ in parts for _ in range(n))))
    totals = Counter(ask("roll", list(faces), notation=notation)["total"] for faces in falls)
    assert exact(notation) == {total: Fraction(n, len(falls)) for total, n in totals.items()}


@pytest.mark.parametrize("notation", ["100d20", "100d50", "50d20kh25", "d1000+d999"])
def test_the_promised_sizes_have_exact_odds(notation):
    assert sum(exact(notation).values()) == 1


@pytest.mark.parametrize("notation", ["1000d1000", "1000d6", "500d100kh250", "1000d1000kh1"])
@pytest.mark.parametrize("action", ["roll", "zaibatsu.damage"])
def test_odds_that_would_hold_a_phone_are_refused(action, notation):
    answer = call({"action": action, "args": {"notation": notation}, "odds": True})
    assert answer["error"]["code"] == "odds-limit"


def test_explained_odds_give_the_cumulative_columns():
    answer = call({"action": "roll", "args": {"notation": "2к6"}, "odds": True, "explain": True})
    assert (answer["lowest"], answer["mean"], answer["highest"]) == (2, 7, 12)
    nine = answer["totals"][7]
    assert [nine[k] for k in ("total", "exactly", "at_least", "at_most")] == [
        9,
        "11,1\u00a0%",
        "27,8\u00a0%",
        "83,3\u00a0%",
    ]
