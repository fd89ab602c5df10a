"""Applies the rules to a command: for real, giving an event, or as a preview of its form."""

from dataclasses import replace
from typing import Any

from roller import limits
from roller.dice.sources import Dice, RandomDice, TypedDice
from roller.errors import InputError, excerpt
from roller.locales import Words, percent
from roller.rules import answers, fields
from roller.rules.codec import decode
from roller.rules.working import rolls
from roller.table import story
from roller.table.commands import COMMANDS
from roller.table.events import SCENE, Event, Face, differences
from roller.table.fight import Fight, Term
from roller.table.game import Command, fight_at, game_named
from roller.table.state import Table
from roller.table.step import PreviewEnd, Step

AnyFight = Fight[Any, Any, Any]


def decide(table: Table[Any, Any], command: str, args: object, dice: Dice, words: Words) -> Event:
    if table.entries >= limits.LOG_ENTRIES:
        raise InputError("log-full", limit=limits.LOG_ENTRIES)
    run = _find(table, command)
    step = Step(args, dice, words, previewing=False)
    before = _opening(table, step, command)
    after = run(step, before)
    step.form.finish()
    dice.finish()
    after = replace(after, happened=(*after.happened, *step.overruled))
    after = _with_withdrawals(before, game_named(table.game).settled(after))
    event = _event(table, after, command, step)
    if table.size + event.size > limits.LOG_BYTES:
        raise InputError("log-heavy", limit=limits.LOG_BYTES // 2**20)
    return event


def preview(table: Table[Any, Any], command: str, args: object, words: Words) -> dict[str, Any]:
    run = _find(table, command)
    step = Step(args, RandomDice(), words, previewing=True)
    try:
        run(step, _opening(table, step, command))
    except PreviewEnd:
        pass
    except InputError as error:
        step.form.refuse(error)
    sight, fault = step.foresight, step.form.fault
    chance = sight.chance if sight else None
    return {
        "title": words(f"commands.{command}"),
        "subject": step.subject,
        "fields": fields.described(step.form, words),
        "notes": step.notes,
        "rolls": sight is not None,
        "need": sight.need if sight else "",
        "chance": "" if chance is None else percent(chance.numerator, chance.denominator),
        "modifiers": answers.modifiers(sight.modifiers, words) if sight else [],
        "fault": answers.error(fault, words) if fault else None,
    }


def _find(table: Table[Any, Any], command: str) -> Command[Any, Any, Any]:
    if not (found := COMMANDS.get(command) or game_named(table.game).commands.get(command)):
        raise InputError("unknown-action", name=excerpt(command))
    return found


def _opening(table: Table[Any, Any], step: Step, command: str) -> AnyFight:
    """The fight as a command gets it: under its action's number, less the prompt it answers."""
    fight, latest = fight_at(table), table.scene.action
    if not step.form.has("prompt"):
        return fight.set(action=latest + 1)
    wanted = step.id_of("prompt")
    prompt = next((one for one in fight.scene.prompts if one.id == wanted), None)
    if prompt is None or command not in (prompt.command, "skip"):
        raise InputError("answered")
    step.prompt = prompt
    parties = (fight.fighters.get(who) for who in (prompt.other, prompt.fighter))
    step.subject = " → ".join(party.name for party in parties if party)
    fight = fight.drop(lambda other: other is prompt)
    return fight if prompt.action == latest else fight.set(action=latest + 1)


def _with_withdrawals(before: AnyFight, after: AnyFight) -> AnyFight:
    """Nothing that was due goes without a line in the log, whichever rule took it away."""
    still_due = {prompt.id for prompt in after.scene.prompts}
    for prompt in before.scene.prompts:
        if prompt.id not in still_due:
            what = "withdrawn-for" if prompt.fighter else "withdrawn"
            after = after.note(what, prompt.fighter, what=Term(f"commands.{prompt.command}"))
    return after


def _event(table: Table[Any, Any], fight: AnyFight, command: str, step: Step) -> Event:
    changes = [*differences(SCENE, table.scene, fight.scene)]
    everyone = {**table.fighters, **fight.fighters}
    for who in everyone:
        changes += differences(who, table.fighters.get(who), fight.fighters.get(who))
    faces = decode(tuple[tuple[Face, ...], ...], rolls(step.dice))
    return Event(
        action=fight.scene.action,
        fight=fight.scene.fight,
        # What ends a round belongs to it, and what starts a fight to its first round.
        round=table.scene.round or fight.scene.round,
        command=command,
        rolls=faces,
        typed=bool(faces) and isinstance(step.dice, TypedDice),
        lines=tuple(story.line_of(one, everyone, step.words) for one in fight.happened),
        changes=tuple(changes),
    ).measured()
