"""The log as a story: for the page, and as a post in plain text, Markdown or BBCode."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from roller.locales import Words, signed
from roller.table.events import Event, Line
from roller.table.game import game_named
from roller.table.markup import Added, Section, Sentence
from roller.table.state import Table


def heading(event: Event, words: Words) -> str:
    if not event.round:
        return words("story.between")
    return words(
        "story.round" if event.fight < 2 else "story.later-round",
        fight=event.fight,
        round=event.round,
    )


def sentence(line: Line, words: Words) -> str:
    terms = {name: words(key) for name, key in line.terms.items()}
    return words(f"lines.{line.key}", **line.values, **terms)


def told(event: Event, words: Words) -> list[dict[str, Any]]:
    """For the page. A line under `working` gives the numbers behind the one before it."""
    lines = [
        {
            "text": sentence(line, words),
            "working": line.key.startswith("working."),
            "secret": line.secret,
            "modifiers": [
                {
                    "reason": m.reason,
                    "label": f"{words(m.reason)} {signed(m.value)}",
                    "applied": m.applied,
                }
                for m in line.modifiers
            ],
        }
        for line in event.lines
    ]
    if event.typed and lines:
        lines[0]["text"] = f"{lines[0]['text']} {words('story.typed')}"
    return lines


def post(
    table: Table[Any, Any], events: Sequence[Event], words: Words, *, hide: bool, ending: bool
) -> list[Section]:
    sections = [
        Section(title, [_posted(event, words, hide=hide) for event in group])
        for title, group in groupby(events, lambda event: heading(event, words))
    ]
    if ending:
        states = [[Sentence(text)] for text in _states(table, words, hide=hide)]
        sections.append(Section(words("story.state"), states))
    return sections


def _posted(event: Event, words: Words, *, hide: bool) -> list[Sentence]:
    def added(one: dict[str, Any]) -> Added:
        ignored = "" if one["applied"] else words("story.ignored", modifier=one["label"])
        return Added(one["label"], ignored)

    return [
        Sentence(line["text"], [added(one) for one in line["modifiers"]], line["working"])
        for line in told(event, words)
        if not (hide and line["secret"])
    ]


def _states(table: Table[Any, Any], words: Words, *, hide: bool) -> Iterator[str]:
    game = game_named(table.game)
    overview = game.overview(table, words)
    for fighter in (table.fighters[who] for who in overview.order):
        card = game.card(fighter, game.moment(fighter, table), words)
        badges = [*(card.gauge[2:] if card.gauge else ()), *card.badges]
        masked = hide and fighter.secret
        texts = [b.public if masked and b.public is not None else b.text for b in badges]
        yield f"{fighter.name}: {'; '.join(filter(None, texts)) or words('story.unhurt')}"
    if overview.up_next:
        yield overview.up_next
