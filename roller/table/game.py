"""What the table needs from each game, and the shapes in which a game describes itself."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, Generic

from roller.locales import Words
from roller.table.state import F, S, Table
from roller.table.step import Step


@dataclass(frozen=True)
class Button:
    command: str
    args: Mapping[str, object] = field(default_factory=dict)
    #: Without this, one tap carries the command out.
    form: bool = True
    #: A key in the locale; by default, the command's name.
    label: str = ""


@dataclass(frozen=True)
class Badge:
    text: str
    #: The section that has its rule, such as "damage/#wounds".
    rule: str
    tone: str = "neutral"
    #: What a post says instead when it hides numbers. None if the same, blank if nothing.
    public: str | None = None


@dataclass(frozen=True, kw_only=True)
class Card:
    badges: Sequence[Badge]
    #: The first `shown` are on the card, and the rest in its menu.
    buttons: Sequence[Button]
    shown: int
    #: A value out of its maximum, with the badge that words it.
    gauge: tuple[int, int, Badge] | None = None
    active: bool = False
    out: bool = False


@dataclass(frozen=True, kw_only=True)
class Overview:
    title: str
    badges: Sequence[Badge]
    #: What moves the game on, and the rest.
    controls: Sequence[Button]
    menu: Sequence[Button]
    #: The fighters in the order of their cards.
    order: Sequence[int]
    #: For the end of a post.
    up_next: str


@dataclass(frozen=True, kw_only=True)
class Game(Generic[F, S]):
    fighter: type[F]
    scene: type[S]
    commands: Mapping[str, Callable[[Step[F, S]], None]]
    #: Reads the fields of a new fighter, and returns one to copy.
    read_sheet: Callable[[Step[F, S], F], F]
    #: Reads the scene's own values, which the referee may override.
    read_scene: Callable[[Step[F, S]], None]
    joined: Callable[[Step[F, S], F], None] = lambda *_: None
    leaving: Callable[[Step[F, S], F], None]
    skipped: Callable[[Step[F, S], Any], None] = lambda *_: None
    #: The prompts that are the referee's to decide, and so have no answer in one tap.
    decisions: tuple[str, ...]
    #: All that a card takes from the scene. It is drawn again only if this or its fighter changes.
    moment: Callable[[F, Table[F, S]], Hashable]
    card: Callable[[F, Any, Words], Card]
    overview: Callable[[Table[F, S], Words], Overview]


def by_name(*commands: Callable[[Step[F, S]], None]) -> dict[str, Callable[[Step[F, S]], None]]:
    """A command is called what its function is, with hyphens."""
    return {command.__name__.replace("_", "-"): command for command in commands}


def game_named(name: str) -> Game[Any, Any]:
    game: Game[Any, Any] = import_module(f"roller.table.{name}.game").GAME
    return game


def words_for(game: str, language: str) -> Words:
    return Words(language, f"{game}-table", "table", game)
