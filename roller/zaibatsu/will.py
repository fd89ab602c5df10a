"""The will checks that wounds, dying and a choke force."""

from collections.abc import Collection
from dataclasses import dataclass

from roller.dice.sources import Dice
from roller.zaibatsu import conditions
from roller.zaibatsu.checks import Attempt, Check, check
from roller.zaibatsu.rules import Rules

CAUSES = ("other", "fresh-wound", "old-wound", "dying", "choke")


@dataclass(frozen=True)
class WillCheck:
    cause: str
    check: Check

    @property
    def outcome(self) -> str:
        return self.check.outcome


def will_check(
    rules: Rules, dice: Dice, attempt: Attempt, cause: str, before: Collection[str]
) -> WillCheck:
    """`before` are the conditions, without the wound itself when the cause is a fresh one."""
    hurts_at_once = rules.switches["wound_will_check"] == "penalised"
    present = set(before)
    if cause == "old-wound" or (cause == "fresh-wound" and hurts_at_once):
        present.add(conditions.WOUNDED)
    burdens = [name for name in conditions.on_checks(rules) if name in present]
    return WillCheck(cause, check(rules, dice, attempt.plus(conditions.penalties(rules, burdens))))
