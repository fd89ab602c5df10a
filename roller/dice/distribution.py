"""The exact distribution of a notation's total, in whole numbers of ways."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache, reduce
from math import comb, log2

from roller import limits
from roller.dice.notation import Notation, Pool
from roller.errors import InputError


@dataclass(frozen=True)
class Distribution:
    lowest: int
    #: `ways[i]` counts the falls of the dice that total `lowest + i`.
    ways: tuple[int, ...]

    @property
    def falls(self) -> int:
        return sum(self.ways)

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(total * ways for total, ways in self.items()), self.falls)

    def items(self) -> list[tuple[int, int]]:
        return list(enumerate(self.ways, self.lowest))


@lru_cache(maxsize=32)
def distribution(notation: Notation) -> Distribution:
    pools = _merged(notation.pools)
    if estimate(pools) > limits.ODDS_WORK:
        raise InputError("odds-limit")
    return Distribution(notation.lowest, tuple(reduce(_convolve, map(_ways, pools), [1])))


def estimate(pools: list[Pool]) -> float:
    """Roughly the microseconds that the odds take to work out and to write down.

    The factors are fitted to measurements, and err on the slow side.
    """
    work, totals, bits = 0.0, 1, 0.0
    for pool in pools:
        span, pool_bits = pool.keep * (pool.sides - 1) + 1, pool.count * log2(pool.sides)
        bits += pool_bits
        if pool.keep < pool.count:
            steps = (pool.keep * pool.sides) ** 2 / 4 + pool.keep**2 * pool.sides
            work += steps * (0.25 + pool_bits / 4000)
            work += pool.keep**2 * pool.sides * (pool_bits / 1500) ** 1.6
        if totals > 1:
            short, long = sorted((totals * (bits + 8) / 30, span * (bits + 8) / 30))
            work += long * short**0.585 * 0.012 + (totals + span) * 0.5
        totals += span - 1
    return work + totals * (5 + bits / 60 + (bits / 450) ** 2)


def _merged(pools: tuple[Pool, ...]) -> list[Pool]:
    """Plain dice with the same sides as one pool: a die taken away has the shape of one added."""
    counts: dict[int, int] = {}
    for pool in pools:
        if pool.keep == pool.count:
            counts[pool.sides] = counts.get(pool.sides, 0) + pool.count
    kept = [
        replace(p, highest=p.highest == (p.sign > 0), sign=1) for p in pools if p.keep < p.count
    ]
    return [Pool(count, sides, count) for sides, count in counts.items()] + kept


def _ways(pool: Pool) -> list[int]:
    if pool.keep == pool.count:
        return _sum_of(pool.count, pool.sides)
    ways = _highest_of(pool.count, pool.sides, pool.keep)
    return ways if pool.highest else ways[::-1]


def _sum_of(count: int, sides: int) -> list[int]:
    """The coefficients of ((1 − x^sides) / (1 − x))^count.

    Differentiating that gives each coefficient from three earlier ones, and the list is symmetric.
    """
    span = count * (sides - 1)
    ways = [1]
    for k in range(span // 2):
        step = (count + k) * ways[k]
        if k + 1 >= sides:
            step += (k + 1 - sides - count * sides) * ways[k + 1 - sides]
        if k >= sides:
            step += (span - k + sides) * ways[k - sides]
        ways.append(step // (k + 1))
    return ways + ways[: span + 1 - len(ways)][::-1]


def _highest_of(count: int, sides: int, keep: int) -> list[int]:
    """Splits the falls by the lowest kept face, and by how many dice are above it."""
    ways = [0] * (keep * (sides - 1) + 1)
    for cut in range(1, sides + 1):
        for above in range(keep if cut < sides else 1):
            rest = count - above
            too_few_at_cut = sum(
                comb(rest, n) * (cut - 1) ** (rest - n) for n in range(keep - above)
            )
            weight = comb(count, above) * (cut**rest - too_few_at_cut)
            sums = _sum_of(above, sides - cut) if above else [1]
            for index, part in enumerate(sums, keep * (cut - 1) + above):
                ways[index] += weight * part
    return ways


def _convolve(left: list[int], right: list[int]) -> list[int]:
    """Packs each list into one big integer, so that a single multiplication does all the work."""
    if left == [1]:
        return right
    width = (sum(left) * sum(right)).bit_length() // 8 + 1
    size = (len(left) + len(right) - 1) * width
    product = (_pack(left, width) * _pack(right, width)).to_bytes(size, "little")
    return [int.from_bytes(product[at : at + width], "little") for at in range(0, size, width)]


def _pack(ways: list[int], width: int) -> int:
    return int.from_bytes(b"".join(n.to_bytes(width, "little") for n in ways), "little")
