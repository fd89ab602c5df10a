"""The log as a story: for the page, and as a post in plain text, Markdown or BBCode."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from roller.locales import Words, signed
from roller.table.events import Event, Line
from roller.table.game import game_named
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


@dataclass(frozen=True)
class Style:
    #: Keeps users' text from being read as markup.
    escape: Callable[[str], str]
    heading: str
    struck: str
    item: str


STYLES = {
    "text": Style(str, "{}", "", "{}"),
    "markdown": Style(
        lambda text: re.sub(
            r"[\\`*_\[\]<>~|&#$]|^[-+]|(?<=^\d)[.)]|(?<=^\d\d)[.)]", r"\\\g<0>", text
        ),
        "**{}**\n",
        "~~{}~~",
        "- {}",
    ),
    # BBCode has no escape that every forum knows. An empty tag after the bracket works on all.
    "bbcode": Style(lambda text: text.replace("[", "[[i][/i]"), "[b]{}[/b]", "[s]{}[/s]", "{}"),
}


def post(
    table: Table[Any, Any],
    events: Sequence[Event],
    style: Style,
    words: Words,
    *,
    hide: bool,
    ending: bool,
) -> str:
    parts = [
        (title, [text for event in group for text in _posted(event, style, words, hide=hide)])
        for title, group in groupby(events, lambda event: heading(event, words))
    ]
    if ending:
        parts.append(
            (
                words("story.state"),
                [style.escape(text) for text in _states(table, words, hide=hide)],
            )
        )
    return "\n\n".join(
        "\n".join([style.heading.format(title), *map(style.item.format, lines)])
        for title, lines in parts
        if lines
    )


def _posted(event: Event, style: Style, words: Words, *, hide: bool) -> list[str]:
    def modifier(one: dict[str, Any]) -> str:
        label = style.escape(one["label"])
        if one["applied"]:
            return label
        return (
            style.struck.format(label) if style.struck else words("story.ignored", modifier=label)
        )

    texts: list[str] = []
    for line in told(event, words):
        if hide and line["secret"]:
            continue
        text = "; ".join([style.escape(line["text"]), *map(modifier, line["modifiers"])])
        if line["working"] and texts:
            texts[-1] += f" ({text})"
        else:
            texts.append(text)
    return texts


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
