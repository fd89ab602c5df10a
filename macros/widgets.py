"""The shape of a widget: a form whose fields are the arguments of one action."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from markupsafe import Markup

from macros import BuildError
from macros.page import Page
from macros.questions import Question


@dataclass(frozen=True)
class Option:
    value: str
    #: A key in the locale. It is also the modifier's reason, by which the option is struck out.
    label: str
    hint: str = ""


@dataclass(frozen=True)
class Field:
    #: "flag", "stepper", "text", "decimal", "one", "many" or "rows".
    kind: str
    #: The argument. One that starts with "_" only chooses which other fields show.
    name: str
    value: Any = None
    options: Sequence[Option] = ()
    low: int | None = None
    high: int | None = None
    #: For "rows": the fields of each.
    fields: Sequence["Field"] = ()
    #: Shown only while another field has a value, as in `{"_against": "roll"}`.
    when: Mapping[str, str] = field(default_factory=dict)
    placeholder: str = ""


def options(table: str, hints: Mapping[str, object] | Iterable[str]) -> list[Option]:
    pairs = hints.items() if isinstance(hints, Mapping) else ((name, "") for name in hints)
    return [Option(name, f"{table}.{name}", str(hint)) for name, hint in pairs]


@dataclass(frozen=True)
class Widget:
    fields: Sequence[Field]
    #: Arguments that have no field.
    fixed: Mapping[str, object] = field(default_factory=dict)
    #: A widget with dice shows odds and rolls; one without shows its answer as it is filled in.
    rolls: bool = True
    #: Whether some outcomes are a success, whose chance is worth showing large.
    succeeds: bool = True


def render(page: Page, name: str, widget: Widget) -> Markup:
    opening = {
        one.name: one.value
        for one in widget.fields
        if one.value is not None and not one.name.startswith("_") and starts_shown(one, widget)
    }
    question = Question(f"{page.game}.{name}", {**widget.fixed, **opening})
    how = {"odds": True, "explain": True} if widget.rolls else {}
    answer, *others = (question.ask(page.language, rules, **how) for rules in question.variants())
    if any(other != answer for other in others):
        raise BuildError(f"The '{name}' widget must open with values that no switch changes.")
    return page.render(
        "widget",
        name=name,
        widget=widget,
        question=Question(question.action, widget.fixed),
        answer=answer,
        starts_shown=starts_shown,
    )


def starts_shown(one: Field, widget: Widget) -> bool:
    values = {other.name: other.value for other in widget.fields}
    return all(values[name] == value for name, value in one.when.items())
