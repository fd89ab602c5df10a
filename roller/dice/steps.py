"""Reads what follows a die: keep, drop, reroll, explode, floor, ceiling and count."""

from roller import limits
from roller.dice.bounds import Span, dice_after
from roller.dice.scanner import Scanner
from roller.dice.tree import (
    CLAMPS,
    COUNT,
    DROPS,
    EXPLOSIONS,
    KEEPS,
    SELECTIONS,
    Condition,
    Step,
    Steps,
)

_KINDS = {
    "k": "kh",
    "kh": "kh",
    "kl": "kl",
    "d": "dl",
    "dl": "dl",
    "pl": "dl",
    "dh": "dh",
    "ph": "dh",
    "ro": "ro",
    "r": "r",
    "rr": "r",
    "e": "!",
    "mi": "min",
    "min": "min",
    "ma": "max",
    "max": "max",
    "cs": "cs",
}
#: The longer first, as each is tried in turn.
_SIGNS = {
    ">=": ">=",
    "=>": ">=",
    "≥": ">=",
    "<=": "<=",
    "=<": "<=",
    "≤": "<=",
    "==": "=",
    ">": ">",
    "<": "<",
    "=": "=",
}


def read_steps(scanner: Scanner, dice: int, faces: range) -> Steps:
    steps: list[Step] = []
    in_play = dice, dice
    while (char := scanner.peek()) == "!" or char.isalpha():
        start = scanner.position
        if not (kind := scanner.take("!!", "!") if char == "!" else _kind(scanner)):
            break
        if steps and steps[-1].kind == COUNT:
            raise scanner.error("after-count", start)
        if kind in EXPLOSIONS and any(step.kind in EXPLOSIONS for step in steps):
            raise scanner.error("second-explosion", start)
        if kind in SELECTIONS:
            step = _selection(scanner, kind, in_play, start)
        elif kind in CLAMPS:
            step = Step(kind, _number(scanner))
        else:
            step = _conditional(scanner, kind, faces, start)
        keeps_all = kind in KEEPS and step.number == in_play[1]
        if not keeps_all:
            steps.append(step)
        in_play = dice_after(step, in_play)
    return tuple(steps)


def read_sign(scanner: Scanner) -> str:
    """The sign of a comparison, tidied, if one comes next."""
    return _SIGNS[scanner.take(*_SIGNS)] if scanner.peek() in _SIGNS else ""


def _kind(scanner: Scanner) -> str:
    """Only a whole word is a step, so that `2d6 red` is not a reroll, an explosion and a drop."""
    word = scanner.word()
    if _KINDS.get(word[:2]) in SELECTIONS and word[2:] in (*_KINDS, "x"):
        word = word[:2]
    start, apart = scanner.position, scanner.after_space()
    if word not in _KINDS:
        return ""
    scanner.take(word)
    if word == "k" and scanner.word() in ("h", "l"):
        word += scanner.take("h", "l")
    elif _is_something_else(word, scanner, apart):
        scanner.position = start
        return ""
    return _KINDS[word]


def _is_something_else(word: str, scanner: Scanner, apart: bool) -> bool:
    """After a space, `d4` is a die that lacks its plus, and the к of `к урону` is a word."""
    if word != "d":
        return apart and scanner.word() not in ("", "x", *_KINDS)
    start = scanner.position
    number = scanner.number()
    scanner.position = start
    return number is None or (apart and number != 1)


def _selection(scanner: Scanner, kind: str, in_play: Span, start: int) -> Step:
    fewest, most = in_play
    number = scanner.number()
    number = 1 if number is None else number
    if kind in KEEPS and not 1 <= number <= most:
        raise scanner.error("bad-keep", scanner.position - 1, keep=number, count=most)
    if kind in DROPS and not 1 <= number < fewest:
        raise scanner.error("bad-drop", start, drop=number, count=fewest)
    return Step(kind, number)


def _conditional(scanner: Scanner, kind: str, faces: range, start: int) -> Step:
    scanner.peek()
    sign_at = scanner.position
    sign = read_sign(scanner)
    if kind in EXPLOSIONS and not sign and not scanner.peek().isdecimal():
        condition = Condition("=", faces[-1])
    else:
        condition = Condition(sign or "=", _number(scanner))
    matching = condition.among(faces)
    if matching == faces and kind in ("r", *EXPLOSIONS):
        raise scanner.error("endless-reroll" if kind == "r" else "endless-explosion", start)
    if not matching and kind in EXPLOSIONS:
        raise scanner.error("no-explosion", sign_at)
    return Step(kind, condition.number, condition.sign)


def _number(scanner: Scanner) -> int:
    start = scanner.position
    sign = -1 if scanner.take("-") else 1
    if (number := scanner.number()) is None:
        raise scanner.error("no-number", start)
    if number > limits.NUMBER:
        raise scanner.error("number-limit", start, limit=limits.NUMBER)
    return sign * number
