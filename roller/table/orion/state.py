"""Orion's fighters and scene."""

from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from roller.orion.health import Health
from roller.orion.initiative import Contender
from roller.orion.load import Load, capacity
from roller.table import state
from roller.table.state import Count
from roller.table.step import Step as AnyStep

#: What the game master may decide becomes of a fighter at 0 health.
FATES = ("barely-moving", "unconscious", "dead")


@dataclass(frozen=True)
class Wound:
    """With its own numbers, which treatment changes and a correction to the rules does not."""

    kind: Literal["scratch", "light", "medium", "heavy"]
    penalty: int
    bleeding: Count


@dataclass(frozen=True, kw_only=True)
class Fighter(state.Fighter):
    endurance: Count = 5
    strength: Count = 5
    agility: Count = 5
    perception: Count = 5
    traits: Count = 0
    kg: float = 0
    #: 0 while it follows from strength.
    capacity: float = 0
    medicine: Count = 0
    self_help: bool = False
    #: The usual attack. Each attack starts from the one before.
    modifier: float = 0
    damage: Count = 0
    automatic: bool = False

    health: Count = 0
    wounds: tuple[Wound, ...] = ()
    #: "fading" is at 0 health, while help is still possible.
    status: Literal["up", "fading", "barely-moving", "unconscious", "dead"] = "up"
    #: The round whose turn is the last for that help, and the last round that bleeding was paid in.
    help_until: Count = 0
    bled_in: Count = 0

    last_target: Count = 0
    last_against: str = ""
    last_threat: str = ""
    last_difficulty: float = 0

    @property
    def full_health(self) -> int:
        return Health(self.endurance, self.traits).total

    @property
    def bleeding(self) -> int:
        return sum(wound.bleeding for wound in self.wounds)

    @property
    def load(self) -> Load:
        return Load(Fraction(str(self.kg)), Fraction(str(self.capacity)) or capacity(self.strength))

    @property
    def contender(self) -> Contender:
        return Contender(self.name, self.perception, self.agility)

    @property
    def takes_turns(self) -> bool:
        """One who is out still has a turn for as long as there is blood to lose."""
        bleeds = self.status != "dead" and self.health > 0 and self.bleeding > 0
        return self.status not in FATES or bleeds


@dataclass(frozen=True, kw_only=True)
class Prompt(state.Prompt):
    command: Literal["dodge", "resist", "tie", "hit", "fate"]
    #: Of the attack that waits.
    total: float = 0
    damage: Count = 0
    automatic: bool = False
    threat: str = ""


@dataclass(frozen=True, kw_only=True)
class Scene(state.Scene):
    prompts: tuple[Prompt, ...] = ()
    #: Settled once, when the fight starts. Empty between fights.
    order: tuple[Count, ...] = ()
    turn: Count = 0

    def is_sound(self, fighters: Collection[int]) -> bool:
        everyone = sorted(self.order) == (sorted(fighters) if self.round else [])
        someone = self.turn in self.order if self.round else not self.turn
        return (
            everyone
            and someone
            and all(p.fighter and (p.other or p.command == "fate") for p in self.prompts)
        )


Step = AnyStep[Fighter, Scene]
