"""Dice notation as people type it: `2d6 + 3`, `2к6`, `d%`, `4d6kh3`."""

from dataclasses import dataclass

from roller import limits
from roller.errors import InputError, excerpt

MINUSES = "-\u2212\u2010\u2011\u2012\u2013\u2014\uff0d"
_PLUSES = "+\uff0b"
# Д and к are how players write d; в is the d key on a Cyrillic layout.
_DIE_LETTERS = "dDдДкКвВ"
_KEEP_LETTERS = "kKкК"
_INVISIBLE = "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\u00ad"


@dataclass(frozen=True)
class Pool:
    """Like dice, of which the `keep` highest or lowest are added or, by `sign`, taken away."""

    count: int
    sides: int
    keep: int
    highest: bool = True
    sign: int = 1

    def __str__(self) -> str:
        kept = f"k{'h' if self.highest else 'l'}{self.keep}" if self.keep < self.count else ""
        return f"{'' if self.count == 1 else self.count}d{self.sides}{kept}"


@dataclass(frozen=True)
class Notation:
    pools: tuple[Pool, ...]
    constant: int = 0

    def __str__(self) -> str:
        text = "".join(f"{'+' if pool.sign > 0 else MINUSES[1]}{pool}" for pool in self.pools)
        if self.constant or not text:
            text += f"{self.constant:+}".replace("-", MINUSES[1])
        return text.removeprefix("+")

    @property
    def lowest(self) -> int:
        return self.constant + sum(p.keep * (1 if p.sign > 0 else -p.sides) for p in self.pools)

    @property
    def highest(self) -> int:
        return self.constant + sum(p.keep * (p.sides if p.sign > 0 else -1) for p in self.pools)


def parse(text: str) -> Notation:
    if len(text.strip()) > limits.NOTATION_LENGTH:
        raise InputError("notation-too-long", limit=limits.NOTATION_LENGTH)
    scanner = _Scanner(text)
    if scanner.at_end():
        raise InputError("empty-notation")
    pools: list[Pool] = []
    constant = 0
    sign = scanner.sign() or 1
    while True:
        term = _term(scanner, sign)
        if isinstance(term, int):
            constant += term
        elif term.count:
            pools.append(term)
        if scanner.at_end():
            break
        if not (sign := scanner.sign()):
            raise scanner.unexpected()
    if sum(pool.count for pool in pools) > limits.DICE:
        raise InputError("dice-limit", limit=limits.DICE)
    if abs(constant) > limits.NUMBER:
        raise InputError("number-limit", limit=limits.NUMBER)
    return Notation(tuple(pools), constant)


def _term(scanner: "_Scanner", sign: int) -> Pool | int:
    if scanner.at_end():
        raise InputError("dangling-sign", position=scanner.position)
    count = scanner.number()
    if not scanner.take(_DIE_LETTERS):
        if count is None:
            raise scanner.unexpected()
        return sign * count
    count = 1 if count is None else count
    sides = 100 if scanner.take("%") else scanner.number()
    if count > limits.DICE:
        raise InputError("dice-limit", limit=limits.DICE)
    if sides is None:
        raise InputError("no-sides", position=scanner.position)
    if sides == 0:
        raise InputError("zero-sides", position=scanner.position - 1)
    if sides > limits.SIDES:
        raise InputError("sides-limit", limit=limits.SIDES)
    if not scanner.take(_KEEP_LETTERS):
        return Pool(count, sides, count, sign=sign)
    highest = (scanner.take("hHlL") or "h") in "hH"
    keep = scanner.number()
    keep = 1 if keep is None else keep
    if not 1 <= keep <= count:
        raise InputError("bad-keep", keep=keep, count=count, position=scanner.position - 1)
    return Pool(count, sides, keep, highest or keep == count, sign)


class _Scanner:
    """Skips space between tokens but never inside a number, so `2d6 3` cannot become 2d63."""

    def __init__(self, text: str) -> None:
        self._text = text.rstrip()
        self.position = len(self._text) - len(self._text.lstrip())

    def at_end(self) -> bool:
        while (char := self._peek()) and (char.isspace() or char in _INVISIBLE):
            self.position += 1
        return not self._peek()

    def take(self, options: str) -> str:
        if self.at_end() or (char := self._peek()) not in options:
            return ""
        self.position += 1
        return char

    def sign(self) -> int:
        """A run of signs, as in `1d20+-5`; 0 if there is none."""
        sign = 0
        while char := self.take(_PLUSES + MINUSES):
            sign = (sign or 1) * (1 if char in _PLUSES else -1)
        return sign

    def number(self) -> int | None:
        self.at_end()
        start = self.position
        while self._peek().isdecimal():
            self.position += 1
        return int(self._text[start : self.position]) if self.position > start else None

    def unexpected(self) -> InputError:
        start = self.position
        code = "no-sign" if self._peek().isdecimal() or self._peek() in "dD" else "unexpected"
        found = excerpt(self._text[start:].split()[0])
        return InputError(code, found=found, position=start, place=start + 1)

    def _peek(self) -> str:
        return self._text[self.position : self.position + 1]
