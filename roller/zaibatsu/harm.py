"""What effects do to a body: stuns, wounds, dying and death. It knows no clock and no fight."""

from dataclasses import replace
from typing import Literal, TypeVar

from roller.zaibatsu.character import Body
from roller.zaibatsu.conditions import shaking
from roller.zaibatsu.rules import Effect, Rules

B = TypeVar("B", bound=Body)
#: What a count of stuns or wounds can lead to.
Collapse = Literal["passes-out", "too-many-wounds"]


def struck(rules: Rules, body: B, effect: Effect) -> B:
    """With the effect counted. `overcome` then says what the counts lead to."""
    body = replace(body, stuns=body.stuns + effect.stuns, wounds=body.wounds + effect.wounds)
    pending = shaking(rules, body)
    if effect.next_check and (not pending or effect.next_check < pending.next_check):
        body = replace(body, shaken=True, shaken_by=effect.id)
    if effect.life != "alive":
        body = replace(body, life=effect.life, aided=False)
    return body


def overcome(rules: Rules, before: Body, body: B) -> tuple[B, list[Collapse]]:
    most = rules.stuns.knockout
    collapses: list[Collapse] = []
    if body.stuns > most:
        body = replace(body, stuns=most)
    if body.life == "alive" and body.wounds >= rules.wound.dying_at:
        body = replace(body, life="dying", aided=False)
        collapses.append("too-many-wounds")
    if body.life != "dead" and body.stuns == most and (before.stuns < most or not body.unconscious):
        body = replace(body, unconscious=True, knockouts=body.knockouts + 1)
        collapses.append("passes-out")
    return body, collapses


def woken(rules: Rules, body: B) -> B:
    """The knocked out keep some stuns. The choked wake as they were."""
    if body.stuns < rules.stuns.knockout:
        return replace(body, unconscious=False)
    return replace(body, unconscious=False, stuns=stuns_on_waking(rules, max(body.knockouts, 1)))


def stuns_on_waking(rules: Rules, knockouts_today: int) -> int:
    return min(knockouts_today * rules.stuns.kept_per_knockout, rules.stuns.knockout - 1)


def healed(body: B) -> B:
    return replace(body, wounds=0, life="alive", aided=False)


def recovered(body: B) -> B:
    return replace(checked(body), stuns=0)


def checked(body: B) -> B:
    """Any check spends the penalty that was waiting for it."""
    return replace(body, shaken=False, shaken_by="") if body.shaken else body


def after_failed_will(body: B, cause: str) -> B:
    """A fresh wound's check costs rounds, which are the fight's to count."""
    if cause == "old-wound":
        return replace(body, wounds=body.wounds + 1)
    if cause == "dying":
        return replace(body, life="dead")
    return replace(body, unconscious=True) if cause == "choke" else body


def minutes_between_checks(rules: Rules, body: Body) -> int | None:
    if body.life == "dying":
        return rules.dying.aided_check_minutes if body.aided else rules.dying.check_minutes
    return rules.wound.check_minutes if body.life == "alive" and body.wounds else None


def timed_cause(body: Body) -> Literal["dying", "old-wound"] | None:
    """Why a will check comes round by the clock, if one does."""
    if body.life == "dying":
        return "dying"
    return "old-wound" if body.life == "alive" and body.wounds else None
