"""The checks that a fight calls for: any skill, will, morale, and the struggle in a hold."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from roller.dice.sources import Dice, RandomDice
from roller.rules.modifiers import given
from roller.rules.working import arithmetic
from roller.table.step import Term
from roller.table.zaibatsu import harm
from roller.table.zaibatsu.state import Fighter, Prompt, Step
from roller.zaibatsu import checks, melee
from roller.zaibatsu import morale as morale_rule
from roller.zaibatsu.checks import Attempt, Check
from roller.zaibatsu.damage import penalties
from roller.zaibatsu.rules import RULES
from roller.zaibatsu.will import will_check

R = TypeVar("R")


def read_attempt(step: Step, *, skilled: bool) -> Attempt:
    form = step.form
    return Attempt(
        form.flag("skill", skilled), form.flag("advantage"), given(form.integer("modifier", 0))
    )


def roll_check(step: Step, rule: Callable[[Dice], R], check_of: Callable[[R], Check]) -> R:
    sample = check_of(rule(RandomDice()))  # Only for what no die changes.
    need = step.words("check.need", target=sample.target)
    return step.roll(rule, need, sample.modifiers, lambda dice: check_of(rule(dice)).passed)


def show_working(step: Step, check: Check, *, secret: bool) -> None:
    working = arithmetic(check.roll, check.modifiers)
    step.say(
        "working.check", secret=secret, modifiers=check.modifiers, target=check.target, sum=working
    )


def _tell(step: Step, fighter: Fighter, title: str, check: Check) -> None:
    step.change(fighter, shaken=False)
    step.say(
        "checks",
        name=fighter.name,
        what=Term(f"titles.{title}"),
        outcome=Term(f"verdicts.{check.outcome}"),
    )
    show_working(step, check, secret=fighter.secret)


def check(step: Step) -> None:
    fighter = step.actor()
    attempt = read_attempt(step, skilled=False).plus(penalties(fighter.conditions))
    _tell(
        step,
        fighter,
        "check",
        roll_check(step, partial(checks.check, attempt=attempt), lambda c: c),
    )


def will(step: Step) -> None:
    prompt = step.take("will", step.scene.prompts)
    fighter, cause = step.fighters[prompt.fighter], prompt.cause
    step.subject = f"{fighter.name} · {step.words(f'causes.{cause}')}"
    attempt = read_attempt(step, skilled=fighter.willed)
    before = [name for name in fighter.conditions if (name, cause) != ("wounded", "fresh-wound")]
    made = roll_check(
        step,
        lambda dice: will_check(dice, attempt, cause, before, step.switches).check,
        lambda c: c,
    )
    _tell(step, fighter, "will", made)
    if cause in ("old-wound", "dying"):
        harm.wind_clock(step, fighter)
    if made.passed:
        return
    if cause == "fresh-wound":
        harm.occupy(step, fighter, 1 + RULES.wound.rounds_lost if step.scene.round else 0, "pain")
        step.say("loses-rounds", name=fighter.name, rounds=RULES.wound.rounds_lost)
    elif cause == "old-wound":
        step.say("worsens", name=fighter.name)
        harm.wound(step, fighter)
    elif cause == "dying":
        step.say("dies", name=fighter.name)
        harm.die(step, fighter)
    elif cause == "choke":
        harm.pass_out(step, fighter)


def morale(step: Step) -> None:
    if step.form.args.has("prompt"):
        step.take("morale", step.scene.prompts)
    group: list[str] = [
        one.troops for one in step.fighters.values() if one.side == "referee" and one.standing
    ]
    usual = max(RULES.troops.ids, key=group.count) if group else "ordinary"
    troops = RULES.troops[
        step.form.one("troops", step.form.labels("troops", RULES.troops.ids), usual)
    ]
    modifiers = given(step.form.integer("modifier", 0))
    rule = partial(
        morale_rule.morale, troops=troops, failures=step.scene.morale_failures, modifiers=modifiers
    )
    result = roll_check(step, rule, lambda one: one.check)
    step.set(morale_failures=result.failures)
    after = Term(f"morale.{'passed' if result.check.passed else result.stance}")
    step.say("morale", outcome=Term(f"verdicts.{result.outcome}"), after=after)
    show_working(step, result.check, secret=True)


def struggle(step: Step) -> None:
    prompt, form = step.take("struggle", step.scene.prompts), step.form
    holder, target = step.fighters[prompt.other], step.fighters[prompt.fighter]
    own, other = (
        Attempt(
            form.flag(f"{side}skill", one.fights),
            modifiers=penalties(one.conditions) + given(form.integer(f"{side}modifier", 0)),
        )
        for side, one in (("", holder), ("opponent_", target))
    )
    rule = partial(melee.struggle, holder=own, target=other)
    result = step.roll(
        rule, step.words("opposed.need"), succeeds=lambda dice: rule(dice).outcome == "choke"
    )
    step.say(
        "struggles",
        name=holder.name,
        target=target.name,
        outcome=Term(f"struggles.{result.outcome}"),
    )
    for fighter, side in ((holder, result.contest.own), (target, result.contest.opponent)):
        step.change(fighter, shaken=False)
        working = arithmetic(side.roll, side.modifiers)
        step.say(
            "working.side",
            secret=fighter.secret,
            modifiers=side.modifiers,
            name=fighter.name,
            sum=working,
        )
    if result.outcome == "choke":
        step.ask(Prompt(command="will", fighter=target.id, other=holder.id, cause="choke"))
    elif result.outcome == "free":
        harm.occupy(step, step.change(target, held_by=0), 1, "freed")
