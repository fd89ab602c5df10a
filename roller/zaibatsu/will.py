"""The will checks that wounds, dying and a choke force."""

from collections.abc import Collection
from dataclasses import dataclass

from roller.dice.sources import Dice
from roller.rules.switches import Switches
from roller.zaibatsu.checks import Attempt, Check, check
from roller.zaibatsu.damage import CONDITIONS, penalties

CAUSES = ("other", "fresh-wound", "old-wound", "dying", "choke")


@dataclass(frozen=True)
class WillCheck:
    cause: str
    check: Check

    @property
    def outcome(self) -> str:
        return self.check.outcome


def will_check(
    dice: Dice, attempt: Attempt, cause: str, conditions: Collection[str], switches: Switches
) -> WillCheck:
    """`conditions` are those from before the wound, when the cause is a fresh one."""
    hurts_at_once = switches["wound_will_check"] == "penalised"
    wounded = cause == "old-wound" or (cause == "fresh-wound" and hurts_at_once)
    held = [name for name in CONDITIONS if name in conditions or (name == "wounded" and wounded)]
    return WillCheck(cause, check(dice, attempt.plus(penalties(held))))
