"""A fighter's sheet, and the referee's overrides of any value on it."""

from dataclasses import replace
from typing import Any

from roller.errors import InputError
from roller.table.state import SIDES
from roller.table.zaibatsu import harm
from roller.table.zaibatsu.state import Fighter, Step
from roller.zaibatsu.rules import RULES

_SKILLS = ("shoots", "fights", "willed", "iaido")
_MARKS = ("shaken", "harassed", "aimed", "fired", "aided", "unconscious")


def read_new(step: Step, blank: Fighter) -> Fighter:
    return _read_sheet(step, replace(blank, firearm=str(RULES.pistol.damage)))


def _read_sheet(step: Step, old: Fighter) -> Fighter:
    form = step.form
    skills = form.many(
        "skills", form.labels("skills", _SKILLS), [s for s in _SKILLS if getattr(old, s)]
    )
    values: dict[str, Any] = {skill: skill in skills for skill in _SKILLS}
    values["firearm"] = form.notation("firearm", old.firearm, required=False)
    values["blade"] = form.one(
        "blade", form.labels("blades", ("none", "improvised", "lethal")), old.blade
    )
    owned = [
        "none",
        *["firearm"] * bool(values["firearm"]),
        *["blade"] * (values["blade"] != "none"),
    ]
    values["in_hand"] = form.one("in_hand", form.labels("hands", owned), old.in_hand)
    if old.side == "referee":
        values["troops"] = form.one("troops", form.labels("troops", RULES.troops.ids), old.troops)
    return replace(old, **values)


def edit(step: Step) -> None:
    old, form, now = step.actor(), step.form, step.scene.time
    life = form.one("life", form.labels("states", ("alive", "dying", "dead")), old.life)
    wounds = form.integer("wounds", old.wounds, 0, 99)
    stuns = form.integer("stuns", old.stuns, 0, RULES.stuns.knockout)
    marks = form.many("marks", form.labels("marks", _MARKS), [m for m in _MARKS if getattr(old, m)])
    lost = -(-max(0, old.busy_until - now) // RULES.round.seconds)
    rounds = form.integer("busy", lost, 0, 999)
    form.more = True
    values: dict[str, Any] = {mark: mark in marks for mark in _MARKS} | {
        "knockouts": form.integer("knockouts", old.knockouts, 0, 99),
        "gun": form.one("gun", form.labels("guns", ("ready", "empty", "jammed")), old.gun),
        "name": form.text("name", old.name, required=True),
        "side": form.one("side", form.labels("sides", SIDES), old.side),
    }
    values |= {
        name: _read_clock(step, name, getattr(old, name)) for name in ("check_at", "wakes_at")
    }
    if rounds != lost:
        values |= {"busy_until": now + rounds * RULES.round.seconds, "busy_with": "other"}
    new = _read_sheet(step, replace(old, wounds=wounds, **values))
    if life == "alive" != old.life and wounds >= RULES.wound.dying_at:
        raise InputError("still-dying", field="wounds", wounds=RULES.wound.dying_at)

    step.put(new)
    step.say("edited", name=new.name)
    _settle(
        step, old, "dying" if life == "alive" and wounds >= RULES.wound.dying_at else life, stuns
    )


def _read_clock(step: Step, name: str, moment: int | None) -> int | None:
    """In whole minutes from now. A figure that is left alone keeps its seconds."""
    if moment is None:
        return None
    minutes = -(-max(0, moment - step.scene.time) // harm.MINUTE)
    typed = step.form.integer(name, minutes, 1, 9999)
    return moment if typed == minutes else step.scene.time + typed * harm.MINUTE


def _settle(step: Step, old: Fighter, life: str, stuns: int) -> None:
    """Does what follows from the new values, as if the dice had brought them about."""
    fighter = step.change(old, life=life)
    if life != old.life or (life == "alive" and bool(old.wounds) != bool(fighter.wounds)):
        step.drop(lambda prompt: prompt.command in ("will", "finish") and prompt.fighter == old.id)
        harm.wind_clock(step, fighter)
    elif fighter.aided != old.aided and life == "dying":
        harm.wind_clock(step, fighter)
    harm.stun(step, fighter, stuns)
    if not (fighter := step.fighters[old.id]).unconscious and (old.unconscious or fighter.wakes_at):
        harm.wake(step, fighter)
    if life == "dead":
        step.change(old, wakes_at=None)
        if old.life != "dead":
            harm.die(step, fighter)
    if not step.fighters[old.id].standing:
        harm.let_go(step, fighter)


def read_scene(step: Step) -> None:
    form, scene = step.form, step.scene
    step.set(day=form.integer("day", scene.day, 1))
    if scene.round:
        step.set(
            round=form.integer("round", scene.round, 1),
            phase=form.one("phase", form.labels("phases", RULES.phases.ids), scene.phase),
            morale_failures=form.integer("failures", scene.morale_failures, 0, 99),
        )
