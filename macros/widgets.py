"""A widget is an action's own form, drawn at build time with its opening answer."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from macros import BuildError
from macros.page import Page
from macros.questions import Question
from roller.rules import printed, ruleset
from roller.rules.action import Action, Query
from roller.rules.form import Field, Form
from roller.rules.report import Tone


@dataclass
class Shown:
    field: Field
    #: Shown only while another field has a value, as in `{"against": "roll"}`.
    when: Mapping[str, str]
    at_first: bool


def render(page: Page, name: str, action: Action[Any]) -> Markup:
    rules = ruleset.book(page.game)
    question = Question(f"{page.game}.{name}", action.example)
    rolls = bool(action.outcomes or action.chances)
    how = {"odds": True, "explain": True} if rolls else {}
    answer, *others = (
        printed.ask(rules.under(one), page.language, question.action, question.args, **how)
        for one in question.variants()
    )
    if any(other != answer for other in others):
        raise BuildError(f"The '{name}' widget must open with values that no switch changes.")
    fields = _fields(page, action)
    drawn = {one.field.name for one in fields}
    fixed = {name: value for name, value in action.example.items() if name not in drawn}
    tones = {one.tone for one in action.outcomes(rules).values()} if action.outcomes else set()
    return page.render(
        "widget",
        name=name,
        fields=fields,
        example=action.example,
        question=Question(question.action, fixed),
        answer=answer,
        rolls=rolls,
        # Where a roll can go badly, the chance that it goes well is worth showing large.
        succeeds=Tone.BAD in tones,
    )


def _fields(page: Page, action: Action[Any]) -> list[Shown]:
    """The form is read once for each option of each choice, to find the fields that hang on it."""

    def read(**chosen: str) -> dict[str, Field]:
        form = Form({**action.example, **chosen}, lenient=True)
        action.read(Query(form, ruleset.book(page.game), page.words()))
        return {one.name: one for one in form.fields}

    opening = read()
    shown = {name: Shown(one, {}, at_first=True) for name, one in opening.items()}
    for choice in (one for one in opening.values() if one.kind == "one"):
        forms = {option.value: read(**{choice.name: option.value}) for option in choice.options}
        for value, form in forms.items():
            for name, one in form.items():
                if not all(name in other for other in forms.values()):
                    shown[name] = Shown(one, {choice.name: value}, at_first=name in opening)
    return list(shown.values())
