"""Feeds the language seeded nonsense. At length: `python -m tests.roller.dice.fuzzing 1000000`."""

import random
import sys
from collections import Counter
from fractions import Fraction

from roller import LANGUAGES, limits
from roller.api import call
from roller.dice.notation import read

NUMBERS = [*"0111222334566668", "10", "20", "100", "999", "1000", "1000000", "9" * 30, "٣"]
SIGNS = ["", "", "=", ">", ">=", "<", "<=", "=-", "≥"]
STEPS = [
    "k",
    "kh",
    "kl",
    "d",
    "dl",
    "dh",
    "pl",
    "ph",
    "r",
    "rr",
    "ro",
    "!",
    "!!",
    "e",
    "mi",
    "min",
    "ma",
    "max",
    "cs",
]
SCRAPS = [
    *STEPS,
    *SIGNS,
    *NUMBERS,
    *"ddкДвF%%++--−**x×/(())[]## \t\n.,{}\\²İß\x00\u200b\u200d\u202e\ud800😀",
    "/r",
    " злом",
]
#: Odds take far longer than a roll.
ONE_IN_WITH_ODDS = 20


def expression(rng, depth=0):
    shape = rng.random()
    if shape < 0.35 and depth < 12:
        operator = rng.choice(["+", "-", " + ", "+-", "*", "x", "/"])
        return expression(rng, depth + 1) + operator + expression(rng, depth + 1)
    if shape < 0.47 and depth < 12:
        return f"{rng.choice(['', '-'])}({expression(rng, depth + 1)})"
    if shape < 0.6:
        return rng.choice(NUMBERS)
    steps = [
        rng.choice(STEPS) + rng.choice(["", rng.choice(SIGNS)]) + rng.choice(["", *"11223456"])
        for _ in range(rng.choice([0, 0, 1, 1, 2, 3]))
    ]
    dice, sides = rng.choice(["", *NUMBERS[:18]]), rng.choice([*NUMBERS[3:21], "F", "%"])
    return f"{dice}d{sides}{''.join(steps)}"


def notation(rng):
    """Mostly well formed, then often damaged, and now and then stretched to the longest allowed."""
    text = rng.choice(["", "", "", "-", "3#", "2x", "/r "]) + expression(rng)
    if rng.random() < 0.03:
        text = (f"{text}+" * limits.NOTATION_LENGTH)[: limits.NOTATION_LENGTH - 9] + "1"
    text += rng.choice(["", "", "", ">=7", "<-2", " # злом", "#2d6", "[d6]", "=3#x"])
    for _ in range(rng.choice([0, 0, 1, 1, 2, 8])):
        at = rng.randint(0, len(text))
        text = text[:at] + rng.choice(["", rng.choice(SCRAPS)]) + text[at + rng.randint(0, 1) :]
    return text


def check(text, lang, with_odds):
    """Returns the error's code, or "accepted"."""
    request = {"action": "roll", "args": {"notation": text}, "lang": lang}
    answer = call(request)
    if not answer["ok"]:
        error = answer["error"]
        error["message"].encode()
        assert 0 <= error.get("position", 0) <= len(text)
        if "suggestion" in error:
            assert str(read(error["suggestion"])) == error["suggestion"]
        return error["code"]

    order, again = read(text), read(answer["notation"])
    assert (again, again.notation.tree) == (order, order.notation.tree)
    assert str(again) == answer["notation"]
    answer["text"].encode()
    replayed = call({**request, "args": {"notation": answer["notation"]}, "dice": answer["dice"]})
    assert replayed == answer | {"typed": True}
    totals = [one["total"] for one in answer.get("repeats", [answer])]
    assert order.notation.lowest <= min(totals) <= max(totals) <= order.notation.highest
    if with_odds:
        odds = call(request | {"odds": True, "explain": True})
        if not odds["ok"]:
            assert odds["error"]["code"] == "odds-limit"
            return "odds-limit"
        assert sum(map(Fraction, odds["odds"].values())) == 1
        assert set(totals) <= {row["total"] for row in odds["totals"]}
    return "accepted"


def fuzz(cases, seed=0):
    rng, seen = random.Random(seed), Counter()
    for case in range(cases):
        text = notation(rng)
        try:
            seen[check(text, rng.choice(LANGUAGES), case % ONE_IN_WITH_ODDS == 0)] += 1
        except Exception as error:
            error.add_note(f"The notation was {text!r}")
            raise
    return seen


if __name__ == "__main__":
    print(fuzz(*map(int, sys.argv[1:])))
