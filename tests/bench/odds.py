"""The exact odds of 100d6 in CPython, with nothing cached, from the question to the fractions."""

import icepool

from roller.api import call
from roller.dice.odds.distribution import distribution
from tests.bench.measure import compare, interleaved, milliseconds


def run(browser, site):
    assert ours() == theirs()
    figures = interleaved(15, lambda: milliseconds(ours), lambda: milliseconds(theirs))
    compare("Exact odds of 100d6", figures[0], "icepool", figures[1], at_most=0.1)


def ours():
    distribution.cache_clear()
    return call({"action": "roll", "args": {"notation": "100d6"}, "odds": True})["odds"]


def theirs():
    total = 100 @ icepool.Die(range(1, 7))  # A new die, as each remembers its sums.
    return dict(zip(map(str, total.outcomes()), map(str, total.probabilities()), strict=True))
