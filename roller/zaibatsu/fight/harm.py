"""Harm in a fight: when it lands, and the clocks and checks that it starts."""

from dataclasses import replace

from roller.table.fight import Term
from roller.zaibatsu import harm
from roller.zaibatsu.fight import holds, morale, turns
from roller.zaibatsu.fight.state import FLOOR, HARASS, HOLD, Fight, Fighter, Landing, Prompt
from roller.zaibatsu.rules import Effect, Rules

MINUTE = 60


def become(fight: Fight, fighter: Fighter) -> Fight:
    """Every change to a body comes through here, from the dice or by hand."""
    rules, before, now = fight.rules, fight[fighter.id], fight.scene.time
    fighter, collapses = harm.overcome(rules, before, fighter)
    fight = fight.put(_clocked(rules, before, fighter, now))
    for collapse in collapses:
        fight = fight.note(collapse, fighter.id)
    died = fighter.life == "dead" and before.life != "dead"
    if died and fighter.secret and fight.scene.round:
        return fight.ask(Prompt(command="morale", death=fighter.id, group=morale.group_of(fighter)))
    return fight


def _clocked(rules: Rules, before: Fighter, fighter: Fighter, now: int) -> Fighter:
    """A clock runs while its cause lasts, and starts again when the cause changes."""
    check_at, wakes_at = fighter.check_at, fighter.wakes_at
    cause_changed = (before.life, before.aided) != (fighter.life, fighter.aided)
    if check_at is None or cause_changed or not harm.timed_cause(fighter):
        check_at = next_check(rules, fighter, now)
    if not fighter.unconscious or fighter.life == "dead":
        wakes_at = None
    elif wakes_at is None or before.stuns < rules.stuns.knockout <= fighter.stuns:
        wakes_at = now + rules.stuns.wake_minutes * MINUTE
    if (check_at, wakes_at) == (fighter.check_at, fighter.wakes_at):
        return fighter
    return replace(fighter, check_at=check_at, wakes_at=wakes_at)


def next_check(rules: Rules, fighter: Fighter, now: int) -> int | None:
    minutes = harm.minutes_between_checks(rules, fighter)
    return None if minutes is None else now + minutes * MINUTE


def rewind(fight: Fight, who: int) -> Fight:
    """After a timed check, made or waived."""
    return fight.change(who, check_at=next_check(fight.rules, fight[who], fight.scene.time))


def wake(fight: Fight, who: int) -> Fight:
    return become(fight.note("wakes", who), harm.woken(fight.rules, fight[who]))


def deliver(fight: Fight, landing: Landing) -> Fight:
    """In a fight an effect waits for the end of its phase; outside one it lands at once."""
    fight = fight.set(landings=(*fight.scene.landings, landing))
    return fight if fight.scene.round else land(fight)


def land(fight: Fight) -> Fight:
    """All that happens in a phase is simultaneous, so a throw also ends a hold taken in it."""
    landings, at_the_start = fight.scene.landings, fight
    fight = fight.set(landings=())
    for landing in sorted(landings, key=lambda one: one.what == FLOOR):
        who, what = landing.target, fight.rules.current_id("effects", landing.what)
        if what == HARASS:
            fight = holds.harass(fight, who, landing.by)
        elif what == HOLD:
            fight = holds.take(fight, who, landing.by)
        elif what == FLOOR:
            fight = _floored(fight, who)
        elif fight[who].life == "dead" or what not in fight.rules.effects.ids:
            fight = fight.note("comes-to-nothing", who, effect=Term(f"effects.{what}"))
        elif at_the_start[who].life != "dying":
            fight = suffer(fight, who, fight.rules.effects[what])
        elif not fight.awaits("finish", who):
            fight = fight.ask(Prompt(command="finish", fighter=who))
    return fight


def suffer(fight: Fight, who: int, effect: Effect) -> Fight:
    fight = fight.note("suffers", who, effect=Term(f"effects.{effect.id}"))
    fight = become(fight, harm.struck(fight.rules, fight[who], effect))
    if not effect.wounds:
        return fight
    return fight.ask(
        Prompt(command="will", fighter=who, cause="fresh-wound", since=fight.scene.time)
    )


def _floored(fight: Fight, who: int) -> Fight:
    if fight[who].life == "dead":
        return fight
    fight = turns.occupy(fight, who, 1 + fight.rules.delays.get_up, "floored")
    return holds.end_all(turns.lose_aim(fight.note("floored", who), who), who)


def after_will(fight: Fight, prompt: Prompt, *, passed: bool) -> Fight:
    who, cause, rules = prompt.fighter, prompt.cause, fight.rules
    if cause in ("old-wound", "dying"):
        fight = rewind(fight, who)
    if passed or cause == "other":
        return fight
    if cause == "fresh-wound":
        fight = turns.occupy(fight, who, 1 + rules.wound.rounds_lost, "pain", prompt.since)
        return fight.note("loses-rounds", who, rounds=rules.wound.rounds_lost)
    what = {"old-wound": "worsens", "dying": "dies", "choke": "passes-out"}[cause]
    return become(fight.note(what, who), harm.after_failed_will(fight[who], cause))
