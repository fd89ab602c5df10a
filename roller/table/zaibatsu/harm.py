"""What effects do to a fighter: stuns, wounds, dying and death."""

from roller.table.step import Term
from roller.table.zaibatsu.state import Busy, Fighter, Landing, Prompt, Step
from roller.zaibatsu.damage import stuns_on_waking
from roller.zaibatsu.rules import RULES

MINUTE = 60


def occupy(step: Step, fighter: Fighter, rounds: int, reason: Busy) -> None:
    """Takes up this many rounds, starting with the present one."""
    until = step.scene.time + rounds * RULES.round.seconds
    if until > step.fighters[fighter.id].busy_until:
        step.change(fighter, busy_until=until, busy_with=reason)


def deliver(step: Step, landing: Landing) -> None:
    """In a fight an effect waits for the end of its phase; outside one it lands at once."""
    step.set(landings=(*step.scene.landings, landing))
    if not step.scene.round:
        land_all(step)


def land_all(step: Step) -> None:
    landings = step.scene.landings
    step.set(landings=())
    # Judged before anything lands, as all that happens in a phase is simultaneous.
    was_dying = {one.target for one in landings if step.fighters[one.target].life == "dying"}
    for landing in landings:
        target = step.fighters[landing.target]
        if target.life == "dead":
            continue
        if landing.what not in RULES.effects.ids:
            _hinder(step, target, landing)
        elif target.id not in was_dying:
            _suffer(step, target, landing.what)
        elif not any(p.command == "finish" and p.fighter == target.id for p in step.scene.prompts):
            step.ask(Prompt(command="finish", fighter=target.id))


def _hinder(step: Step, target: Fighter, landing: Landing) -> None:
    holder = step.fighters.get(landing.by)
    if landing.what == "harass":
        step.change(target, harassed=True)
    elif landing.what == "floor":
        occupy(step, target, 1 + RULES.delays.get_up, "floored")
        step.say("floored", name=target.name)
    elif target.standing and holder and holder.standing:
        step.change(target, held_by=holder.id)
        step.say("held", name=target.name)


def _suffer(step: Step, target: Fighter, name: str) -> None:
    effect = RULES.effects[name]
    step.say("suffers", name=target.name, effect=Term(f"effects.{name}"))
    if effect.next_check:
        step.change(target, shaken=True)
    if effect.stuns:
        stun(step, target, target.stuns + effect.stuns)
    if name == "wound":
        wound(step, target)
        if step.fighters[target.id].standing:
            step.ask(Prompt(command="will", fighter=target.id, cause="fresh-wound"))
    elif name == "dying":
        start_dying(step, target)
    elif name == "death":
        die(step, target)


def stun(step: Step, fighter: Fighter, stuns: int) -> None:
    knocked_out = fighter.stuns < RULES.stuns.knockout <= stuns
    step.change(fighter, stuns=min(stuns, RULES.stuns.knockout))
    if knocked_out:
        wakes_at = step.scene.time + RULES.stuns.wake_minutes * MINUTE
        step.change(fighter, knockouts=fighter.knockouts + 1, wakes_at=wakes_at)
        pass_out(step, fighter)


def pass_out(step: Step, fighter: Fighter) -> None:
    step.change(fighter, unconscious=True)
    step.say("passes-out", name=fighter.name)
    let_go(step, fighter)


def wake(step: Step, fighter: Fighter) -> None:
    stunned = fighter.stuns >= RULES.stuns.knockout
    stuns = stuns_on_waking(max(fighter.knockouts, 1)) if stunned else fighter.stuns
    step.change(fighter, unconscious=False, wakes_at=None, stuns=stuns)
    step.say("wakes", name=fighter.name)


def wound(step: Step, fighter: Fighter) -> None:
    fighter = step.change(fighter, wounds=step.fighters[fighter.id].wounds + 1)
    if fighter.life != "alive":
        return
    if fighter.wounds >= RULES.wound.dying_at:
        step.say("too-many-wounds", name=fighter.name)
        start_dying(step, fighter)
    elif fighter.check_at is None:
        wind_clock(step, fighter)


def start_dying(step: Step, fighter: Fighter) -> None:
    wind_clock(step, step.change(fighter, life="dying", aided=False))
    step.drop(lambda prompt: prompt.command == "will" and prompt.fighter == fighter.id)
    let_go(step, fighter)


def die(step: Step, fighter: Fighter) -> None:
    step.change(fighter, life="dead", check_at=None, wakes_at=None)
    step.drop(lambda prompt: prompt.command != "damage" and prompt.fighter == fighter.id)
    let_go(step, fighter)
    if not any(one.side == "referee" and one.standing for one in step.fighters.values()):
        step.drop(lambda prompt: prompt.command == "morale")
    elif step.scene.round and fighter.side == "referee":
        step.ask(Prompt(command="morale"))


def wind_clock(step: Step, fighter: Fighter) -> None:
    """Sets the next will check by the fighter's present state, counting from now."""
    minutes = None
    if fighter.life == "dying":
        minutes = RULES.dying.aided_check_minutes if fighter.aided else RULES.dying.check_minutes
    elif fighter.life == "alive" and fighter.wounds:
        minutes = RULES.wound.check_minutes
    step.change(fighter, check_at=None if minutes is None else step.scene.time + minutes * MINUTE)


def let_go(step: Step, fighter: Fighter) -> None:
    """Ends every hold that the fighter is part of."""
    for one in list(step.fighters.values()):
        if one.held_by and fighter.id in (one.id, one.held_by):
            step.change(one, held_by=0)
    step.drop(
        lambda p: (
            fighter.id in (p.fighter, p.other)
            and (p.command == "struggle" or (p.other > 0 and p.command == "will"))
        )
    )
