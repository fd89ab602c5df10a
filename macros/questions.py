"""Asks `roller` at build time, through the same door as the browser."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import cycle, islice, product
from typing import Any

from macros import BuildError
from roller import LANGUAGES, api, limits
from roller.dice.exhaustive import odds_of
from roller.rules import switches
from roller.rules.action import Query
from roller.rules.form import Form
from roller.rules.ruleset import book


@dataclass(frozen=True)
class Question:
    action: str
    args: Mapping[str, object] = field(default_factory=dict)

    @property
    def json(self) -> str:
        """As a chip carries it. Notations become their text."""
        body = {"action": self.action, "args": self.args}
        return json.dumps(body, default=str, ensure_ascii=False, separators=(",", ":"))

    def request(self, language: str, rules: Mapping[str, str]) -> dict[str, Any]:
        request: dict[str, Any] = json.loads(self.json)
        return request | {"lang": language, "rules": dict(rules)}

    def ask(self, language: str, rules: Mapping[str, str] = {}, **how: object) -> dict[str, Any]:
        answer = api.call(self.request(language, rules) | how)
        if not answer["ok"]:
            raise BuildError(f"{self.json}: {answer['error']['message']}")
        return answer

    def pinned(self, name: str, language: str) -> "Question":
        """With a field's default spelt out, so that no character's sheet can change it."""
        fields = self.ask(language, form=True)["fields"]
        return Question(
            self.action,
            {one["name"]: one["value"] for one in fields if one["name"] == name} | dict(self.args),
        )

    def worked(
        self, language: str, rules: Mapping[str, str], faces: Sequence[int]
    ) -> dict[str, Any]:
        """Takes as many faces as the rule wants, going round again if it must.

        A changed number may turn an example's hit into a miss, which needs fewer dice, or back.
        """
        dice: list[int] = []
        for face in islice(cycle(faces), limits.DICE):
            answer = api.call(self.request(language, rules) | {"dice": dice})
            if answer["ok"] or answer["error"]["code"] != "too-few-dice":
                break
            dice.append(face)
        return self.ask(language, rules, dice=dice)

    def odds(self, *outcomes: str, rules: Mapping[str, str] = {}) -> Fraction:
        found = self.ask(LANGUAGES[0], rules, odds=True)["odds"]
        return sum((Fraction(found.get(outcome, 0)) for outcome in outcomes), Fraction(0))

    def variants(self) -> list[dict[str, str]]:
        """Every setting of the switches that the rule looks at, the default first."""
        game, _, name = self.action.partition(".")
        if not name:
            return [{}]
        action, rules = api.actions(game)[name], book(game)
        watched = _WatchedSwitches(rules.switches)
        if not action.chances:
            form = Form(json.loads(self.json)["args"])
            query: Query[Any, Any] = Query(form, rules.switched(watched), rules.words(LANGUAGES[0]))
            odds_of(action.read(query), lambda _: 0)
        options = [switches.positions()[switch] for switch in watched.read]
        return [dict(zip(watched.read, chosen, strict=True)) for chosen in product(*options)]


class _WatchedSwitches(Mapping[str, str]):
    def __init__(self, defaults: Mapping[str, str]) -> None:
        self._defaults = defaults
        self.read: dict[str, None] = {}

    def __getitem__(self, name: str) -> str:
        self.read[name] = None
        return self._defaults[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._defaults)

    def __len__(self) -> int:
        return len(self._defaults)
