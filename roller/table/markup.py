"""Writes a post in the markup of the place where it will be pasted."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Added:
    """A modifier, and how to say that it did not count where it cannot be struck out."""

    label: str
    #: Blank if it counted.
    ignored: str = ""


@dataclass(frozen=True)
class Sentence:
    """Plain text, which may hold anything that a user typed."""

    text: str
    modifiers: Sequence[Added] = ()
    #: It gives the numbers behind the sentence before it.
    working: bool = False


@dataclass(frozen=True)
class Section:
    heading: str
    #: Each is one entry of the log, or one fighter's state.
    entries: Sequence[Sequence[Sentence]]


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


def write(sections: Sequence[Section], style: Style) -> dict[str, object]:
    """The answer of `table.post`."""
    parts = [
        (section.heading, [text for entry in section.entries for text in _items(entry, style)])
        for section in sections
    ]
    text = "\n\n".join(
        "\n".join([style.heading.format(title), *map(style.item.format, items)])
        for title, items in parts
        if items
    )
    return {"text": text}


def _items(entry: Sequence[Sentence], style: Style) -> list[str]:
    def modifier(one: Added) -> str:
        if one.ignored and style.struck:
            return style.struck.format(style.escape(one.label))
        return style.escape(one.ignored or one.label)

    texts: list[str] = []
    for sentence in entry:
        text = "; ".join([style.escape(sentence.text), *map(modifier, sentence.modifiers)])
        if sentence.working and texts:
            texts[-1] += f" ({text})"
        else:
            texts.append(text)
    return texts
