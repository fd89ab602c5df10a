"""Tree to evaluated tree: throws each pool's dice, and takes them through its steps."""

from collections.abc import Callable
from typing import NamedTuple

from roller import limits
from roller.dice.tree import (
    CLAMPS,
    COUNT,
    REROLLS,
    SELECTIONS,
    Node,
    Pool,
    Step,
    Steps,
    Sum,
    multiplied,
    until,
)


class Die(NamedTuple):
    sides: int
    face: int
    kept: bool = True
    #: Words, with spaces between: fate, extra, rerolled, exploded, raised, lowered, counted.
    mark: str = ""
    #: What a floor or a ceiling made of it.
    value: int | None = None


class Added(NamedTuple):
    """A sum or a pool, worked out. A pool's terms are the values of the dice that count."""

    terms: tuple[tuple[int, "Worked"], ...]
    total: int


class Multiplied(NamedTuple):
    left: "Worked"
    divides: bool
    right: "Worked"
    total: int


Worked = int | Added | Multiplied
#: Gives one of these faces, knowing how many dice are still wanted at least.
Face = Callable[[range, int], int]
#: A die in play: its value, and where its faces are in `Throw.dice`. Only `!!` gives it several.
Held = tuple[int, tuple[int, ...]]


def total_of(worked: Worked) -> int:
    return worked if isinstance(worked, int) else worked.total


class Throw:
    """One roll in the making. `dice` lists its dice in the order that they were thrown."""

    def __init__(self, face: Face, dice: int) -> None:
        self._face = face
        self._unthrown = dice
        self.dice: list[Die] = []

    def work_out(self, node: Node) -> Worked:
        if isinstance(node, int):
            return node
        if isinstance(node, Pool):
            return self._pool(node)
        if isinstance(node, Sum):
            terms = [(sign, self.work_out(term)) for sign, term in node.in_order]
            return Added(tuple(terms), sum([sign * total_of(term) for sign, term in terms]))
        left, right = self.work_out(node.left), self.work_out(node.right)
        total = multiplied(total_of(left), node.divides, total_of(right))
        return Multiplied(left, node.divides, right, total)

    def _pool(self, pool: Pool) -> Worked:
        # Each die goes through all the steps that it can alone, before the next one is thrown.
        alone, rest = until(SELECTIONS, pool.steps)
        hand: list[Held] = []
        for _ in range(pool.dice):
            self._unthrown -= 1
            hand += self._through(pool, alone, self._throw(pool))
        while rest:
            kept = self._selected(rest[0], hand)
            alone, rest = until(SELECTIONS, rest[1:])
            hand = [after for die in kept for after in self._through(pool, alone, die)]
        total = sum([value for value, _ in hand])
        if pool.steps and pool.steps[-1].kind == COUNT:
            return total
        return Added(tuple([(1, value) for value, _ in hand]), total)

    def _through(self, pool: Pool, steps: Steps, first: Held) -> list[Held]:
        dice = [first]
        for step in steps:
            if step.kind in REROLLS:
                dice = [self._rerolled(pool, step, die) for die in dice]
            elif step.kind in CLAMPS:
                dice = [self._clamped(step, die) for die in dice]
            elif step.kind == COUNT:
                dice = [self._counted(step, die) for die in dice]
            else:
                dice = [after for die in dice for after in self._exploded(pool, step, die)]
        return dice

    def _throw(self, pool: Pool, *, extra: bool = False) -> Held:
        face = self._face(pool.faces, self._unthrown + 1)
        self.dice.append(Die(len(pool.faces), face, True, "fate" if pool.fate else ""))
        die = face, (len(self.dice) - 1,)
        if extra:
            self._mark(die, "extra")
        return die

    def _rerolled(self, pool: Pool, step: Step, die: Held) -> Held:
        matching = step.condition.values
        while die[0] in matching:
            self._mark(die, "rerolled", kept=False)
            die = self._throw(pool, extra="extra" in self.dice[die[1][0]].mark)
            if step.kind == "ro":
                break
        return die

    def _exploded(self, pool: Pool, step: Step, die: Held) -> list[Held]:
        matching, chain = step.condition.values, [die]
        while chain[-1][0] in matching and len(chain) <= limits.EXPLOSIONS:
            self._mark(chain[-1], "exploded")
            chain.append(self._throw(pool, extra=True))
        if step.kind == "!":
            return chain
        return [(sum(value for value, _ in chain), tuple(places[0] for _, places in chain))]

    def _clamped(self, step: Step, die: Held) -> Held:
        value, places = step.clamped(die[0]), die[1]
        if value != die[0]:
            self._mark(die, "raised" if value > die[0] else "lowered")
            self.dice[places[0]] = self.dice[places[0]]._replace(value=value)
        return value, places

    def _counted(self, step: Step, die: Held) -> Held:
        counts = die[0] in step.condition.values
        if counts:
            self._mark(die, "counted")
        return int(counts), die[1]

    def _selected(self, step: Step, hand: list[Held]) -> list[Held]:
        """Of equal dice, the earlier are kept."""
        ranked = sorted(hand, key=lambda die: die[0], reverse=step.keeps_highest)
        kept = step.kept_of(len(hand))
        for _, places in ranked[kept:]:
            for place in places:
                self.dice[place] = self.dice[place]._replace(kept=False)
        staying = set(ranked[:kept])
        return [die for die in hand if die in staying]

    def _mark(self, die: Held, word: str, *, kept: bool = True) -> None:
        for place in die[1]:
            sides, face, _, mark, value = self.dice[place]
            if word not in mark:
                self.dice[place] = Die(sides, face, kept, f"{mark} {word}".lstrip(), value)
