"""The shape of Orion's rules.toml, and the book itself as `RULES`.

No rule reads `RULES`: each takes its ruleset as an argument.
"""

from dataclasses import dataclass

from roller.dice.notation import Notation
from roller.errors import InputError
from roller.orion.character import Character
from roller.rules.codec import Count, MisfitError, Positive
from roller.rules.ruleset import Band, Bands, Entry, Row, Rows, Ruleset, Share, load


@dataclass(frozen=True, kw_only=True)
class Attributes(Entry):
    min: Positive
    max: Positive


@dataclass(frozen=True, kw_only=True)
class HealthRules(Entry):
    per_endurance: Positive
    most_from_traits: Count


@dataclass(frozen=True, kw_only=True)
class Wound(Band):
    min: int
    max: int
    penalty: int = 0
    bleeding: Count = 0
    beyond_self_help: bool = False


@dataclass(frozen=True, kw_only=True)
class Treatment(Row):
    medicine: Count
    kit: str


@dataclass(frozen=True, kw_only=True)
class Technology(Entry):
    year: int


@dataclass(frozen=True, kw_only=True)
class Capacity(Entry):
    strength: Positive
    kg: Positive


@dataclass(frozen=True, kw_only=True)
class LoadStep(Row):
    share: Share
    inclusive: bool
    penalty: int


@dataclass(frozen=True, kw_only=True)
class Overload(Entry):
    kg: Positive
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
    agility_share: Share


@dataclass(frozen=True, kw_only=True)
class Threat(Row):
    bonus: int | None = None


@dataclass(frozen=True, kw_only=True)
class Rules(Ruleset):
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

    CHARACTER = Character

    def __post_init__(self) -> None:
        if self.wounds.first.min != 0 or self.wounds.first is self.wounds.last:
            raise MisfitError("wounds", cause=InputError("not-covered"))
        if self.attributes.min > self.attributes.max:
            raise MisfitError("attributes", cause=InputError("backwards-row", row="attributes"))
        if self.tie_break.dice.lowest == self.tie_break.dice.highest:
            raise MisfitError("tie_break", "dice", cause=InputError("always-the-same"))
        for treatment in self.treatments:
            if treatment.kit not in self.kits.ids:
                raise MisfitError("treatments", treatment.id, "kit")

    @property
    def lightest_wound(self) -> Wound:
        """The first row is a miss."""
        return self.wounds.after(self.wounds.first)

    def stand_ins(self) -> dict[str, str]:
        return {
            key: stand_in
            for name in self.wounds.ids
            for key, stand_in in (
                (f"fields.{name}", f"wounds.{name}"),
                (f"lines.wounded.{name}", "lines.wounded.other"),
            )
        }


RULES = load("orion", Rules)
