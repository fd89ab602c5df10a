"""A table as JSON: its state alone, and the whole file that is exported and imported."""

import json
from dataclasses import replace
from typing import Any

from roller import GAMES, LANGUAGES, limits
from roller.errors import DataError, InputError
from roller.rules import switches
from roller.table import story
from roller.table.codec import MisfitError, decode, encode
from roller.table.events import Event, apply, revert
from roller.table.game import game_named, words_for
from roller.table.state import Count, Table

FORMAT = "rules-roller/table"
VERSION = 1


def write_state(table: Table[Any, Any]) -> dict[str, Any]:
    return {**write_head(table), "fighters": encode(list(table.fighters.values()))}


def write_head(table: Table[Any, Any]) -> dict[str, Any]:
    return {
        "game": table.game,
        "scene": encode(table.scene),
        "entries": table.entries,
        "size": table.size,
    }


def read_state(data: Any) -> Table[Any, Any]:
    if not isinstance(data, dict) or data.get("game") not in GAMES:
        raise MisfitError("state", "game")
    game = game_named(data["game"])
    fighters = decode(tuple[game.fighter, ...], data.get("fighters"), "state", "fighters")  # type: ignore[name-defined]
    table: Table[Any, Any] = Table(
        game=data["game"],
        scene=decode(game.scene, data.get("scene"), "state", "scene"),
        fighters={one.id: one for one in sorted(fighters, key=lambda one: one.id)},
        entries=decode(Count, data.get("entries"), "state", "entries"),
        size=decode(Count, data.get("size"), "state", "size"),
    )
    if len(table.fighters) != len(fighters):
        raise MisfitError("state", "fighters")
    check(table, "state")
    return table


def check(table: Table[Any, Any], *path: object) -> None:
    """What types cannot say. It asks nothing of today's rules, which may since have changed."""
    scene, ids = table.scene, table.fighters.keys()
    if len(ids) > limits.FIGHTERS:
        raise InputError("too-many-fighters", limit=limits.FIGHTERS)
    positions = switches.of_game(table.game)
    if not (
        scene.mentions() <= ids
        and scene.is_sound(ids)
        and min(ids, default=1) > 0
        and max(ids, default=0) <= scene.last_id
        and all(position in positions.get(name, ()) for name, position in scene.switches.items())
    ):
        raise MisfitError(*path)


def read_events(data: Any, game: str) -> list[Event]:
    if not isinstance(data, list):
        raise MisfitError("events")
    if len(data) > limits.LOG_ENTRIES:
        raise InputError("log-full", limit=limits.LOG_ENTRIES)
    events = [decode(Event, one, "events", index) for index, one in enumerate(data)]
    words = words_for(game, LANGUAGES[0])
    for index, event in enumerate(events):
        try:
            story.told(event, words)
        except (DataError, KeyError, TypeError):
            raise MisfitError("events", index, "lines") from None
    return events


def read_file(text: str) -> Table[Any, Any]:
    """Accepts a file only if every action in it can be undone and redone."""
    data = _parse(text)
    table = read_state(data.get("state"))
    events = read_events(data.get("events"), table.game)
    if table.entries > len(events):
        raise MisfitError("events")
    fighter = game_named(table.game).fighter
    done, undone = range(table.entries - 1, -1, -1), range(table.entries, len(events))
    size = table.size
    for move, indexes in ((revert, done), (apply, undone)):
        moved = table
        for index in indexes:
            try:
                moved = move(moved, events[index], fighter)
            except MisfitError as error:
                raise MisfitError("events", index, *error.args) from None
            check(moved, "events", index)
        size -= moved.size if move is revert else 0
    return replace(table, size=size)


def _parse(text: str) -> dict[str, Any]:
    if len(text) > limits.IMPORT_BYTES:
        raise InputError("file-too-large", limit=limits.IMPORT_BYTES // 2**20)
    text = text.lstrip("\ufeff \t\r\n").rstrip("\0\x1a")
    if not text:
        raise InputError("file-empty")
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        ours = FORMAT in text or (text.startswith("{") and len(text) < 2 * len(FORMAT))
        raise InputError("file-cut" if ours else "file-foreign") from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise InputError("file-foreign")
    version = decode(Count, data.get("version"), "version")
    if version > VERSION:
        raise InputError("file-later", version=version, known=VERSION)
    if version < 1:
        raise MisfitError("version")
    return data
