"""The commands that are the same in every game."""

from dataclasses import replace
from typing import Any

from roller import limits
from roller.rules import switches
from roller.rules.form import Option, options
from roller.table import corrections
from roller.table.fight import Fight, Term
from roller.table.game import by_name, game_named
from roller.table.names import renamed, seated
from roller.table.seating import seat, sheet
from roller.table.state import SIDES
from roller.table.step import Step

AnyFight = Fight[Any, Any, Any]


def add(step: Step, fight: AnyFight) -> AnyFight:
    game, form = game_named(fight.rules.game), step.form
    name = form.text("name", required=True)
    last_side = fight[max(fight.fighters)].side if fight.fighters else ""
    side = form.one("side", options("sides", SIDES), last_side)
    count = form.integer("count", 1, 1, limits.FIGHTERS)
    return seated(
        fight, game.read_new(step, fight, game.fighter(id=0, name=name, side=side)), count
    )


def edit(step: Step, fight: AnyFight) -> AnyFight:
    """The game reads its own values, and says what follows from them."""
    old, form = step.actor(fight), step.form
    follows = game_named(fight.rules.game).read_edit(step, fight, old)
    form.fold("name", "side")
    name = form.text("name", old.name, required=True)
    side = form.one("side", options("sides", SIDES), old.side)
    fight = corrections.logged(fight.note("corrected", old.id), form, old.id, but=("name",))
    fight = renamed(follows(fight), old.id, name).change(old.id, side=side)
    if old.sheet and name != old.name:
        fight = fight.change(old.id, sheet=replace(fight[old.id].sheet, name=name))
    if side == old.side:
        return fight
    others = tuple(who for who in fight.scene.turned if who != old.id)
    return fight.set(turned=(*others, old.id) if fight[old.id].secret else others)


def remove(step: Step, fight: AnyFight) -> AnyFight:
    who = step.actor(fight).id
    return game_named(fight.rules.game).leaving(fight.note("left", who), who).without(who)


def note(step: Step, fight: AnyFight) -> AnyFight:
    return fight.note("note", text=step.form.text("note", most=limits.NOTE_LENGTH, required=True))


def skip(step: Step, fight: AnyFight) -> AnyFight:
    prompt = step.due()
    what = Term(f"commands.{prompt.command}")
    fight = fight.note("skipped-for" if prompt.fighter else "skipped", prompt.fighter, what=what)
    return game_named(fight.rules.game).skipped(fight, prompt)


def settings(step: Step, fight: AnyFight) -> AnyFight:
    form, before = step.form, fight.rules.switches
    name = form.text("title", fight.scene.name, required=True)
    chosen = {
        switch: form.one(switch, [_reading(step, switch, one) for one in positions], before[switch])
        for switch, positions in switches.of_game(fight.rules.game).items()
    }
    fight = game_named(fight.rules.game).read_scene(step, fight.note("settings"))
    fight = corrections.logged(fight.set(name=name, switches=chosen), form, but=tuple(chosen))
    for switch, position in chosen.items():
        if position != before[switch]:
            fight = fight.note("switched", reading=Term(f"switches.{switch}.{position}"))
    return fight


def _reading(step: Step, switch: str, position: str) -> Option:
    text = step.words(f"switches.{switch}.{position}")
    return Option(position, text=text[0].upper() + text[1:])


COMMANDS = by_name(add, seat, sheet, edit, remove, note, skip, settings)
