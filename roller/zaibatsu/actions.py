"""Zaibatsu's rules as actions of the API: how each reads its arguments."""

from collections.abc import Callable
from functools import partial
from typing import Any

from roller.dice.sources import Dice
from roller.rules.action import Action, Rule
from roller.rules.arguments import Arguments
from roller.rules.modifiers import given
from roller.rules.switches import Switches
from roller.zaibatsu import reports
from roller.zaibatsu.attacks import Attack, with_damage
from roller.zaibatsu.checks import Attempt, Check, check, luck
from roller.zaibatsu.damage import CONDITIONS, SHOT_CONDITIONS, Damage, damage, penalties
from roller.zaibatsu.group import ROLLED_BY, GroupCheck, group_check
from roller.zaibatsu.melee import OPENINGS, melee_modifiers, strike_at, struggle
from roller.zaibatsu.morale import Morale, morale
from roller.zaibatsu.opposed import opposed
from roller.zaibatsu.rules import RULES
from roller.zaibatsu.shooting import shoot, shot_modifiers
from roller.zaibatsu.surprise import meeting
from roller.zaibatsu.will import CAUSES, WillCheck, will_check


def _attempt(args: Arguments) -> Attempt:
    return Attempt(args.flag("skill"), args.flag("advantage"), given(args.integer("modifier", 0)))


def _check(args: Arguments, _: Switches) -> Rule[Check]:
    attempt = _attempt(args).plus(penalties(args.choices("conditions", CONDITIONS)))
    return partial(check, attempt=attempt)


def _will(args: Arguments, switches: Switches) -> Rule[WillCheck]:
    attempt, cause = _attempt(args), args.choice("cause", CAUSES, "other")
    conditions = args.choices("conditions", CONDITIONS)
    return lambda dice: will_check(dice, attempt, cause, conditions, switches)


def _contest(
    rule: Callable[[Dice, Attempt, Attempt], Any], args: Arguments, _: Switches
) -> Rule[Any]:
    own, opponent = (
        Attempt(args.flag(f"{side}skill"), modifiers=given(args.integer(f"{side}modifier", 0)))
        for side in ("", "opponent_")
    )
    return lambda dice: rule(dice, own, opponent)


def _group(args: Arguments, _: Switches) -> Rule[GroupCheck]:
    members = args.each("members", _attempt)
    return partial(
        group_check, members=members, rolled_by=args.choice("rolled_by", ROLLED_BY, "likeliest")
    )


def _shot(args: Arguments, switches: Switches) -> Rule[Attack]:
    situation = args.choices("situation", RULES.shooting.ids)
    conditions = args.choices("conditions", SHOT_CONDITIONS)
    attempt = _attempt(args).plus(shot_modifiers(situation, conditions, switches))
    weapon = args.notation("damage", RULES.pistol.damage)
    return _attack(
        args, partial(shoot, attempt=attempt, weapon=weapon, first_shot=args.flag("first_shot"))
    )


def _melee(args: Arguments, _: Switches) -> Rule[Attack]:
    strike = RULES.strikes[args.choice("strike", RULES.strikes.ids, "bare-hands")]
    openings, conditions = (
        args.choices("situation", OPENINGS),
        args.choices("conditions", CONDITIONS),
    )
    attempt = _attempt(args).plus(melee_modifiers(strike, openings, conditions))
    return _attack(args, partial(strike_at, attempt=attempt, strike=strike))


def _attack(args: Arguments, to_hit: Rule[Attack]) -> Rule[Attack]:
    return to_hit if args.flag("hit_only") else lambda dice: with_damage(dice, to_hit(dice))


def _damage(args: Arguments, _: Switches) -> Rule[Damage]:
    notation = args.notation("notation", RULES.pistol.damage)
    return partial(damage, notation=notation, critical=args.flag("critical"))


def _morale(args: Arguments, _: Switches) -> Rule[Morale]:
    return partial(
        morale,
        troops=RULES.troops[args.choice("troops", RULES.troops.ids, "ordinary")],
        failures=args.integer("failures", 0, low=0),
        modifiers=given(args.integer("modifier", 0)),
    )


ACTIONS: dict[str, Action[Any]] = {
    "check": Action(_check, reports.of_check, reports.VERDICTS),
    "luck": Action(lambda *_: luck, reports.of_luck, reports.VERDICTS),
    "will": Action(_will, reports.of_will, reports.VERDICTS),
    "opposed": Action(partial(_contest, opposed), reports.of_opposed, reports.CONTESTS),
    "group": Action(_group, reports.of_group, reports.VERDICTS),
    "meeting": Action(lambda *_: meeting, reports.of_meeting, reports.MEETINGS),
    "shot": Action(_shot, reports.of_attack, reports.ATTACKS),
    "melee": Action(_melee, reports.of_attack, reports.ATTACKS),
    "hold": Action(partial(_contest, struggle), reports.of_struggle, reports.STRUGGLES),
    "damage": Action(_damage, reports.of_damage, reports.EFFECTS),
    "morale": Action(_morale, reports.of_morale, reports.VERDICTS),
}
