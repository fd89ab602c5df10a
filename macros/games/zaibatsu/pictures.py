"""Zaibatsu's questions of odds."""

from collections.abc import Callable, Mapping

from macros.games.zaibatsu.tables import ATTEMPTS, GROUP_SIZES
from macros.page import Page
from macros.pictures import Grid, Picture
from macros.questions import Question
from roller.locales import signed
from roller.rules.form import options
from roller.zaibatsu.group import if_everyone_rolled
from roller.zaibatsu.rules import RULES

_COUNTED = {
    "any-success": ("success", "critical-success"),
    "critical-success": ("critical-success",),
    "critical-failure": ("critical-failure",),
}
#: An advantage alone is as good as a skill alone.
_DISTINCT = {name: one for name, one in ATTEMPTS.items() if name != "advantaged"}


def _success(page: Page) -> Picture:
    def draw(counted: str, _: Mapping[str, str]) -> Grid:
        def odds(modifier: int) -> list[Question]:
            return [
                Question(
                    "zaibatsu.check",
                    {"skill": a.skill, "advantage": a.advantage, "modifier": modifier},
                )
                for a in _DISTINCT.values()
            ]

        heads = [page.words("zaibatsu")(f"attempts.{n}") for n in _DISTINCT]
        rows = [
            (signed(m), [one.odds(*_COUNTED[counted]) for one in odds(m)]) for m in range(3, -7, -1)
        ]
        return Grid(heads, rows)

    return Picture(draw, "count", options("counted-as", _COUNTED))


def _weapons(page: Page) -> Picture:
    words = page.words("zaibatsu")
    weapons = {words(f"strikes.{s.id}"): s.damage for s in RULES.strikes if s.style == "plain"}
    weapons[words("weapon.pistol")] = RULES.pistol.damage
    effects = RULES.effects.ids[1:]

    def draw(hit: str, _: Mapping[str, str]) -> Grid:
        rows = []
        for name, damage in weapons.items():
            question = Question("zaibatsu.damage", {"notation": damage, "critical": hit != "hit"})
            rows.append((f"{name}, {damage}", [question.odds(effect) for effect in effects]))
        return Grid([words(f"effects.{effect}") for effect in effects], rows, stacked=True)

    return Picture(draw, "hit", options("attacks", ["hit", "critical-hit"]))


def _group(page: Page) -> Picture:
    heads = page.words("zaibatsu")("tables.group").split(" | ")[2:]

    def draw(attempt: str, _: Mapping[str, str]) -> Grid:
        return Grid(
            heads, [(n, if_everyone_rolled(RULES, ATTEMPTS[attempt], n)) for n in GROUP_SIZES]
        )

    return Picture(draw, "members", options("attempts", list(_DISTINCT)))


PICTURES: dict[str, Callable[[Page], Picture]] = {
    "success": _success,
    "weapons": _weapons,
    "group": _group,
}
