"""The shape of Orion's rules.toml, and its contents as `RULES`."""

from dataclasses import dataclass
from fractions import Fraction

from roller.dice.notation import Notation
from roller.rules.ruleset import Band, Bands, Entry, Row, Rows, load


@dataclass(frozen=True, kw_only=True)
class Attributes(Entry):
    min: int
    max: int


@dataclass(frozen=True, kw_only=True)
class HealthRules(Entry):
    per_endurance: int
    most_from_traits: int


@dataclass(frozen=True, kw_only=True)
class Wound(Band):
    min: int
    max: int
    penalty: int = 0
    bleeding: int = 0
    beyond_self_help: bool = False


@dataclass(frozen=True, kw_only=True)
class Treatment(Row):
    medicine: int
    kit: str


@dataclass(frozen=True, kw_only=True)
class Technology(Entry):
    year: int


@dataclass(frozen=True, kw_only=True)
class Capacity(Entry):
    strength: int
    kg: int


@dataclass(frozen=True, kw_only=True)
class LoadStep(Row):
    share: Fraction
    inclusive: bool
    penalty: int


@dataclass(frozen=True, kw_only=True)
class Overload(Entry):
    kg: int
    penalty: int


@dataclass(frozen=True, kw_only=True)
class Distances(Entry):
    count: int


@dataclass(frozen=True, kw_only=True)
class Turn(Entry):
    min_seconds: int
    max_seconds: int


@dataclass(frozen=True, kw_only=True)
class Rolled(Entry):
    dice: Notation


@dataclass(frozen=True, kw_only=True)
class DodgeRules(Rolled):
    agility_share: Fraction


@dataclass(frozen=True, kw_only=True)
class Threat(Row):
    bonus: int | None = None


@dataclass(frozen=True, kw_only=True)
class Rules:
    attributes: Attributes
    health: HealthRules
    wounds: Bands[Wound]
    kits: Rows[Row]
    treatments: Rows[Treatment]
    technology: Technology
    capacity: Capacity
    loads: Rows[LoadStep]
    overload: Overload
    distances: Distances
    turn: Turn
    tie_break: Rolled
    dodge: DodgeRules
    threats: Rows[Threat]
    attack: Rolled

    def __post_init__(self) -> None:
        if self.wounds.first.min != 0:
            raise ValueError("wounds must start at 0 damage")
        for treatment in self.treatments:
            if treatment.kit not in self.kits.ids:
                raise ValueError(f"'{treatment.id}' needs the unknown kit '{treatment.kit}'")


RULES = load("orion", Rules)
