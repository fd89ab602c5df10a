"""Health, the wounds that a hit leaves, and bleeding."""

from dataclasses import dataclass

from roller.orion.rules import RULES, Wound
from roller.rules.switches import Switches

WOUNDS = RULES.wounds


@dataclass(frozen=True)
class Health:
    endurance: int
    from_traits: int = 0

    @property
    def total(self) -> int:
        return RULES.health.per_endurance * self.endurance + self.from_traits


@dataclass(frozen=True)
class Hit:
    damage: int
    wounds: tuple[Wound, ...]

    @property
    def penalty(self) -> int:
        return sum(wound.penalty for wound in self.wounds)

    @property
    def bleeding(self) -> int:
        return sum(wound.bleeding for wound in self.wounds)


def hit(damage: int, switches: Switches) -> Hit:
    heavy, scratch = WOUNDS.last, WOUNDS["scratch"]
    if damage <= heavy.max:
        return Hit(damage, (WOUNDS.row_for(damage),) if damage else ())
    heavies, left = divmod(damage, heavy.max)
    as_scratches = left <= scratch.max or switches["remainder"] == "scratches"
    return Hit(
        damage,
        (heavy,) * heavies + ((scratch,) * left if as_scratches else (WOUNDS.row_for(left),)),
    )


@dataclass(frozen=True)
class Bleeding:
    health: int
    #: Health lost each turn.
    rate: int

    @property
    def turns_left(self) -> int | None:
        """After how many of the victim's own turns health reaches 0; None if nothing bleeds."""
        return -(-self.health // self.rate) if self.rate else None
