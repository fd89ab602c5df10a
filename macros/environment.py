"""The macros that pages call. docs/dev/pages.md describes each."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from importlib import import_module
from typing import Any, TypeVar

from markupsafe import Markup

from macros import BuildError, pictures, prose, reference, widgets
from macros.page import Page
from macros.questions import Question
from roller import LANGUAGES, limits
from roller.rules import switches
from roller.rules.action import actions
from roller.table.game import tracker

T = TypeVar("T")


def dice(page: Page, notation: object) -> Markup:
    return page.chip("roll", notation=notation)


def example(
    page: Page,
    action: str = "",
    faces: Sequence[int] = (),
    *,
    caller: Callable[[], str],
    **args: object,
) -> Markup:
    question = Question(action, args)

    def result(rules: Mapping[str, str]) -> str:
        return page.render("result", answer=question.worked(page.language, rules, faces))

    worked = page.variants(question.variants(), result) if action else ""
    return page.render("example", story=Markup(caller().strip()), worked=worked)


def table(page: Page, name: str) -> Markup:
    made = _of_game(page.game, "tables", name)(page)
    return page.render("table", key=f"tables.{name}", table=made)


def widget(page: Page, name: str) -> Markup:
    return widgets.render(page, name, _known(actions(page.game), name, "widget"))


def picture(page: Page, game: str, name: str) -> Markup:
    return pictures.render(page, game, name, _of_game(game, "pictures", name)(page))


def ruling(page: Page, *names: str) -> Markup:
    known = {one.id: one for one in reference.rulings(page.game)}
    listed = [_known(known, name, "ruling") for name in names]
    return page.render("labels", rulings=listed, **_reference(page))


def term(page: Page, name: str, text: str) -> Markup:
    known = {one.id: one for one in reference.terms(page.game)}
    return page.render("term", term=_known(known, name, "term"), text=text, **_reference(page))


def switch_panel(page: Page) -> Markup:
    listed = [
        one for game in reference.games() for one in reference.rulings(game) if one.kind == "switch"
    ]
    return page.render("switches", rulings=listed, **_reference(page))


def game_name(page: Page, game: str) -> Markup:
    return Markup.escape(page.words(game)("game.name"))


def all_rulings(page: Page, game: str) -> Markup:
    return page.render("rulings", rulings=reference.rulings(game), **_reference(page))


def all_terms(page: Page, game: str) -> Markup:
    others = [language for language in LANGUAGES if language != page.language]
    terms = sorted(
        reference.terms(game),
        key=lambda one: prose.alphabetical(_said(page, "glossary", one, "term")),
    )
    return page.render(
        "glossary", game=game, terms=terms, other_languages=others, **_reference(page)
    )


def feature(page: Page, name: str) -> Markup:
    """A place for a part of the app that draws itself."""
    games = {game: page.words(game)("game.short") for game in reference.games() if tracker(game)}
    given = {"games": games, "importBytes": limits.IMPORT_BYTES}
    return page.render("feature", name=name, given=given)


def _said(page: Page, topic: str, item: reference.Item, part: str, language: str = "") -> str:
    return prose.phrase(
        language or page.language, f"{item.game}/pages/{topic}", f"{item.id}.{part}"
    )


def _reference(page: Page) -> dict[str, object]:
    return {"said": partial(_said, page), "positions": switches.positions()}


def _of_game(game: str, kind: str, name: str) -> Any:
    listed = getattr(import_module(f"macros.games.{game}.{kind}"), kind.upper())
    return _known(listed, name, kind.removesuffix("s"))


def _known(found: Mapping[str, T], name: str, kind: str) -> T:
    if name not in found:
        raise BuildError(f"Unknown {kind} '{name}'. There are: {', '.join(found)}.")
    return found[name]


_MACROS: list[Callable[..., Markup]] = [
    Page.chip,
    dice,
    example,
    table,
    widget,
    picture,
    ruling,
    term,
    switch_panel,
    game_name,
    all_rulings,
    all_terms,
    feature,
]


def define_env(env: Any) -> None:
    """Called by mkdocs-macros. The hooks put the page being rendered into its own metadata."""

    def on_current_page(macro: Callable[..., Markup], /, *args: Any, **named: Any) -> Markup:
        return macro(env.page.meta["current"], *args, **named)

    env.variables.update(prose.names())
    env.variables["games"] = reference.games()
    env.filters.update(prose.FILTERS)
    for macro in _MACROS:
        env.macro(partial(on_current_page, macro), macro.__name__)
