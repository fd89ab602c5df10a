"""The odds of keeping some of a known number of dice, by their rank."""

from math import comb, log2

from roller.dice.odds.powers import sum_of_fair
from roller.dice.odds.ways import (
    Budget,
    Ways,
    bits_of,
    multiplying,
    packed,
    unpacked,
    width_for,
    writing,
)


def ends_of_fair(dice: int, faces: range, keep: int, highest: bool, budget: Budget) -> Ways:
    """The highest or lowest of fair dice, split by the last face kept and the dice beyond it."""
    sides, bits = len(faces), dice * log2(len(faces))
    budget.spend(((keep * sides) ** 2 / 4 + keep**2 * sides) * (0.25 + bits / 4000))
    budget.spend(keep**2 * sides * (bits / 1500) ** 1.6)
    ways = [0] * (keep * (sides - 1) + 1)
    budget.require(writing(len(ways), bits))
    for cut in range(1, sides + 1):
        for above in range(keep if cut < sides else 1):
            rest = dice - above
            too_few_at_cut = sum(
                comb(rest, n) * (cut - 1) ** (rest - n) for n in range(keep - above)
            )
            weight = comb(dice, above) * (cut**rest - too_few_at_cut)
            sums = sum_of_fair(above, sides - cut) if above else [1]
            for index, part in enumerate(sums, keep * (cut - 1) + above):
                ways[index] += weight * part
    return dict(enumerate(ways if highest else ways[::-1], keep * faces[0]))


def window(die: Ways, dice: int, ranks: range, scores: dict[int, Ways], budget: Budget) -> Ways:
    """The dice of those ranks, from 0 for the lowest, where a die's value is worth `scores[value]`.

    Deals the values out in order, from the nearer end. `dealt[n]` holds, packed, the totals of the
    falls in which n dice have a value so far; once the last rank is filled the rest cannot matter.
    """
    from_the_top = dice - ranks.start < ranks.stop
    if from_the_top:
        ranks = range(dice - ranks.stop, dice - ranks.start)
    lowest = min(map(min, scores.values()))
    width = _charged_width(die, dice, ranks, scores, budget)
    dealt, done, later = [1] + [0] * (ranks.stop - 1), 0, sum(die.values())
    for value in sorted(die, reverse=from_the_top):
        later -= die[value]
        score, shift = packed(scores[value], width), (min(scores[value]) - lowest) * width * 8
        before, dealt = dealt, [0] * ranks.stop
        for taken, totals in enumerate(before):
            free = dice - taken
            filling = (die[value] + later) ** free
            for more in range(ranks.stop - taken):
                ways = comb(free, more) * die[value] ** more
                dealt[taken + more] += totals * ways
                filling -= ways * later ** (free - more)
                if taken + more in ranks:
                    totals = totals * score << shift
            done += totals * filling
    return unpacked(done, width, lowest * len(ranks))


def _charged_width(
    die: Ways, dice: int, ranks: range, scores: dict[int, Ways], budget: Budget
) -> int:
    dice_bits = dice * bits_of(die)
    bits = dice_bits + len(ranks) * bits_of(scores[min(scores)])
    reach = max(map(max, scores.values())) - min(map(min, scores.values()))
    span = len(ranks) * reach + 1
    size = span * (bits + 8) / 3
    widest = max(max(score) - min(score) for score in scores.values()) * (bits + 8)
    step = 1 + multiplying(size, dice_bits / 4 + 30) / 2 + multiplying(size, widest + 30) / 2
    step += multiplying(dice_bits, dice_bits)
    budget.spend(len(die) * (ranks.stop * (ranks.stop + 3) / 2 * step + 5) + span * 0.5)
    return width_for(bits)
