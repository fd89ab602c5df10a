"""Lays results, odds and errors out as the API's JSON."""

from operator import attrgetter
from typing import Any

from roller.dice.exhaustive import odds_of
from roller.dice.sources import Dice, TypedDice
from roller.errors import InputError
from roller.locales import Words, percent
from roller.rules.action import Action, Chance, Rule
from roller.rules.arguments import Arguments
from roller.rules.modifiers import Modifiers
from roller.rules.report import Report, json_number, labelled
from roller.rules.switches import Switches
from roller.rules.working import rolls


def result(report: Report, dice: Dice, words: Words, changed: dict[str, Any]) -> dict[str, Any]:
    counted = [labelled(words(m.reason), m.value) for m in report.modifiers if m.applied]
    ignored = [labelled(words(m.reason), m.value) for m in report.modifiers if not m.applied]
    lines = [
        f"{report.title}: {report.headline}",
        report.why,
        ", ".join(counted),
        words("result.ignored", modifiers=", ".join(ignored)) if ignored else "",
        *report.notes,
        *(switch["text"] for switch in changed["switches"]),
    ]
    answer = {
        "dice": dice.faces,
        "total": None if report.total is None else json_number(report.total),
        "outcome": report.outcome,
        "text": "\n".join(filter(None, lines)),
        "title": report.title,
        "headline": report.headline,
        "why": report.why,
        "tone": report.tone.value,
        "typed": isinstance(dice, TypedDice),
        "rolls": rolls(dice),
        "modifiers": modifiers(report.modifiers, words),
        "notes": list(report.notes),
        "offers": [
            {"label": o.label, "action": o.action, "args": dict(o.args)} for o in report.offers
        ],
        "rows": list(report.rows),
    }
    return {k: v for k, v in answer.items() if v is not None} | changed | dict(report.facts)


def modifiers(listed: Modifiers, words: Words) -> list[dict[str, object]]:
    return [
        {
            "reason": modifier.reason,
            "value": json_number(modifier.value),
            "applied": modifier.applied,
            "label": labelled(words(modifier.reason), modifier.value),
        }
        for modifier in listed
    ]


def chances(action: Action[Any], rule: Rule[Any], args: Arguments, words: Words) -> list[Chance]:
    if action.chances:
        return action.chances(args, words)
    if not action.outcomes:
        raise InputError("no-odds")
    found = odds_of(rule, attrgetter("outcome"))
    return [
        Chance(name, words(outcome.label), outcome.tone, found[name])
        for name, outcome in action.outcomes.items()
        if name in found
    ]


def odds(listed: list[Chance]) -> dict[str, Any]:
    return {"odds": {chance.outcome: str(chance.odds) for chance in listed}}


def forecast(listed: list[Chance], sample: Report, words: Words) -> dict[str, Any]:
    """All that can be said before the roll. Of `sample`, only what no die changes is read."""
    good = sum(chance.odds for chance in listed if chance.tone in ("great", "good"))
    return {
        "need": sample.need,
        "chance": percent(good.numerator, good.denominator),
        "modifiers": modifiers(sample.modifiers, words),
        "chances": [
            {
                "outcome": chance.outcome,
                "label": chance.label,
                "tone": chance.tone.value,
                "share": float(chance.odds),
                "fraction": str(chance.odds),
                "percent": percent(chance.odds.numerator, chance.odds.denominator),
            }
            for chance in listed
        ],
    }


def switched(names: list[str], chosen: Switches, words: Words) -> dict[str, Any]:
    """The changed switches that an answer depended on."""
    return {
        "switches": [
            {
                "name": name,
                "text": words("result.switched", reading=words(f"switches.{name}.{chosen[name]}")),
            }
            for name in names
        ]
    }


def error(cause: InputError, words: Words) -> dict[str, object]:
    shown = {
        k: v
        for k, v in cause.details.items()
        if k in ("field", "position", "sides", "left", "suggestion")
    }
    return {"code": cause.code, "message": words.error(cause), **shown}
