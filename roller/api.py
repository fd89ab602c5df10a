"""The one door: a JSON-like request in, a JSON-like answer out."""

import json
from collections.abc import Iterator
from importlib import import_module
from typing import Any

from roller import GAMES, LANGUAGES, limits
from roller.dice.sources import Dice, RandomDice, TypedDice
from roller.errors import InputError, excerpt
from roller.locales import Words
from roller.rules import answers, roll, switches
from roller.rules.action import Action, Rule
from roller.rules.arguments import Arguments, read_faces
from roller.rules.report import Report
from roller.rules.switches import Switches


def _read_roll(args: Arguments, _: Switches) -> Rule[Any]:
    notation = args.parsed("notation", roll.read)
    return lambda dice: roll.throw(dice, notation)


ROLL = Action(_read_roll, roll.report)


def call(request: object) -> dict[str, Any]:
    """Answers a request. Bad input comes back as `{"ok": False, "error": …}`, never raised."""
    words = Words(LANGUAGES[0])
    try:
        fields = Arguments(request, "request")
        language = fields.choice("lang", LANGUAGES, LANGUAGES[0])
        words = Words(language)
        name = fields.text("action", most=limits.NOTATION_LENGTH)
        game, _, rule = name.partition(".")
        if game == "table":
            from roller.table.actions import answer

            return answer(rule, fields, language)
        if game in GAMES:
            words = Words(language, game)
        return {"ok": True, **_answer(name, fields, words)}
    except InputError as error:
        return {"ok": False, "error": answers.error(error, words)}


def call_json(request: str) -> str:
    """`call`, for a caller that holds text: the browser's worker."""
    try:
        parsed = json.loads(request)
    except (ValueError, RecursionError):
        parsed = request
    return json.dumps(call(parsed), ensure_ascii=False)


def preload() -> Iterator[str]:
    """Imports, one a step, what is otherwise imported on demand: for the browser's snapshot."""
    tables = [f"table.{game}.game" for game in GAMES]
    for name in [*(f"{game}.actions" for game in GAMES), "table.actions", *tables]:
        import_module(f"roller.{name}")
        yield name


def actions(game: str) -> dict[str, Action[Any]]:
    found: dict[str, Action[Any]] = import_module(f"roller.{game}.actions").ACTIONS
    return found


def _find(name: str) -> Action[Any]:
    game, _, rule = name.partition(".")
    if name == "roll":
        return ROLL
    if game in GAMES and rule in actions(game):
        return actions(game)[rule]
    raise InputError("unknown-action", name=excerpt(name))


def _answer(name: str, fields: Arguments, words: Words) -> dict[str, Any]:
    action = _find(name)
    values, faces = fields.raw("args"), read_faces(fields.given("dice"))
    chosen = switches.read(fields.raw("rules"))
    wants_odds, explain = fields.flag("odds"), fields.flag("explain")
    fields.finish()

    args = Arguments(values)
    rule = action.read(args, chosen)
    args.finish()
    if wants_odds and faces is not None:
        raise InputError("odds-with-dice")
    if wants_odds and action is ROLL:
        return roll.odds(args.parsed("notation", roll.read), words, explain=explain)

    if wants_odds:
        chances = answers.chances(action, rule, args, words)
        answer = answers.odds(chances)
        if not explain:
            return answer
        dice: Dice = RandomDice()
        report = action.report(rule(dice), words)
        answer |= answers.forecast(chances, report, words)
        changed = [
            switch
            for switch, default in _each_put_back(chosen)
            if answers.chances(action, action.read(args, default), args, words) != chances
        ]
        return answer | answers.switched(changed, chosen, words)

    dice = RandomDice() if faces is None else TypedDice(faces)
    report = action.report(rule(dice), words)
    dice.finish()
    changed = [
        switch
        for switch, default in _each_put_back(chosen)
        if _replay(action, args, default, dice.faces, words) != report
    ]
    return answers.result(report, dice, words, answers.switched(changed, chosen, words))


def _each_put_back(chosen: Switches) -> list[tuple[str, Switches]]:
    """Each changed switch, with the positions as they would be had it been left alone."""
    return [
        (name, {**chosen, name: default})
        for name, default in switches.defaults().items()
        if chosen[name] != default
    ]


def _replay(
    action: Action[Any], args: Arguments, chosen: Switches, faces: list[int], words: Words
) -> Report | None:
    try:
        return action.report(action.read(args, chosen)(TypedDice(faces)), words)
    except InputError:  # Under these switches the rule asks for other dice.
        return None
