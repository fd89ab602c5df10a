"""Arithmetic on distributions, each a count of the ways to every total, within a budget of work."""

from collections.abc import Callable
from math import log2

from roller import limits
from roller.errors import InputError

#: No total is listed with zero ways.
Ways = dict[int, int]


class Budget:
    """Each stage of the work is estimated, and refused, before it starts. No clock is read.

    Estimates are in microseconds. Their factors are fitted to measurements, and err on the slow
    side.
    """

    def __init__(self) -> None:
        self.spent = 0.0

    def require(self, work: float) -> None:
        """Refuses now what would be refused later anyway."""
        if self.spent + work > limits.ODDS_WORK:
            raise InputError("odds-limit")

    def spend(self, work: float) -> None:
        self.require(work)
        self.spent += work


def bits_of(ways: Ways) -> float:
    return log2(sum(map(abs, ways.values())) or 1)


def span_of(ways: Ways) -> int:
    return max(ways) - min(ways) + 1


def writing(totals: int, bits: float) -> float:
    """The work of putting a distribution into fractions and percentages."""
    return totals * (5 + bits / 60 + (bits / 450) ** 2)


def multiplying(bits: float, other_bits: float) -> float:
    """Karatsuba's method, on digits of 30 bits."""
    short, long = (bits, other_bits) if bits < other_bits else (other_bits, bits)
    return long / 30 * float((short / 30) ** 0.585) * 0.012


def paired(left: Ways, right: Ways, operation: Callable[[int, int], int], budget: Budget) -> Ways:
    budget.spend(_pairing(left, right))
    result: Ways = {}
    others = [*right.items()]
    for one, ways in left.items():
        for other, other_ways in others:
            total = operation(one, other)
            result[total] = result.get(total, 0) + ways * other_ways
    return result


def added(left: Ways, right: Ways, budget: Budget) -> Ways:
    """Packs each side into one big integer, so that a single multiplication does all the work."""
    if not left or not right:
        return {}
    bits, spans = bits_of(left) + bits_of(right), (span_of(left), span_of(right))
    work = multiplying(spans[0] * (bits + 8), spans[1] * (bits + 8)) + sum(spans) * 0.5
    if _pairing(left, right) < work:
        return paired(left, right, int.__add__, budget)
    budget.spend(work)
    width = width_for(bits)
    return unpacked(packed(left, width) * packed(right, width), width, min(left) + min(right))


def width_for(bits: float) -> int:
    """The bytes that hold any count of ways out of 2^bits."""
    return int(bits + 1) // 8 + 1


def packed(ways: Ways, width: int) -> int:
    """A digit of `width` bytes for each total, from the lowest up."""
    digits = [ways.get(n, 0).to_bytes(width, "little") for n in range(min(ways), max(ways) + 1)]
    return int.from_bytes(b"".join(digits), "little")


def unpacked(number: int, width: int, lowest: int) -> Ways:
    data = number.to_bytes(number.bit_length() // 8 + 1, "little")
    digits = [int.from_bytes(data[at : at + width], "little") for at in range(0, len(data), width)]
    return {total: ways for total, ways in enumerate(digits, lowest) if ways}


def _pairing(left: Ways, right: Ways) -> float:
    each = 0.4 + multiplying(bits_of(left) + 30, bits_of(right) + 30)
    return 5 + (len(left) + len(right)) * 0.3 + len(left) * len(right) * each
