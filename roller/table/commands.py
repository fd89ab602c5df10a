"""The commands that are the same in every game."""

import re
from dataclasses import replace
from typing import Any

from roller import limits
from roller.errors import InputError
from roller.rules import switches
from roller.table.game import by_name, game_named
from roller.table.state import SIDES
from roller.table.step import Step, Term

AnyStep = Step[Any, Any]


def add(step: AnyStep) -> None:
    game, form = game_named(step.game), step.form
    name = form.text("name", required=True)
    side = form.one("side", form.labels("sides", SIDES), "referee" if step.fighters else "players")
    count = form.integer("count", 1, 1, limits.FIGHTERS)
    model = game.read_sheet(step, game.fighter(id=0, name=name, side=side))
    if len(step.fighters) + count > limits.FIGHTERS:
        raise InputError("too-many-fighters", field="count", limit=limits.FIGHTERS)
    names = _numbered(name, count, [fighter.name for fighter in step.fighters.values()])
    for one in names:
        game.joined(step, step.put(replace(model, id=step.new_id(), name=one)))
    step.say("joined", names=", ".join(names) if count <= 6 else f"{names[0]} … {names[-1]}")


def _numbered(name: str, count: int, taken: list[str]) -> list[str]:
    """Copies are numbered on from the last that is already at the table."""
    stem = name[: limits.NAME_LENGTH - 5].rstrip()
    numbered = (re.fullmatch(rf"{re.escape(stem)} ([0-9]{{1,4}})", other) for other in taken)
    last = max((int(found[1]) for found in numbered if found), default=int(name in taken))
    return [name] if count == 1 and not last else [f"{stem} {last + n + 1}" for n in range(count)]


def remove(step: AnyStep) -> None:
    fighter = step.actor()
    game_named(step.game).leaving(step, fighter)
    step.remove(fighter)
    step.say("left", name=fighter.name)


def note(step: AnyStep) -> None:
    step.say("note", text=step.form.text("note", most=limits.NOTE_LENGTH, required=True))


def skip(step: AnyStep) -> None:
    prompt = step.take(None, step.scene.prompts)
    step.say("skipped", what=Term(f"commands.{prompt.command}"))
    game_named(step.game).skipped(step, prompt)


def settings(step: AnyStep) -> None:
    form, before = step.form, step.switches
    name = form.text("title", step.scene.name, required=True)
    chosen = {
        switch: form.one(switch, _readings(step, switch, positions), before[switch])
        for switch, positions in switches.of_game(step.game).items()
    }
    step.set(name=name, switches=chosen)
    game_named(step.game).read_scene(step)
    step.say("settings")
    for switch, position in chosen.items():
        if position != before[switch]:
            step.say("switched", reading=Term(f"switches.{switch}.{position}"))


def _readings(step: AnyStep, switch: str, positions: list[str]) -> dict[str, str]:
    labels = step.form.labels(f"switches.{switch}", positions)
    return {position: text[0].upper() + text[1:] for position, text in labels.items()}


COMMANDS = by_name(add, remove, note, skip, settings)
