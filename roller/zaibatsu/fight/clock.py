"""Game time. It never passes a check that is due."""

from dataclasses import replace

from roller.table import conditions
from roller.zaibatsu import harm as bodies
from roller.zaibatsu.fight import harm
from roller.zaibatsu.fight.harm import MINUTE
from roller.zaibatsu.fight.state import Fight, Prompt

HOUR = 60 * MINUTE
DAY = 24 * HOUR


def reading(since_morning: int) -> str:
    minutes, seconds = divmod(max(0, since_morning), MINUTE)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"


def now(fight: Fight) -> str:
    return reading(fight.scene.time - fight.scene.day_began)


def advance(fight: Fight, until: int) -> Fight:
    """Those whose time comes on the way wake up, in the order that it comes."""
    sleepers = [(one.wakes_at, one.id) for one in fight if one.wakes_at is not None]
    for moment, who in sorted(sleepers):
        if moment <= until:
            fight = harm.wake(fight, who)
    seconds = fight.rules.round.seconds
    return conditions.elapse(fight, until // seconds - fight.scene.time // seconds).set(time=until)


def next_stop(fight: Fight, goal: int) -> int:
    checks = [one.check_at for one in fight if one.check_at is not None]
    return max(fight.scene.time, min([goal, *checks]))


def wait(fight: Fight, goal: int) -> Fight:
    fight = advance(fight, next_stop(fight, goal))
    return fight.note("stops-early" if fight.scene.time < goal else "time-passes", time=now(fight))


def with_due_checks(fight: Fight) -> Fight:
    asked = {(one.fighter, one.cause) for one in fight.scene.prompts}
    for one in fight:
        has_come = one.check_at is not None and one.check_at <= fight.scene.time
        if has_come and (cause := bodies.timed_cause(one)) and (one.id, cause) not in asked:
            fight = fight.ask(Prompt(command="will", fighter=one.id, cause=cause))
    return fight


def next_morning(fight: Fight) -> int:
    scene = fight.scene
    return scene.dawn or scene.time + DAY - (scene.time - scene.day_began) % DAY


def cared_for(fight: Fight, who: int, dawn: int) -> Fight:
    """Nothing is rolled for this one until the new day, and nothing is healed."""
    fighter = replace(fight[who], aided=fight[who].life == "dying")
    fighter = replace(fighter, check_at=harm.next_check(fight.rules, fighter, dawn))
    return fight.put(fighter).note("cared-for", who)


def toward_dawn(fight: Fight, dawn: int) -> Fight:
    """On to the next check before the new day, or to the day itself."""
    if next_stop(fight, dawn) < dawn:
        return with_due_checks(wait(fight, dawn))
    fight = advance(fight, max(dawn, fight.scene.time))
    for one in fight:
        if one.wakes_at is not None:
            fight = harm.wake(fight, one.id)
        fight = fight.change(one.id, knockouts=0)
    fight = fight.set(day=fight.scene.day + 1, day_began=fight.scene.time, dawn=None)
    return with_due_checks(fight.note("new-day", day=fight.scene.day))
