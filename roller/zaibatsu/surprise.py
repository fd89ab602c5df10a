"""A chance meeting: who learns of the other side first."""

from dataclasses import dataclass

from roller.dice.sources import Dice, Roll
from roller.zaibatsu.rules import RULES


@dataclass(frozen=True)
class Meeting:
    roll: Roll
    outcome: str


def meeting(dice: Dice) -> Meeting:
    roll = dice.total(RULES.meeting.dice)
    return Meeting(roll, RULES.meetings.row_for(roll.total).id)
