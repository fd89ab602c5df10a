"""Who acts first."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from roller.dice.sources import Dice
from roller.orion.rules import RULES


@dataclass(frozen=True)
class Contender:
    name: str
    perception: int
    agility: int

    @property
    def initiative(self) -> int:
        return self.perception + self.agility


@dataclass(frozen=True)
class Order:
    contenders: tuple[Contender, ...]
    #: Indexes into `contenders`, the first to act first.
    places: tuple[int, ...]
    #: Each tie-breaking roll: whose it was, and its total.
    rolls: tuple[tuple[int, int], ...]


def order(dice: Dice, contenders: Sequence[Contender], *, by_die: bool) -> Order:
    """Those who tie roll until they differ, or stay as the game master listed them."""
    rolls: list[tuple[int, int]] = []

    def ranked(scores: dict[int, int]) -> list[int]:
        places = []
        for _, group in groupby(sorted(scores, key=lambda who: -scores[who]), scores.get):
            tied = list(group)
            if by_die and len(tied) > 1:
                rolled = {who: dice.total(RULES.tie_break.dice).total for who in tied}
                rolls.extend(rolled.items())
                tied = ranked(rolled)
            places += tied
        return places

    places = ranked({who: contender.initiative for who, contender in enumerate(contenders)})
    return Order(tuple(contenders), tuple(places), tuple(rolls))


def might_be_first(contenders: Sequence[Contender], *, by_die: bool) -> list[int]:
    """The die favours nobody, so each of these is as likely as the next."""
    best = max(contender.initiative for contender in contenders)
    tied = [who for who, contender in enumerate(contenders) if contender.initiative == best]
    return tied if by_die else tied[:1]
