"""Fights, rounds, phases and game time. Time never passes a check that is due."""

from roller.errors import InputError
from roller.table.state import SIDES
from roller.table.step import Term
from roller.table.zaibatsu.harm import MINUTE, land_all, occupy, wake
from roller.table.zaibatsu.state import Prompt, Step
from roller.zaibatsu.rules import RULES

PHASES = RULES.phases.ids
SPANS = {"round": RULES.round.seconds, "minute": MINUTE, "half-hour": 30 * MINUTE, "next-check": 0}


def reading(time: int) -> str:
    return f"{time // 3600}:{time // MINUTE % 60:02}:{time % MINUTE:02}"


def start_fight(step: Step) -> None:
    surprised = step.form.one("surprised", step.form.labels("surprised", ("nobody", *SIDES)))
    if step.scene.round:
        raise InputError("in-a-fight")
    begin(step)
    if surprised != "nobody":
        step.say("surprised", who=Term(f"surprised.{surprised}"))
    for fighter in list(step.fighters.values()):
        if fighter.side == surprised:
            occupy(step, fighter, RULES.delays.surprise, "surprised")


def begin(step: Step) -> None:
    step.set(fight=step.scene.fight + 1, round=1, phase=PHASES[0], morale_failures=0)
    step.say("fight-starts")
    for fighter in list(step.fighters.values()):
        if fighter.fired:
            step.change(fighter, fired=False)


def enter_phase(step: Step, phase: str) -> None:
    """Moves on to an attack's phase, starting a fight if there is none."""
    if not step.scene.round:
        begin(step)
    if PHASES.index(phase) > PHASES.index(step.scene.phase):
        if step.scene.landings or step.scene.prompts:
            raise InputError("end-phase-first", phase=step.words(f"phases.{step.scene.phase}"))
        step.set(phase=phase)


def end_phase(step: Step) -> None:
    _close_phase(step)
    if step.scene.phase == PHASES[-1] and not step.scene.prompts:
        _next_round(step)
    else:
        _next_phase(step)


def end_round(step: Step) -> None:
    """Stops after the present phase if that leaves a roll to be made in this round."""
    _close_phase(step)
    if step.scene.prompts:
        _next_phase(step)
    else:
        _next_round(step)


def end_fight(step: Step) -> None:
    _close_phase(step)
    step.drop(lambda prompt: prompt.command == "morale")
    step.set(round=0, phase=PHASES[0])
    step.say("fight-ends")
    for fighter in list(step.fighters.values()):
        if fighter.aimed or fighter.harassed or fighter.held_by or fighter.busy_until:
            step.change(fighter, aimed=False, harassed=False, held_by=0, busy_until=0)
    _pass_time(step, step.scene.time + RULES.round.seconds)


def wait(step: Step) -> None:
    span = step.form.one("span", step.form.labels("spans", SPANS))
    _refuse_while_prompted(step)
    if step.scene.round:
        raise InputError("in-a-fight")
    fighters, now = step.fighters.values(), step.scene.time
    checks = [one.check_at for one in fighters if one.check_at is not None]
    coming = checks or [one.wakes_at for one in fighters if one.wakes_at is not None]
    if not SPANS[span] and not coming:
        raise InputError("nothing-due")
    goal = now + SPANS[span] if SPANS[span] else min(coming)
    until = max(now, min([goal, *checks]))
    step.say("stops-early" if until < goal else "time-passes", time=reading(until))
    _pass_time(step, until)


def new_day(step: Step) -> None:
    step.set(day=step.scene.day + 1)
    step.say("new-day", day=step.scene.day)
    for fighter in list(step.fighters.values()):
        if fighter.knockouts:
            step.change(fighter, knockouts=0)


def _refuse_while_prompted(step: Step) -> None:
    if step.scene.prompts:
        raise InputError("prompts-first")


def _close_phase(step: Step) -> None:
    _refuse_while_prompted(step)
    if not step.scene.round:
        raise InputError("no-fight")
    step.say("phase-ends", phase=Term(f"phases.{step.scene.phase}"))
    land_all(step)


def _next_phase(step: Step) -> None:
    """The last phase stays open, so that its rolls are made in the round that they belong to."""
    step.set(phase=PHASES[min(PHASES.index(step.scene.phase) + 1, len(PHASES) - 1)])


def _next_round(step: Step) -> None:
    step.set(round=step.scene.round + 1, phase=PHASES[0])
    step.say("round-starts", round=step.scene.round)
    _pass_time(step, step.scene.time + RULES.round.seconds)
    for fighter in step.fighters.values():
        if fighter.held_by in step.fighters:
            step.ask(Prompt(command="struggle", fighter=fighter.id, other=fighter.held_by))


def _pass_time(step: Step, until: int) -> None:
    step.set(time=until)
    for fighter in list(step.fighters.values()):
        if fighter.wakes_at is not None and fighter.wakes_at <= until:
            wake(step, fighter)
        if fighter.check_at is not None and fighter.check_at <= until:
            dying = fighter.life == "dying"
            step.ask(
                Prompt(command="will", fighter=fighter.id, cause="dying" if dying else "old-wound")
            )
