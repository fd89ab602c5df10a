"""Hits, the loss of health, and the time that is left for help."""

from collections import Counter

from roller import limits
from roller.errors import InputError
from roller.orion.character import Wound
from roller.orion.fight.state import Fight, Prompt
from roller.orion.health import Hit
from roller.table.fight import Term


def suffer(fight: Fight, who: int, hit: Hit) -> Fight:
    fighter = fight[who]
    fresh = [Wound(row.id, row.penalty, row.bleeding) for row in hit.wounds]
    if len(fighter.wounds) + len(fresh) > limits.WOUNDS:
        raise InputError("too-many-wounds", limit=limits.WOUNDS)
    fight = fight.change(who, wounds=(*fighter.wounds, *fresh))
    for kind, count in Counter(wound.kind for wound in fresh).items():
        fight = fight.note(f"wounded.{kind}", who, n=count, wound=Term(f"wounds.{kind}"))
    if not fresh:
        fight = fight.note("unharmed", who)
    left = max(0, fighter.health - hit.damage)
    fight = fight.work("hit", (who,), hit.modifiers, damage=hit.damage, health=left)
    return lose(fight, who, hit.damage)


def bleed(fight: Fight, who: int) -> Fight:
    """Once a round. It does not put off the end of one who is fading already."""
    fighter, now = fight[who], fight.scene.round
    has_blood = fighter.status != "dead" and (fighter.health or fighter.holds)
    if not (fighter.bleeding and has_blood) or fighter.bled_in == now:
        return fight
    left = max(0, fighter.health - fighter.bleeding)
    fight = fight.note("bleeds", who).work("bled", (who,), lost=fighter.health - left, health=left)
    return lose(fight.change(who, bled_in=now), who, fighter.bleeding)


def lose(fight: Fight, who: int, points: int) -> Fight:
    """Any loss that leaves 0 starts the time for help again, unless it has run out."""
    fighter = fight[who]
    fight = fight.change(who, health=max(0, fighter.health - points))
    if not points or fight[who].health or fighter.status == "dead" or fight.awaits("fate", who):
        return fight
    return ask_fate(fight, who) if fighter.out else fade(fight, who)


def fade(fight: Fight, who: int) -> Fight:
    """Help is possible until the end of the fighter's next turn."""
    scene = fight.scene
    yet_to_act = scene.round and who != scene.turn and who not in scene.had_a_turn
    last_round = scene.round if yet_to_act else scene.round + 1
    return fight.change(who, status="fading", holds=False, help_until=last_round).note("fades", who)


def ask_fate(fight: Fight, who: int) -> Fight:
    return fight if fight.awaits("fate", who) else fight.ask(Prompt(command="fate", fighter=who))


def decide(fight: Fight, who: int, status: str) -> Fight:
    """The game master's word, which alone keeps anyone up at 0 health."""
    fight = fight.drop(lambda prompt: prompt.command == "fate" and prompt.fighter == who)
    return fight.change(who, status=status, holds=status == "up" and not fight[who].health)
