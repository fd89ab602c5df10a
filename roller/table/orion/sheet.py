"""A fighter's sheet, and the game master's overrides of any value on it."""

from dataclasses import replace
from typing import Any

from roller import limits
from roller.orion.rules import RULES
from roller.rules.report import json_number
from roller.table.orion import harm
from roller.table.orion.state import FATES, Fighter, Step
from roller.table.state import SIDES

_ATTRIBUTES = ("endurance", "strength", "agility", "perception")


def read_new(step: Step, blank: Fighter) -> Fighter:
    fighter = _read_sheet(step, blank)
    return replace(fighter, health=fighter.full_health)


def _read_sheet(step: Step, old: Fighter) -> Fighter:
    form, scale = step.form, RULES.attributes
    values: dict[str, Any] = {
        name: form.integer(name, getattr(old, name), scale.min, scale.max) for name in _ATTRIBUTES
    }
    values["kg"] = json_number(form.number("kg", old.kg, 0))
    form.more = True
    values |= {
        "modifier": json_number(form.number("attack_modifier", old.modifier)),
        "damage": form.integer("damage", old.damage, 0, limits.DAMAGE),
        "automatic": form.flag("automatic", old.automatic),
        "traits": form.integer("traits", old.traits, 0, RULES.health.most_from_traits),
        "capacity": json_number(form.number("own_capacity", old.capacity, 0)),
        "medicine": form.integer("medicine", old.medicine, 0, 99),
        "self_help": form.flag("trait", old.self_help),
    }
    return replace(old, **values)


def edit(step: Step) -> None:
    old, form, order = step.actor(), step.form, step.scene.order
    health = form.integer("health", old.health, 0, limits.DAMAGE)
    status = form.one(
        "status",
        form.labels("statuses", ("up", *["fading"] * (not old.health), *FATES)),
        old.status,
    )
    if order:
        place = form.integer("place", order.index(old.id) + 1, 1, len(order)) - 1
        rest = [who for who in order if who != old.id]
        step.set(order=(*rest[:place], old.id, *rest[place:]))
    new = _read_sheet(step, old)
    values: dict[str, Any] = {
        "name": form.text("name", old.name, required=True),
        "side": form.one("side", form.labels("sides", SIDES), old.side),
        "wounds": tuple(
            replace(
                wound,
                bleeding=form.integer(
                    f"bleeding-{n}", wound.bleeding, 0, limits.DAMAGE, _label(step, n, wound.kind)
                ),
            )
            if wound.bleeding or RULES.wounds[wound.kind].bleeding
            else wound
            for n, wound in enumerate(old.wounds)
        ),
    }
    new = step.put(replace(new, **values))
    step.say("edited", name=new.name)
    if status != old.status:
        harm.revive(step, new)
        step.change(new, status=status)
    # An unhurt fighter stays unhurt when endurance changes.
    harm.set_health(
        step, new, new.full_health if health == old.health == old.full_health else health
    )


def _label(step: Step, place: int, kind: str) -> str:
    return step.words("fields.wound-bleeding", place=place + 1, wound=step.words(f"wounds.{kind}"))
