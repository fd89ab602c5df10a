"""Applies the rules to a command: for real, giving an event, or as a preview of its form."""

from collections.abc import Callable
from typing import Any

from roller import limits
from roller.dice.sources import Dice, RandomDice
from roller.errors import InputError, excerpt
from roller.locales import Words, percent
from roller.rules import answers
from roller.table.commands import COMMANDS
from roller.table.events import Event
from roller.table.game import game_named
from roller.table.state import Table
from roller.table.step import PreviewEnd, Step


def decide(table: Table[Any, Any], command: str, args: object, dice: Dice, words: Words) -> Event:
    if table.entries >= limits.LOG_ENTRIES:
        raise InputError("log-full", limit=limits.LOG_ENTRIES)
    step = Step(table, args, dice, words, previewing=False)
    _find(table, command)(step)
    step.form.args.finish()
    dice.finish()
    event = step.event(command)
    if table.size + event.size > limits.LOG_BYTES:
        raise InputError("log-heavy", limit=limits.LOG_BYTES // 2**20)
    return event


def preview(table: Table[Any, Any], command: str, args: object, words: Words) -> dict[str, Any]:
    run = _find(table, command)
    step = Step(table, args, RandomDice(), words, previewing=True)
    fault = None
    try:
        run(step)
    except PreviewEnd:
        pass
    except InputError as error:
        fault = error
    fault = step.form.fault or fault
    sight = step.foresight
    chance = sight.chance if sight else None
    return {
        "title": words(f"commands.{command}"),
        "subject": step.subject,
        "fields": step.form.fields,
        "notes": step.notes,
        "rolls": sight is not None,
        "need": sight.need if sight else "",
        "chance": "" if chance is None else percent(chance.numerator, chance.denominator),
        "modifiers": answers.modifiers(sight.modifiers, words) if sight else [],
        "fault": answers.error(fault, words) if fault else None,
    }


def _find(table: Table[Any, Any], command: str) -> Callable[[Step[Any, Any]], None]:
    if not (found := COMMANDS.get(command) or game_named(table.game).commands.get(command)):
        raise InputError("unknown-action", name=excerpt(command))
    return found
