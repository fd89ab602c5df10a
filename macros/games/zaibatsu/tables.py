"""Zaibatsu's tables."""

from collections.abc import Callable

from macros.page import Page
from macros.prose import chance, span
from macros.tables import Line, Table
from roller.locales import number, signed
from roller.zaibatsu.checks import Attempt
from roller.zaibatsu.conditions import on_shots
from roller.zaibatsu.group import chance_to_pass, if_everyone_rolled
from roller.zaibatsu.harm import stuns_on_waking
from roller.zaibatsu.melee import OPENINGS
from roller.zaibatsu.reports import consequence
from roller.zaibatsu.rules import RULES, Strike

ATTEMPTS = {
    "untrained": Attempt(),
    "skilled": Attempt(skill=True),
    "advantaged": Attempt(advantage=True),
    "both": Attempt(skill=True, advantage=True),
}
GROUP_SIZES = range(1, 7)


def _checks(page: Page) -> Table:
    def line(name: str, attempt: Attempt) -> Line:
        chip = page.chip("zaibatsu.check", skill=attempt.skill, advantage=attempt.advantage)
        return Line(
            [page.words()(f"attempts.{name}"), chip, chance(chance_to_pass(RULES, attempt))]
        )

    return Table([line(*item) for item in ATTEMPTS.items()])


def _group(page: Page) -> Table:
    skilled = ATTEMPTS["skilled"]
    return Table(
        [Line([n, *map(chance, if_everyone_rolled(RULES, skilled, n))]) for n in GROUP_SIZES[:4]]
    )


def _phases(page: Page) -> Table:
    phases = enumerate(RULES.phases.ids, 1)
    return Table([Line([place, page.words()(f"phases.{name}")]) for place, name in phases])


def _movement(page: Page) -> Table:
    paces = {"walk": RULES.round.walk_metres, "run": RULES.round.run_metres}
    return Table(
        [
            Line([page.words()(f"paces.{pace}"), far, number(far * RULES.round.share_when_acting)])
            for pace, far in paces.items()
        ]
    )


def _meetings(page: Page) -> Table:
    words = page.words()
    lines = [
        Line(
            [span(row), words(f"meetings.{row.id}")],
            f"meetings.{row.id}",
            words(f"meeting.{row.id}"),
        )
        for row in RULES.meetings
    ]
    return Table(lines, [page.chip("zaibatsu.meeting", RULES.meeting.dice)])


def _shooting(page: Page) -> Table:
    return Table(
        [Line([page.words()(f"shooting.{m.id}"), signed(m.value)]) for m in RULES.shooting]
    )


def _conditions(page: Page) -> Table:
    penalties = on_shots(RULES).items()
    return Table([Line([page.words()(f"conditions.{name}"), signed(n)]) for name, n in penalties])


def _openings(page: Page) -> Table:
    bonus = signed(RULES.melee.opening)
    return Table([Line([page.words()(f"openings.{name}"), bonus]) for name in OPENINGS])


def _strikes(style: str) -> Callable[[Page], Table]:
    def line(page: Page, strike: Strike) -> Line:
        words = page.words()
        damage = page.chip("zaibatsu.damage", notation=strike.damage) if strike.damage else "—"
        detail = words("strike.to-hit", value=strike.to_hit) if strike.to_hit else ""
        return Line([words(f"strikes.{strike.id}"), damage], detail=detail)

    return lambda page: Table(
        [line(page, one) for one in RULES.strikes if style in ("all", one.style)]
    )


def _morale(page: Page) -> Table:
    return Table(
        [
            Line(
                [page.words()(f"troops.{name}"), page.chip("zaibatsu.morale", troops=name)],
                f"troops.{name}",
            )
            for name in RULES.troops.ids
        ]
    )


def _effects(page: Page) -> Table:
    words, pistol = page.words(), RULES.pistol.damage
    lines = [
        Line(
            [span(effect), words(f"effects.{effect.id}")],
            f"effects.{effect.id}",
            consequence(RULES, effect, words),
            ruling=effect.origin == "ruling",
        )
        for effect in RULES.effects
    ]
    critical = words("chip.critical", dice=pistol)
    return Table(
        lines,
        [
            page.chip("zaibatsu.damage", notation=pistol),
            page.chip("zaibatsu.damage", critical, notation=pistol, critical=True),
        ],
    )


def _waking(page: Page) -> Table:
    last = RULES.stuns.knockout - 1
    return Table(
        [Line([f"{n}+" if n == last else n, stuns_on_waking(RULES, n)]) for n in range(1, last + 1)]
    )


TABLES: dict[str, Callable[[Page], Table]] = {
    "checks": _checks,
    "group": _group,
    "phases": _phases,
    "movement": _movement,
    "meetings": _meetings,
    "shooting": _shooting,
    "conditions": _conditions,
    "openings": _openings,
    "weapons": _strikes("plain"),
    "karate": _strikes("karate"),
    "aikido": _strikes("aikido"),
    "strikes": _strikes("all"),
    "morale": _morale,
    "effects": _effects,
    "waking": _waking,
}
