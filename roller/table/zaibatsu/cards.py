"""Zaibatsu's table at a glance."""

from collections.abc import Iterator
from typing import NamedTuple

from roller.locales import Words
from roller.table.game import Badge, Button, Card, Overview
from roller.table.state import Table
from roller.table.zaibatsu.clock import SPANS, reading
from roller.table.zaibatsu.deeds import stowed
from roller.table.zaibatsu.state import Fighter, Scene
from roller.zaibatsu.damage import SHOT_CONDITIONS
from roller.zaibatsu.rules import RULES

_BUSY_RULES = {
    "surprised": "combat/#surprise",
    "drawing": "combat/#drawing-weapons",
    "aiming": "combat/#shooting",
    "reloading": "combat/#ammunition",
    "clearing": "combat/#ammunition",
    "pain": "damage/#wounds",
    "floored": "combat/#aikido",
    "freed": "combat/#aikido",
    "other": "combat/#rounds",
}


class Moment(NamedTuple):
    busy_rounds: int
    coming: tuple[str, ...]


_QUIET = Moment(0, ())


def moment(fighter: Fighter, table: Table[Fighter, Scene]) -> Moment:
    scene = table.scene
    if fighter.busy_until <= scene.time and not scene.landings:
        return _QUIET
    coming = tuple([one.what for one in scene.landings if one.target == fighter.id])
    return Moment(-(-max(0, fighter.busy_until - scene.time) // RULES.round.seconds), coming)


def card(fighter: Fighter, now: Moment, words: Words) -> Card:
    if fighter.life == "dead":
        return Card(
            badges=[Badge(words("states.dead"), "damage/#dying", "awful")],
            buttons=[],
            shown=0,
            out=True,
        )
    stuns = Badge(
        words("badges.stuns", stuns=fighter.stuns, most=RULES.stuns.knockout),
        "damage/#stuns",
        public="",
    )
    first, rest = _buttons(fighter)
    return Card(
        badges=[
            *_health(fighter, words),
            *_hindrances(fighter, now, words),
            *_arms(fighter, words),
        ],
        gauge=(fighter.stuns, RULES.stuns.knockout, stuns) if fighter.stuns else None,
        buttons=[*first, *rest],
        shown=len(first),
        out=not fighter.standing,
    )


def _health(fighter: Fighter, words: Words) -> Iterator[Badge]:
    if fighter.life == "dying":
        yield Badge(
            words("badges.aided" if fighter.aided else "states.dying"), "damage/#dying", "awful"
        )
    if fighter.unconscious:
        plain = words("states.unconscious")
        until = (
            plain
            if fighter.wakes_at is None
            else words("badges.wakes", time=reading(fighter.wakes_at))
        )
        yield Badge(until, "damage/#stuns", "awful", plain)
    if fighter.wounds:
        text = words("badges.wounds", wounds=fighter.wounds, penalty=RULES.wound.penalty)
        yield Badge(text, "damage/#wounds", "bad", words("effects.wound"))
    if fighter.check_at is not None:
        rule = "damage/#dying" if fighter.life == "dying" else "damage/#wounds"
        yield Badge(words("badges.check", time=reading(fighter.check_at)), rule, public="")
    if fighter.shaken:
        text = words("badges.shaken", penalty=SHOT_CONDITIONS["heavy-blow"])
        yield Badge(text, "damage/#effects", "bad", words("conditions.heavy-blow"))
    if fighter.knockouts:
        yield Badge(
            words("badges.knockouts", knockouts=fighter.knockouts), "damage/#stuns", public=""
        )


def _hindrances(fighter: Fighter, now: Moment, words: Words) -> Iterator[Badge]:
    for what in now.coming:
        if what in RULES.effects.ids:
            yield Badge(
                words("badges.coming", effect=words(f"effects.{what}")), "combat/#rounds", "bad"
            )
    if not fighter.standing:
        return
    if now.busy_rounds:
        why = words(f"states.{fighter.busy_with}")
        text = (
            why
            if now.busy_rounds == 1
            else words("badges.busy", why=why, rounds=now.busy_rounds - 1)
        )
        yield Badge(text, _BUSY_RULES[fighter.busy_with], "bad", why)
    if fighter.held_by:
        yield Badge(words("states.held"), "combat/#aikido", "bad")
    if fighter.harassed:
        text = words("badges.harassed", penalty=SHOT_CONDITIONS["hit-in-melee"])
        yield Badge(text, "combat/#melee", "bad", words("conditions.hit-in-melee"))


def _arms(fighter: Fighter, words: Words) -> Iterator[Badge]:
    if not fighter.standing:
        return
    if fighter.in_hand == "firearm":
        yield Badge(
            words("badges.firearm", dice=fighter.firearm),
            "combat/#shooting",
            public=words("hands.firearm"),
        )
    elif fighter.in_hand == "blade":
        yield Badge(words(f"blades.{fighter.blade}"), "combat/#melee")
    elif stowed(fighter):
        yield Badge(words("badges.stowed"), "combat/#drawing-weapons")
    if fighter.gun != "ready":
        yield Badge(words(f"guns.{fighter.gun}"), "combat/#ammunition", "bad")
    if fighter.aimed:
        text = words("badges.aimed", bonus=RULES.shooting["aimed"].value)
        yield Badge(text, "combat/#shooting", "good", words("marks.aimed"))


def _buttons(fighter: Fighter) -> tuple[list[Button], list[Button]]:
    """What the fighter most likely does next, and the rest."""
    both = fighter.firearm and fighter.blade != "none"
    draws = [
        Button("draw", {"weapon": weapon}, form=False, label=f"draws.{weapon}" if both else "")
        for weapon in stowed(fighter)
    ]
    reload = Button("reload", form=False, label="commands.clear" if fighter.gun == "jammed" else "")
    rest = [Button("check"), Button("damage")]
    rest += [Button("break-apart", form=False)] * bool(fighter.harassed or fighter.held_by)
    rest += [Button("heal", form=False)] * bool(fighter.wounds or fighter.life == "dying")
    if not fighter.standing:
        aid = [Button("first-aid", form=False)] * (fighter.life == "dying" and not fighter.aided)
        return aid + [Button("wake", form=False)] * fighter.unconscious, rest
    if fighter.in_hand == "blade":
        return [Button("strike")], draws + rest
    if fighter.in_hand == "none":
        return [*draws[:1], Button("strike")], draws[1:] + rest
    if fighter.gun != "ready":
        return [reload, Button("strike")], draws + rest
    return [Button("shot"), Button("strike")], [Button("aim", form=False), reload, *draws, *rest]


def overview(table: Table[Fighter, Scene], words: Words) -> Overview:
    scene = table.scene
    badges = [
        Badge(words("badges.clock", day=scene.day, time=reading(scene.time)), "combat/#rounds")
    ]
    waits = [Button("wait", {"span": span}, False, f"spans.{span}") for span in SPANS]
    day = Button("new-day", form=False)
    order = sorted(table.fighters, key=lambda who: table.fighters[who].side)
    if not scene.round:
        controls = [Button("start-fight"), Button("wait")]
        return Overview(
            title=words("story.between"),
            badges=badges,
            controls=controls,
            menu=[*waits, day],
            order=order,
            up_next="",
        )
    if scene.morale_failures:
        stance = words(f"stances.{RULES.stances.row_for(scene.morale_failures).id}")
        badges.append(
            Badge(
                words("badges.morale", stance=stance, failures=scene.morale_failures),
                "combat/#morale",
                "bad",
            )
        )
    title = words("overview.phase", round=scene.round, phase=words(f"phases.{scene.phase}"))
    return Overview(
        title=title,
        badges=badges,
        controls=[Button("end-phase", form=False), Button("end-round", form=False)],
        menu=[Button("end-fight", form=False), Button("morale"), day],
        order=order,
        up_next=words("story.up-next", what=title),
    )
