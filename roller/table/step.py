"""One command at work: it reads its form, rolls, and drafts changes that become an event."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, Generic, TypeVar

from roller.dice.exhaustive import odds_of
from roller.dice.sources import Dice, TypedDice
from roller.errors import InputError
from roller.locales import Words
from roller.rules import switches
from roller.rules.modifiers import Modifiers
from roller.rules.report import json_number
from roller.table.events import SCENE, Added, Event, Face, Line, differences
from roller.table.form import Form
from roller.table.state import F, Prompt, S, Table

R = TypeVar("R")


class Term(str):
    """A value for a line that is itself a key in the locale."""


@dataclass(frozen=True)
class Foresight:
    need: str
    chance: Fraction | None
    modifiers: Modifiers


class PreviewEnd(Exception):
    """Stops a preview where the dice would be rolled."""


class Step(Generic[F, S]):
    def __init__(
        self, table: Table[F, S], args: object, dice: Dice, words: Words, *, previewing: bool
    ) -> None:
        self.form = Form(args, words, lenient=previewing)
        self.game, self.dice, self.words = table.game, dice, words
        self.scene = replace(table.scene, action=table.scene.action + 1)
        self.fighters = dict(table.fighters)
        #: For the form: its heading, the odds of its roll, and anything else worth knowing.
        self.subject = ""
        self.foresight: Foresight | None = None
        self.notes: list[str] = []
        self._table, self._previewing = table, previewing
        self._touched: dict[int, None] = {}
        self._lines: list[Line] = []

    @property
    def switches(self) -> switches.Switches:
        return switches.defaults() | dict(self.scene.switches)

    def actor(self) -> F:
        """The fighter whose card the command came from."""
        who = self.form.args.integer("fighter")
        if who not in self.fighters:
            raise InputError("gone")
        self.subject = self.fighters[who].name
        return self.fighters[who]

    def choose(self, name: str, among: Iterable[F], default: int = 0) -> F:
        options = {str(one.id): one.name for one in among}
        return self.fighters[int(self.form.one(name, options, str(default)))]

    def take(self, command: str | None, prompts: tuple[R, ...]) -> R:
        """Takes the prompt that is being answered off the scene."""
        wanted = self.form.args.integer("prompt")
        for prompt in prompts:
            if (
                isinstance(prompt, Prompt)
                and prompt.id == wanted
                and command in (None, prompt.command)
            ):
                continues = prompt.action == self._table.scene.action
                self.set(action=prompt.action if continues else self.scene.action)
                self.drop(lambda other: other.id == wanted)
                names = (self.fighters[who].name for who in (prompt.other, prompt.fighter) if who)
                self.subject = " → ".join(names)
                return prompt
        raise InputError("answered")

    def ask(self, prompt: Prompt) -> None:
        numbered = replace(prompt, id=self.new_id(), action=self.scene.action)
        self.set(prompts=(*self.scene.prompts, numbered))

    def drop(self, unwanted: Callable[[Prompt], bool]) -> None:
        self.set(prompts=tuple(prompt for prompt in self.scene.prompts if not unwanted(prompt)))

    def object_to(self, objection: str) -> None:
        """The rules are against this, but the referee has the last word."""
        if not objection:
            return
        self.notes.append(objection)
        if not self.form.flag("force") and not self._previewing:
            raise InputError("against-the-rules", objection=objection)

    def roll(
        self,
        rule: Callable[[Dice], R],
        need: str,
        modifiers: Modifiers = (),
        succeeds: Callable[[Dice], bool] | None = None,
    ) -> R:
        """Runs the rule; a preview ends here instead, with the chance that `succeeds`."""
        if not self._previewing:
            return rule(self.dice)
        chance = odds_of(succeeds, bool).get(True, Fraction(0)) if succeeds else None
        self.foresight = Foresight(need, chance, modifiers)
        raise PreviewEnd

    def new_id(self) -> int:
        self.set(last_id=self.scene.last_id + 1)
        return self.scene.last_id

    def set(self, **fields: Any) -> None:
        self.scene = replace(self.scene, **fields)

    def put(self, fighter: F) -> F:
        self.fighters[fighter.id] = fighter
        self._touched[fighter.id] = None
        return fighter

    def change(self, fighter: F, **fields: Any) -> F:
        return self.put(replace(self.fighters[fighter.id], **fields))

    def remove(self, fighter: F) -> None:
        del self.fighters[self.put(fighter).id]
        self.drop(lambda prompt: fighter.id in (prompt.fighter, prompt.other))

    def say(
        self, key: str, /, *, secret: bool = False, modifiers: Modifiers = (), **values: Any
    ) -> None:
        plain = {k: v for k, v in values.items() if not isinstance(v, Term)}
        self._lines.append(
            Line(
                key=key,
                values={
                    k: v if isinstance(v, str | float) else json_number(v) for k, v in plain.items()
                },
                terms={k: str(v) for k, v in values.items() if k not in plain},
                modifiers=tuple(
                    Added(m.reason, json_number(m.value), m.applied) for m in modifiers
                ),
                secret=secret,
            )
        )

    def event(self, command: str) -> Event:
        old = self._table
        changes = [*differences(SCENE, old.scene, self.scene)]
        for who in self._touched:
            changes += differences(who, old.fighters.get(who), self.fighters.get(who))
        rolls = [roll.dice for roll in self.dice.rolls if roll.dice]
        return Event(
            action=self.scene.action,
            fight=self.scene.fight,
            # What ends a round belongs to it, and what starts a fight to its first round.
            round=old.scene.round or self.scene.round,
            command=command,
            rolls=tuple(tuple(Face(d.sides, d.face, d.kept) for d in roll) for roll in rolls),
            typed=bool(rolls) and isinstance(self.dice, TypedDice),
            lines=tuple(self._lines),
            changes=tuple(changes),
        )
