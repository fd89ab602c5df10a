"""The names and filters that put a game's numbers into running text."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from typing import Any

from jinja2 import Environment, StrictUndefined, Template

from roller import GAMES, limits
from roller.locales import counted, number, percent, phrases, signed
from roller.rules.ruleset import Band, book

_ALPHABET = "абвгґдеёєжзиіїйклмнопрстуфхцчшщъыьэюя"
_GLYPHS = {Fraction(1, 2): "½", Fraction(1, 4): "¼", Fraction(3, 4): "¾"}


def span(row: Band) -> str:
    """The numbers that a row covers: `1–3`, `7`, `14+`, `≤ 0`."""
    if row.min is None:
        return f"≤\N{NO-BREAK SPACE}{row.max}"
    if row.max is None:
        return f"{row.min}+"
    return str(row.min) if row.min == row.max else f"{row.min}–{row.max}"


def share(fraction: Fraction) -> str:
    return _GLYPHS.get(fraction, str(fraction))


def chance(odds: Fraction) -> str:
    return percent(odds.numerator, odds.denominator)


def alphabetical(text: str) -> list[int]:
    """A sort key: Unicode puts є, і, ї, ґ and ё outside the alphabet."""
    return [_ALPHABET.find(letter) for letter in text.lower() if letter != "’"]


FILTERS: dict[str, Callable[..., str]] = {
    "number": number,
    "signed": signed,
    "count": counted,
    "span": span,
    "share": share,
    "chance": chance,
}


@cache
def names() -> dict[str, Any]:
    """Each game's rules under its own name, as in `{{ zaibatsu.check.target }}`."""
    games = {game: book(game) for game in GAMES}
    return games | {"limits": limits}


_environment = Environment(undefined=StrictUndefined)
_environment.filters |= FILTERS


def phrase(language: str, topic: str, key: str) -> str:
    """A sentence of a ruling or a term, which quotes numbers as the pages do."""
    return _template(phrases(language, topic)[key]).render(names())


@cache
def _template(text: str) -> Template:
    return _environment.from_string(text)
