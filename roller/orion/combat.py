"""Dodging, attacking, and sharing out automatic fire."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import floor

from roller.dice.sources import Dice, Roll
from roller.errors import InputError
from roller.orion.health import Hit, hit
from roller.orion.rules import RULES, Threat
from roller.rules.modifiers import Modifier, Modifiers, Number, given, total
from roller.rules.switches import Switches


@dataclass(frozen=True)
class Effort:
    roll: Roll
    modifiers: Modifiers

    @property
    def total(self) -> Number:
        return self.roll.total + total(self.modifiers)


@dataclass(frozen=True)
class Dodge:
    threat: Threat
    attack: Number
    #: None against what cannot be dodged.
    effort: Effort | None

    @property
    def outcome(self) -> str:
        return "dodged" if self.effort and self.effort.total > self.attack else "hit"


def dodge(
    dice: Dice,
    agility: int,
    attack: Number,
    threat: Threat,
    modifiers: Modifiers,
    switches: Switches,
) -> Dodge:
    if threat.bonus is None:
        return Dodge(threat, attack, None)
    share = agility * RULES.dodge.agility_share
    nimbleness = Modifier(
        "modifier.agility", share if switches["half_agility"] == "keep" else floor(share)
    )
    added = (nimbleness, *given(threat.bonus, f"threats.{threat.id}"), *modifiers)
    return Dodge(threat, attack, Effort(dice.total(RULES.dodge.dice), added))


def attack_roll(dice: Dice, modifiers: Modifiers) -> Effort:
    return Effort(dice.total(RULES.attack.dice), modifiers)


@dataclass(frozen=True)
class Attack:
    effort: Effort
    #: The opponent's roll, or a difficulty.
    against: Effort | Number

    @property
    def margin(self) -> Number:
        return self.effort.total - (
            self.against.total if isinstance(self.against, Effort) else self.against
        )

    @property
    def outcome(self) -> str:
        return verdict(self.margin)


def verdict(margin: Number) -> str:
    return "win" if margin > 0 else "loss" if margin < 0 else "tie"


def burst(damage: int, shares: Sequence[int], switches: Switches) -> tuple[Hit, ...]:
    if sum(shares) != damage:
        raise InputError("shares-differ", field="shares", shared=sum(shares), damage=damage)
    return tuple(hit(share, switches) for share in shares)
