"""What a fighter does without dice, and what the referee does to one."""

from roller.errors import InputError
from roller.table.step import Term
from roller.table.zaibatsu import harm
from roller.table.zaibatsu.attacks import hindrance
from roller.table.zaibatsu.state import Busy, Fighter, Prompt, Step
from roller.zaibatsu.rules import RULES


def draw(step: Step) -> None:
    fighter = step.actor()
    weapon = step.form.one("weapon", step.form.labels("hands", stowed(fighter)))
    _spend(step, fighter, 0 if fighter.iaido else RULES.delays.draw, "drawing")
    step.change(fighter, in_hand=weapon, last_strike="")
    step.say(f"draws.{weapon}", name=fighter.name)


def stowed(fighter: Fighter) -> list[str]:
    owned = ["firearm"] * bool(fighter.firearm) + ["blade"] * (fighter.blade != "none")
    return [weapon for weapon in owned if weapon != fighter.in_hand]


def aim(step: Step) -> None:
    fighter = step.actor()
    _spend(step, fighter, RULES.delays.aim, "aiming")
    step.change(fighter, aimed=True)
    step.say("aims", name=fighter.name)


def reload(step: Step) -> None:
    """Clearing a jam is not a reload: the next shot is not a first one."""
    fighter = step.actor()
    if fighter.gun == "jammed":
        _spend(step, fighter, RULES.jam.rounds_to_clear, "clearing")
    else:
        _spend(step, fighter, RULES.delays.reload, "reloading")
    step.change(fighter, gun="ready", fired=fighter.gun == "jammed")
    step.say("clears" if fighter.gun == "jammed" else "reloads", name=fighter.name)


def _spend(step: Step, fighter: Fighter, rounds: int, reason: Busy) -> None:
    step.object_to(hindrance(step, fighter))
    step.change(fighter, aimed=False)
    if step.scene.round:
        harm.occupy(step, fighter, rounds, reason)


def break_apart(step: Step) -> None:
    fighter = step.change(step.actor(), harassed=False)
    harm.let_go(step, fighter)
    step.say("breaks-apart", name=fighter.name)


def first_aid(step: Step) -> None:
    fighter = step.actor()
    if fighter.life != "dying" or fighter.aided:
        raise InputError("not-now")
    harm.wind_clock(step, step.change(fighter, aided=True))
    step.say("aided", name=fighter.name)


def wake(step: Step) -> None:
    fighter = step.actor()
    if not fighter.unconscious or fighter.life == "dead":
        raise InputError("not-now")
    harm.wake(step, fighter)


def heal(step: Step) -> None:
    fighter = step.actor()
    harm.wind_clock(step, step.change(fighter, wounds=0, life="alive", aided=False))
    step.drop(lambda prompt: prompt.command in ("will", "finish") and prompt.fighter == fighter.id)
    step.say("healed", name=fighter.name)


def finish(step: Step) -> None:
    """A hit on the dying is the referee's call."""
    fighter = step.fighters[step.take("finish", step.scene.prompts).fighter]
    fate = step.form.one("fate", step.form.labels("fates", ("survives", "dies")))
    step.say("decided", name=fighter.name, fate=Term(f"fates.{fate}"))
    if fate == "dies":
        harm.die(step, fighter)


def skipped(step: Step, prompt: Prompt) -> None:
    """A timed check that is waived starts its clock again."""
    if prompt.command == "will" and prompt.cause in ("old-wound", "dying"):
        harm.wind_clock(step, step.fighters[prompt.fighter])


def leaving(step: Step, fighter: Fighter) -> None:
    harm.let_go(step, fighter)
    step.set(landings=tuple(one for one in step.scene.landings if one.target != fighter.id))
