"""What goes into a post: the story of some events, and how things stood after them."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from roller.locales import Words
from roller.table import story
from roller.table.events import Event
from roller.table.game import fight_at, game_named
from roller.table.markup import Added, Section, Sentence
from roller.table.state import Table

AnyTable = Table[Any, Any]


def sections(
    table: AnyTable, events: Sequence[Event], words: Words, *, hide: bool
) -> list[Section]:
    return [
        Section(title, [list(_entry(event, table, words, hide=hide)) for event in group])
        for title, group in groupby(events, lambda event: story.heading(event, words))
    ]


def _entry(event: Event, table: AnyTable, words: Words, *, hide: bool) -> Iterator[Sentence]:
    def added(one: dict[str, Any]) -> Added:
        ignored = "" if one["applied"] else words("story.ignored", modifier=one["label"])
        return Added(one["label"], ignored)

    for line in story.told(event, table, words):
        if not (hide and line["secret"]):
            yield Sentence(line["text"], [added(one) for one in line["modifiers"]], line["working"])


def ending(table: AnyTable, then: AnyTable | None, words: Words, *, hide: bool) -> Section:
    """How things stood `then`. If that is not known it gives the present, and says so."""
    game, fight = game_named(table.game), fight_at(then or table)
    overview, moments = game.overview(fight, words), game.moments(fight)
    texts = []
    for fighter in (fight[who] for who in overview.order):
        card = game.card(fight.rules, fighter, moments[fighter.id], words)
        badges = [card.gauge[2], *card.badges] if card.gauge else card.badges
        masked = hide and story.is_secret(table, fighter.id, was=fighter.secret)
        shown = [one.public if masked and one.public is not None else one.text for one in badges]
        texts.append(f"{fighter.name}: {'; '.join(filter(None, shown)) or words('story.unhurt')}")
    entries = [[Sentence(text)] for text in (*texts, overview.up_next) if text]
    return Section(words("story.state" if then else "story.state-now"), entries)
