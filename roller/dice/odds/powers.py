"""The odds of a sum of like dice: one die's odds, as a polynomial, raised to a power."""

from math import gcd, log2

from roller.dice.odds.ways import (
    Budget,
    Ways,
    bits_of,
    multiplying,
    packed,
    paired,
    span_of,
    unpacked,
    width_for,
    writing,
)


def of_fair(dice: int, faces: range, budget: Budget) -> Ways:
    sides = len(faces)
    budget.require(writing(dice * (sides - 1) + 1, dice * log2(sides)))
    return dict(enumerate(sum_of_fair(dice, sides), dice * faces[0]))


def repeated(die: Ways, dice: int, denominator: Ways, budget: Budget) -> Ways:
    """`denominator` changes only the speed: the fewer terms `die` times it has, the better."""
    if dice == 1:
        return die
    lowest, common = min(die), gcd(*die.values())
    die = {value - lowest: ways // common for value, ways in die.items()}
    span, bits = dice * (span_of(die) - 1) + 1, dice * bits_of(die)
    budget.require(writing(span, bits))
    numerator = {k: n for k, n in paired(die, denominator, int.__add__, budget).items() if n}
    terms = len(numerator) * len(denominator)
    recurring = span * (terms * (0.2 + multiplying(bits, bits_of(die) + 30) / 3) + 1)
    size = span * (bits + 8)
    squaring = multiplying(size / 2, size / 2) * 1.2 + span * 0.5
    budget.spend(min(recurring, squaring))
    if recurring < squaring:
        power = _by_recurrence(numerator, denominator, dice, span)
        return {total: ways for total, ways in enumerate(power, dice * lowest) if ways}
    width = width_for(bits)
    return unpacked(packed(die, width) ** dice, width, dice * lowest)


def _by_recurrence(numerator: Ways, denominator: Ways, dice: int, span: int) -> list[int]:
    """The coefficients of F = (N / D)^dice, each from a few before it.

    Differentiating gives N·D·F′ = dice·(N′·D − N·D′)·F, and the two sides agree term by term.
    """
    factors: dict[int, tuple[int, int]] = {}
    for i, above in numerator.items():
        for j, below in denominator.items():
            fixed, per_step = factors.get(i + j, (0, 0))
            both = above * below
            factors[i + j] = fixed + (dice * (i - j) + i + j) * both, per_step + both
    _, first = factors.pop(0)
    terms = [(back, *pair) for back, pair in factors.items() if any(pair)]
    ways = [(numerator[0] // denominator[0]) ** dice]
    for k in range(1, span):
        earlier = [(fixed - k * step) * ways[-back] for back, fixed, step in terms if back <= k]
        ways.append(sum(earlier) // (k * first))
    return ways


def sum_of_fair(dice: int, sides: int) -> list[int]:
    """The coefficients of ((1 − x^sides) / (1 − x))^dice.

    Differentiating that gives each coefficient from three earlier ones, and the list is symmetric.
    """
    span = dice * (sides - 1)
    ways = [1]
    for k in range(span // 2):
        step = (dice + k) * ways[k]
        if k + 1 >= sides:
            step += (k + 1 - sides - dice * sides) * ways[k + 1 - sides]
        if k >= sides:
            step += (span - k + sides) * ways[k - sides]
        ways.append(step // (k + 1))
    return ways + ways[: span + 1 - len(ways)][::-1]
