"""Orion's table at a glance."""

from collections import Counter
from collections.abc import Iterator

from roller.locales import Words
from roller.orion.health import Bleeding
from roller.orion.reports import forecast
from roller.table.game import Badge, Button, Card, Overview
from roller.table.orion.state import FATES, Fighter, Scene
from roller.table.state import Table


def has_the_turn(fighter: Fighter, table: Table[Fighter, Scene]) -> bool:
    return table.scene.turn == fighter.id


def card(fighter: Fighter, active: bool, words: Words) -> Card:
    health = Badge(
        words("badges.health", health=fighter.health, most=fighter.full_health),
        "health/#health",
        public="",
    )
    hurt = bool(fighter.wounds) or fighter.health < fighter.full_health
    out = fighter.status in FATES
    first = [Button("attack")] * (not out) + [Button("treat")] * (hurt and fighter.status != "dead")
    rest = [Button("hit")] + [Button("fate")] * (not fighter.health)
    return Card(
        badges=list(_badges(fighter, words)),
        gauge=(fighter.health, max(fighter.health, fighter.full_health), health),
        buttons=first + rest,
        shown=len(first),
        active=active,
        out=out,
    )


def _badges(fighter: Fighter, words: Words) -> Iterator[Badge]:
    if fighter.status != "up":
        yield Badge(words(f"statuses.{fighter.status}"), "health/#health", "awful")
    if fighter.status == "dead":
        return
    for (kind, penalty), count in Counter((w.kind, w.penalty) for w in fighter.wounds).items():
        name = words(f"wounds.{kind}")
        text = words("badges.wound", wound=name, penalty=penalty) if penalty else name
        yield Badge(
            text + f" × {count}" * (count > 1),
            "health/#wounds",
            "bad" if penalty else "neutral",
            name,
        )
    if fighter.bleeding:
        outlook = forecast(Bleeding(fighter.health, fighter.bleeding), words).lower()
        text = words("badges.bleeding", bleeding=fighter.bleeding, forecast=outlook)
        yield Badge(text, "health/#bleeding", "awful", words("titles.bleeding"))
    if fighter.load.penalty:
        yield Badge(
            words("badges.load", penalty=fighter.load.penalty), "equipment/#load", "bad", ""
        )
    yield Badge(
        words("badges.initiative", initiative=fighter.contender.initiative),
        "combat/#initiative",
        public="",
    )


def overview(table: Table[Fighter, Scene], words: Words) -> Overview:
    scene = table.scene
    if not scene.round:
        start = [Button("start-fight")]
        return Overview(
            title=words("story.between"),
            badges=[],
            controls=start,
            menu=[],
            order=list(table.fighters),
            up_next="",
        )
    name = table.fighters[scene.turn].name
    awaited = [
        table.fighters[p.fighter].name for p in scene.prompts if p.command in ("dodge", "resist")
    ]
    waiting = f" {words('story.awaited', names=', '.join(awaited))}" * bool(awaited)
    return Overview(
        title=words("overview.turn", round=scene.round, name=name),
        badges=[],
        controls=[Button("end-turn", form=False)],
        menu=[Button("end-fight", form=False)],
        order=scene.order,
        up_next=words("story.turn", name=name) + waiting,
    )
