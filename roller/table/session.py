"""An open table. It remembers what it last told, so that an answer holds only what changed."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import Any

from roller.locales import Words
from roller.table import files, story, views
from roller.table.codec import encode
from roller.table.events import Event, apply, revert
from roller.table.game import game_named
from roller.table.state import Table


@dataclass
class Session:
    table: Table[Any, Any]
    _told: dict[int, tuple[object, Hashable]] = field(default_factory=dict)

    def move(self, events: Sequence[Event], *, back: bool = False) -> None:
        """All the events or, if one does not fit, none."""
        table, fighter = self.table, game_named(self.table.game).fighter
        for event in reversed(events) if back else events:
            table = (revert if back else apply)(table, event, fighter)
        files.check(table, "events")
        self.table = table

    def news(self, words: Words) -> dict[str, Any]:
        table, moment = self.table, game_named(self.table.game).moment
        now = {who: (fighter, moment(fighter, table)) for who, fighter in table.fighters.items()}
        fighters = [
            {"state": encode(fighter), "card": views.card(table, fighter, when, words)}
            for who, (fighter, when) in now.items()
            if self._told.get(who) != (fighter, when)
        ]
        gone = [who for who in self._told if who not in now]
        self._told = dict(now)
        overview = views.overview(table, words)
        return {
            "head": files.write_head(table),
            "overview": overview,
            "fighters": fighters,
            "gone": gone,
        }


def entry(event: Event, words: Words) -> dict[str, Any]:
    """An event as the log shows it."""
    return {
        "action": event.action,
        "heading": story.heading(event, words),
        "rolls": encode(event.rolls),
        "lines": story.told(event, words),
    }
