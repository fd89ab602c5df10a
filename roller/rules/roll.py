"""The API's `roll`: any notation, with no game behind it."""

from math import gcd
from typing import Any

from roller.dice.distribution import distribution
from roller.dice.notation import Notation, parse
from roller.dice.sources import Dice, Roll
from roller.locales import Words, number, percent
from roller.rules.report import Report
from roller.rules.working import arithmetic


def read(text: str) -> Notation:
    return parse(text)


def throw(dice: Dice, notation: Notation) -> Roll:
    return dice.total(notation)


def report(roll: Roll, words: Words) -> Report:
    dropped = [str(die.face) for die in roll.dice if not die.kept]
    return Report(
        title=words("roll.title", notation=roll.notation),
        headline=number(roll.total),
        working=words("result.rolled", sum=arithmetic(roll)),
        total=roll.total,
        notes=(words("roll.dropped", faces=", ".join(dropped)),) if dropped else (),
        facts={"notation": str(roll.notation)},
    )


def odds(notation: Notation, words: Words, *, explain: bool) -> dict[str, Any]:
    spread = distribution(notation)
    falls = spread.falls
    answer: dict[str, Any] = {
        "odds": {str(t): _fraction(ways, falls) for t, ways in spread.items()}
    }
    if not explain:
        return answer
    totals, below = [], 0
    for total, ways in spread.items():
        totals.append(
            {
                "total": total,
                "share": ways / falls,
                "exactly": percent(ways, falls),
                "at_least": percent(falls - below, falls),
                "at_most": percent(below + ways, falls),
            }
        )
        below += ways
    return answer | {
        "notation": str(notation),
        "lowest": notation.lowest,
        "highest": notation.highest,
        "mean": float(spread.mean),
        "totals": totals,
    }


def _fraction(ways: int, falls: int) -> str:
    """As `str(Fraction(…))`, in a third of the time."""
    common = gcd(ways, falls)
    return "1" if ways == falls else f"{ways // common}/{falls // common}"
