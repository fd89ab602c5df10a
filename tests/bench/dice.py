"""Parsing and rolling everyday notations in CPython, from the text to the total, against d20."""

from functools import partial

import d20

from roller.dice.notation import parse
from roller.dice.sources import RandomDice
from tests.bench.measure import compare, interleaved, milliseconds

#: Each is spelt the same, and means the same, in both.
NOTATIONS = ("1d20+5", "2d6+1", "4d6kh3", "8d6", "(2d6ro<3+4)*2")
#: So many that the batch's milliseconds are one roll's microseconds.
BATCH = 1000


def run(browser, site):
    roller = d20.Roller()
    ways = {
        "read anew": (
            lambda text: RandomDice().roll(parse.__wrapped__(text)).total,
            lambda text: roller.roll(d20.diceast.parser.parse(text, start="expr")).total,
        ),
        # Both remember what they have parsed, so this is what a second tap costs.
        "read before": (
            lambda text: RandomDice().roll(parse(text)).total,
            lambda text: roller.roll(text).total,
        ),
    }
    for way, sides in ways.items():
        for text in NOTATIONS:
            assert all(parse(text).lowest <= side(text) <= parse(text).highest for side in sides)
            ours, theirs = interleaved(7, *(partial(batch, side, text) for side in sides))
            compare(f"Rolling {text}, {way}", ours, "d20", theirs, at_most=1, unit="µs")


def batch(side, text):
    return milliseconds(lambda: [side(text) for _ in range(BATCH)])
