"""A chance meeting: who learns of the other side first."""

from dataclasses import dataclass

from roller.dice.sources import Dice, Roll
from roller.zaibatsu.rules import Rules


@dataclass(frozen=True)
class Meeting:
    roll: Roll
    outcome: str


def meeting(rules: Rules, dice: Dice) -> Meeting:
    roll = dice.total(rules.meeting.dice)
    return Meeting(roll, rules.meetings.row_for(roll.total).id)
