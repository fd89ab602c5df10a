"""The checks that a fight calls for: any skill, will, morale, and the struggle in a hold."""

from collections import Counter
from collections.abc import Callable
from typing import TypeVar

from roller.dice.sources import Dice, RandomDice
from roller.rules.working import arithmetic
from roller.table.fight import Term
from roller.table.step import Step
from roller.zaibatsu import forms
from roller.zaibatsu import harm as bodies
from roller.zaibatsu.checks import Check
from roller.zaibatsu.fight import harm, turns
from roller.zaibatsu.fight.state import Fight, Fighter, Prompt

T = TypeVar("T")


def query(step: Step, fight: Fight, *parties: Fighter) -> forms.Query:
    """The table knows its fighters' conditions, so the form does not ask for them."""
    step.form.settle("conditions", "opponent_conditions")
    characters = [one.character(fight.rules) for one in parties]
    return forms.Query(step.form, fight.rules, step.words, *characters)


def roll_check(step: Step, rule: Callable[[Dice], T], check_of: Callable[[T], Check]) -> T:
    sample = check_of(rule(RandomDice()))  # Only for what no die changes.
    need = step.words("check.need", target=sample.target)
    return step.roll(rule, need, sample.modifiers, lambda dice: check_of(rule(dice)).passed)


def worked(fight: Fight, check: Check, *of: int) -> Fight:
    """The check is made: it spends the penalty that was waiting for it."""
    for who in of:
        fight = fight.put(bodies.checked(fight[who]))
    working = arithmetic(check.roll, check.modifiers)
    return fight.work("check", of, check.modifiers, target=check.target, sum=working)


def _told(fight: Fight, who: int, title: str, check: Check) -> Fight:
    outcome = Term(f"verdicts.{check.outcome}")
    return worked(fight.note("checks", who, what=title, outcome=outcome), check, who)


def check(step: Step, fight: Fight) -> Fight:
    fighter = step.actor(fight)
    if not fighter.sheet:
        step.form.settle("using")
    made = roll_check(step, forms.check(query(step, fight, fighter)), lambda made: made)
    return _told(fight, fighter.id, Term("titles.check"), made)


def will(step: Step, fight: Fight) -> Fight:
    prompt: Prompt = step.due()
    fighter = fight[prompt.fighter]
    step.subject = f"{fighter.name} · {step.words(f'causes.{prompt.cause}')}"
    step.form.settle(cause=prompt.cause)
    made = roll_check(step, forms.will(query(step, fight, fighter)), lambda made: made.check).check
    fight = _told(fight, fighter.id, Term("titles.will"), made)
    return harm.after_will(fight, prompt, passed=made.passed)


def morale(step: Step, fight: Fight) -> Fight:
    rules, scene = fight.rules, fight.scene
    group = Counter(
        rules.current_id("troops", one.troops)
        for one in fight
        if one.side == "referee" and one.standing
    )
    if any(kind in group for kind in rules.troops.ids):
        step.form.preset(troops=max(rules.troops.ids, key=lambda kind: group[kind]))
    step.form.settle(failures=scene.morale_failures)
    result = roll_check(step, forms.morale(query(step, fight)), lambda made: made.check)
    if step.prompt and not result.check.passed:
        fight = fight.set(morale_lost_to=(*scene.morale_lost_to, step.prompt.death))
    after = Term("morale.passed" if result.check.passed else f"morale.{result.stance}")
    fight = fight.note("morale", outcome=Term(f"verdicts.{result.outcome}"), after=after)
    return worked(fight.set(morale_failures=result.failures), result.check)


def struggle(step: Step, fight: Fight) -> Fight:
    prompt: Prompt = step.due()
    holder, held = fight[prompt.other], fight[prompt.fighter]
    rule = forms.hold(query(step, fight, holder, held))
    need = step.words("opposed.need")
    result = step.roll(rule, need, succeeds=lambda dice: rule(dice).outcome == "choke")
    fight = fight.note("struggles", holder.id, held.id, outcome=Term(f"struggles.{result.outcome}"))
    for one, side in ((holder, result.contest.own), (held, result.contest.opponent)):
        working = arithmetic(side.roll, side.modifiers)
        fight = fight.put(bodies.checked(one))
        fight = fight.work("side", (one.id,), side.modifiers, name=one.name, sum=working)
    if result.outcome == "choke":
        return fight.ask(Prompt(command="will", fighter=held.id, other=holder.id, cause="choke"))
    if result.outcome == "free":
        return turns.occupy(fight.change(held.id, held_by=0), held.id, 1, "freed")
    return fight
