"""A table in words and buttons, as JSON for a page."""

from collections.abc import Hashable
from typing import Any

from roller.locales import Words
from roller.rules import switches
from roller.table.decide import preview
from roller.table.game import Badge, Button, game_named
from roller.table.state import Fighter, Prompt, Table

_MOST_PROMPTS_SHOWN = 4


def card(
    table: Table[Any, Any], fighter: Fighter, moment: Hashable, words: Words
) -> dict[str, Any]:
    made = game_named(table.game).card(fighter, moment, words)
    listed = [*made.buttons, Button("edit"), Button("remove", form=False)]
    buttons = [_button(one, words, fighter=fighter.id) for one in listed]
    gauge = made.gauge and {
        "value": made.gauge[0],
        "max": made.gauge[1],
        **_badge(made.gauge[2], table),
    }
    return {
        "id": fighter.id,
        "name": fighter.name,
        "side": fighter.side,
        "sideName": words(f"sides.{fighter.side}"),
        "active": made.active,
        "out": made.out,
        "gauge": gauge,
        "badges": [_badge(badge, table) for badge in made.badges],
        "buttons": buttons[: made.shown],
        "menu": buttons[made.shown :],
    }


def overview(table: Table[Any, Any], words: Words) -> dict[str, Any]:
    made, scene = game_named(table.game).overview(table, words), table.scene
    # What the latest action raised comes before an attack that has been waiting.
    prompts = sorted(scene.prompts, key=lambda prompt: prompt.action != scene.action)
    changed = [
        words("result.switched", reading=words(f"switches.{name}.{position}"))
        for name, position in scene.switches.items()
        if position != switches.defaults()[name]
    ]
    return {
        "name": scene.name,
        "game": table.game,
        "gameName": words("game.short"),
        "title": made.title,
        "badges": [_badge(badge, table) for badge in made.badges],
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
    decision = prompt.command in game_named(table.game).decisions
    return {
        "id": prompt.id,
        **{key: form[key] for key in ("title", "subject", "rolls", "need", "chance", "notes")},
        "button": _button(Button(prompt.command, form=decision), words, prompt=prompt.id),
    }


def _button(button: Button, words: Words, **args: object) -> dict[str, object]:
    label = words(button.label or f"commands.{button.command}")
    return {
        "command": button.command,
        "args": {**button.args, **args},
        "form": button.form,
        "label": label,
    }


def _badge(badge: Badge, table: Table[Any, Any]) -> dict[str, str]:
    return {"text": badge.text, "rule": f"{table.game}/{badge.rule}", "tone": badge.tone}
