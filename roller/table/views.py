"""A table in words and buttons, as JSON for a page."""

from collections.abc import Hashable
from typing import Any

from roller.locales import Words, undirected
from roller.rules import ruleset
from roller.rules.ruleset import Ruleset
from roller.table.decide import preview
from roller.table.game import Badge, Button, fight_at, game_named
from roller.table.state import Fighter, Prompt, Table

_MOST_PROMPTS_SHOWN = 4


def card(rules: Ruleset, fighter: Fighter, moment: Hashable, words: Words) -> dict[str, Any]:
    made = game_named(rules.game).card(rules, fighter, moment, words)
    listed = [*made.buttons, Button("edit"), Button("remove", form=False)]
    buttons = [_button(one, words, fighter=fighter.id) for one in listed]
    gauge = made.gauge and {
        "value": made.gauge[0],
        "max": made.gauge[1],
        **_badge(made.gauge[2], rules.game),
    }
    return {
        "id": fighter.id,
        "name": undirected(fighter.name),
        "side": fighter.side,
        "sideName": words(f"sides.{fighter.side}"),
        "active": made.active,
        "out": made.out,
        "gauge": gauge,
        "badges": [_badge(badge, rules.game) for badge in made.badges],
        "buttons": buttons[: made.shown],
        "menu": buttons[made.shown :],
    }


def overview(table: Table[Any, Any], words: Words) -> dict[str, Any]:
    fight, scene = fight_at(table), table.scene
    made = game_named(table.game).overview(fight, words)
    # What the latest action raised comes before an attack that has been waiting.
    prompts = sorted(scene.prompts, key=lambda prompt: prompt.action != scene.action)
    changed = [
        words("result.switched", reading=words(f"switches.{name}.{position}"))
        for name, position in fight.rules.switches.items()
        if position != ruleset.book(table.game).switches[name]
    ]
    return {
        "name": undirected(scene.name),
        "game": table.game,
        "gameName": words("game.short"),
        "title": made.title,
        "badges": [_badge(badge, table.game) for badge in made.badges],
        "switches": changed,
        "order": list(made.order),
        "prompts": [_prompt(table, one, words) for one in prompts[:_MOST_PROMPTS_SHOWN]],
        "waiting": len(scene.prompts),
        "controls": [_button(one, words) for one in made.controls],
        "menu": [_button(one, words) for one in (*made.menu, Button("note"), Button("settings"))],
        "add": _button(Button("add"), words),
    }


def _prompt(table: Table[Any, Any], prompt: Prompt, words: Words) -> dict[str, Any]:
    """With its form as it opens. One that needs no decision can be answered in one tap."""
    form = preview(table, prompt.command, {"prompt": prompt.id}, words)
    decision = prompt.command in game_named(table.game).decisions or bool(form["fault"])
    return {
        "id": prompt.id,
        **{key: form[key] for key in ("title", "subject", "rolls", "need", "chance", "notes")},
        "button": _button(Button(prompt.command, form=decision), words, prompt=prompt.id),
    }


def _button(button: Button, words: Words, **args: object) -> dict[str, object]:
    label = words(button.label or f"commands.{button.command}", **button.args)
    return {
        "command": button.command,
        "args": {**button.args, **args},
        "form": button.form,
        "label": label,
    }


def _badge(badge: Badge, game: str) -> dict[str, str]:
    return {"text": badge.text, "rule": f"{game}/{badge.rule}", "tone": badge.tone}
