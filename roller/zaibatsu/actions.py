"""Zaibatsu's rules as actions of the API: each one's form, its report, and its outcomes."""

from functools import partial
from typing import Any

from roller.rules.action import Action
from roller.zaibatsu import forms, reports
from roller.zaibatsu.checks import luck
from roller.zaibatsu.surprise import meeting

#: A widget rolls to hit, and then offers the damage.
_TO_HIT = {"hit_only": True}

ACTIONS: dict[str, Action[Any]] = {
    "check": Action(forms.check, reports.of_check, reports.verdicts),
    "luck": Action(lambda query: partial(luck, query.rules), reports.of_luck, reports.verdicts),
    "will": Action(forms.will, reports.of_will, reports.verdicts, example={"cause": "old-wound"}),
    "opposed": Action(forms.contest, reports.of_opposed, reports.contests),
    "group": Action(forms.group, reports.of_group, reports.verdicts),
    "meeting": Action(
        lambda query: partial(meeting, query.rules), reports.of_meeting, reports.meetings
    ),
    "shot": Action(forms.shot, reports.of_attack, reports.attacks, example=_TO_HIT),
    "melee": Action(forms.strike, reports.of_attack, reports.attacks, example=_TO_HIT),
    "hold": Action(forms.hold, reports.of_struggle, reports.struggles),
    "damage": Action(forms.damage, reports.of_damage, reports.effects),
    "morale": Action(forms.morale, reports.of_morale, reports.verdicts),
}
