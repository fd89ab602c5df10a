"""Orion's tables."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from macros.page import Page
from macros.prose import share, span
from macros.questions import Question
from macros.tables import Line, Table
from roller.locales import NBSP, number, signed
from roller.orion.health import health
from roller.orion.load import capacity
from roller.orion.rules import RULES, Treatment

ATTRIBUTES = range(RULES.attributes.min, RULES.attributes.max + 1)


def _health(page: Page) -> Table:
    shown = (ATTRIBUTES[0], ATTRIBUTES[len(ATTRIBUTES) // 2 - 1], ATTRIBUTES[-1])
    most = RULES.health.most_from_traits
    return Table([Line([n, health(RULES, n).total, health(RULES, n, most).total]) for n in shown])


def _wounds(page: Page) -> Table:
    return Table(
        [
            Line(
                [
                    span(w),
                    page.words()(f"wounds.{w.id}"),
                    signed(w.penalty) if w.penalty else "—",
                    w.bleeding or "—",
                ],
                f"wounds.{w.id}",
            )
            for w in RULES.wounds
        ]
    )


def _big_hits(page: Page) -> Table:
    def briefly(wounds: list[str]) -> str:
        counts = {page.words()(f"brief.{kind}"): n for kind, n in Counter(wounds).items()}
        parts = (f"{n}{NBSP}×{NBSP}{name}" if n > 1 else name for name, n in counts.items())
        return " + ".join(parts).capitalize()

    def line(damage: int) -> Line:
        question = Question("orion.hit", {"damage": damage})

        def cell(show: Callable[[dict[str, Any]], object]) -> str:
            return page.variants(
                question.variants(), lambda rules: str(show(question.ask(page.language, rules)))
            )

        return Line(
            [
                damage,
                cell(lambda hit: briefly(hit["wounds"])),
                cell(lambda hit: signed(hit["penalty"])),
                cell(lambda hit: hit["bleeding"]),
            ]
        )

    heavy = RULES.wounds.last.max
    return Table([line(damage) for damage in range(heavy + 1, 2 * heavy + 1)])


def _treatments(page: Page) -> Table:
    words = page.words()

    def line(one: Treatment) -> Line:
        needs = [words("needs.medicine", level=one.medicine)] if one.medicine else []
        if one.kit != RULES.kits.ids[0]:
            needs.append(words(f"needs.kits.{one.kit}"))
        key = f"treatments.{one.id}"
        return Line([words(key), ", ".join(needs) or "—"], key)

    return Table([line(one) for one in RULES.treatments])


def _capacity(page: Page) -> Table:
    def line(strength: int) -> Line:
        most = capacity(RULES, strength)
        steps = [
            f"{'≥' if step.inclusive else '>'} {number(most * step.share)}" for step in RULES.loads
        ]
        return Line([strength, number(most), *steps], ruling=strength != RULES.capacity.strength)

    return Table([line(strength) for strength in ATTRIBUTES])


def _loads(page: Page) -> Table:
    words, over = page.words(), RULES.overload
    lines = [
        Line(
            [
                words("weight.from" if step.inclusive else "weight.over", share=share(step.share)),
                signed(step.penalty),
            ],
            f"loads.{step.id}",
        )
        for step in RULES.loads
    ]
    more = Line(
        [words("weight.each", kg=over.kg), words("weight.more", penalty=over.penalty)],
        "loads.overloaded",
    )
    return Table([*lines, more])


def _threats(page: Page) -> Table:
    words = page.words()
    lines = [
        Line(
            [
                words(f"threats.{one.id}"),
                words("threat.impossible") if one.bonus is None else signed(one.bonus),
            ],
            f"threats.{one.id}",
        )
        for one in RULES.threats
    ]
    return Table(lines)


TABLES: dict[str, Callable[[Page], Table]] = {
    "health": _health,
    "wounds": _wounds,
    "big-hits": _big_hits,
    "treatments": _treatments,
    "capacity": _capacity,
    "loads": _loads,
    "threats": _threats,
}
