"""The exact distribution of a notation's total: each pool by the quickest way that fits it."""

from functools import lru_cache
from operator import floordiv, mul

from roller.dice.notation import Notation
from roller.dice.odds.hands import by_hands
from roller.dice.odds.powers import of_fair, repeated
from roller.dice.odds.ranked import ends_of_fair, window
from roller.dice.odds.single import denominator, fair, scores
from roller.dice.odds.ways import Budget, Ways, added, bits_of, paired, writing
from roller.dice.tree import CLAMPS, COUNT, EXPLOSIONS, REROLLS, SELECTIONS, Node, Pool, Sum, until


@lru_cache(maxsize=32)
def distribution(notation: Notation) -> tuple[tuple[int, int], ...]:
    """Each total that can come up, ascending, with its ways."""
    budget = Budget()
    ways = _of(notation.tree, budget)
    budget.spend(writing(len(ways), bits_of(ways)))
    return tuple(sorted(ways.items()))


def _of(node: Node, budget: Budget) -> Ways:
    if isinstance(node, int):
        return {node: 1}
    if isinstance(node, Pool):
        return _of_pool(node, budget)
    if isinstance(node, Sum):
        return _of_sum(node, budget)
    left, right = _of(node.left, budget), _of(node.right, budget)
    return paired(left, right, floordiv if node.divides else mul, budget)


def _of_sum(node: Sum, budget: Budget) -> Ways:
    """Plain dice with the same faces make one pool: a die taken away has the shape of one added."""
    plain: dict[range, int] = {}
    others, constant = [], node.constant
    for sign, term in node.terms:
        if isinstance(term, Pool) and not term.steps:
            plain[term.faces] = plain.get(term.faces, 0) + term.dice
            if sign < 0:
                constant -= term.dice * (term.faces[0] + term.faces[-1])
        else:
            others.append((sign, term))
    ways: Ways = {}
    for sign, term in [(1, Pool(dice, faces)) for faces, dice in plain.items()] + others:
        part = _of(term, budget)
        if sign < 0:
            part = {-total: n for total, n in part.items()}
        ways = added(ways, part, budget) if ways else part
    return {total + constant: n for total, n in ways.items()}


def _of_pool(pool: Pool, budget: Budget) -> Ways:
    if not pool.steps:
        return of_fair(pool.dice, pool.faces, budget)
    alone, rest = until(SELECTIONS, pool.steps)
    if not rest:
        die = scores(pool, alone, fair(pool), budget)
        return repeated(die, pool.dice, denominator(pool), budget)
    # A floor or a ceiling changes no die's rank, so it can wait until all the picking is done.
    picking, last = until((*REROLLS, *EXPLOSIONS, COUNT), rest)
    if any(step.kind == "!" for step in alone) or any(step.kind in SELECTIONS for step in last):
        return by_hands(pool, budget)
    last = (*(step for step in picking if step.kind in CLAMPS), *last)
    ranks = range(pool.dice)
    for step in picking:
        if step.kind in SELECTIONS:
            kept = step.kept_of(len(ranks))
            ranks = ranks[-kept:] if step.keeps_highest else ranks[:kept]
    if len(pool.steps) == 1:
        return ends_of_fair(pool.dice, pool.faces, len(ranks), ranks.start > 0, budget)
    die = scores(pool, alone, fair(pool), budget)
    budget.spend(len(die) * 5)
    worth = {value: scores(pool, last, {value: 1}, budget) for value in die}
    return window(die, pool.dice, ranks, worth, budget)
