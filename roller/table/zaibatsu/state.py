"""Zaibatsu's fighters and scene. Every moment is in seconds of game time."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from roller.table import state
from roller.table.state import Count
from roller.table.step import Step as AnyStep

Busy = Literal[
    "surprised", "drawing", "aiming", "reloading", "clearing", "pain", "floored", "freed", "other"
]


@dataclass(frozen=True, kw_only=True)
class Fighter(state.Fighter):
    shoots: bool = False
    fights: bool = False
    willed: bool = False
    iaido: bool = False
    troops: Literal["professional", "ordinary", "green"] = "ordinary"
    #: Its damage; blank without one.
    firearm: str = ""
    blade: Literal["none", "improvised", "lethal"] = "none"

    in_hand: Literal["none", "firearm", "blade"] = "none"
    gun: Literal["ready", "empty", "jammed"] = "ready"
    #: Since the fight began, or since reloading.
    fired: bool = False
    aimed: bool = False
    harassed: bool = False
    held_by: Count = 0
    #: The moment from which the fighter can act again.
    busy_until: Count = 0
    busy_with: Busy = "other"

    stuns: Count = 0
    knockouts: Count = 0
    unconscious: bool = False
    wakes_at: Count | None = None
    #: A heavy blow's penalty is waiting for the next check.
    shaken: bool = False
    wounds: Count = 0
    life: Literal["alive", "dying", "dead"] = "alive"
    aided: bool = False
    check_at: Count | None = None

    #: The last attack, which the next one starts from.
    last_target: Count = 0
    last_strike: str = ""
    last_situation: tuple[str, ...] = ()

    @property
    def standing(self) -> bool:
        return self.life == "alive" and not self.unconscious

    @property
    def conditions(self) -> list[str]:
        return ["wounded"] * (self.wounds > 0) + ["heavy-blow"] * self.shaken


@dataclass(frozen=True, kw_only=True)
class Prompt(state.Prompt):
    command: Literal["damage", "will", "morale", "struggle", "finish"]
    notation: str = ""
    critical: bool = False
    cause: Literal["other", "fresh-wound", "old-wound", "dying", "choke"] = "other"


@dataclass(frozen=True)
class Landing:
    """What a hit will do when its phase ends."""

    target: Count
    what: Literal[
        "none", "blow", "heavy-blow", "wound", "dying", "death", "harass", "hold", "floor"
    ]
    by: Count = 0


@dataclass(frozen=True, kw_only=True)
class Scene(state.Scene):
    prompts: tuple[Prompt, ...] = ()
    time: Count = 0
    day: Count = 1
    phase: Literal["melee", "ranged", "movement"] = "melee"
    landings: tuple[Landing, ...] = ()
    morale_failures: Count = 0

    def mentions(self) -> set[int]:
        return super().mentions() | {landing.target for landing in self.landings}

    def is_sound(self, fighters: Collection[int]) -> bool:
        return all(
            (prompt.fighter or prompt.command == "morale")
            and (prompt.other or prompt.command != "struggle")
            for prompt in self.prompts
        )


Step = AnyStep[Fighter, Scene]
