"""Hits, the loss of health, and the time that is left for help."""

from collections import Counter

from roller.orion.fight.state import Fight, Prompt
from roller.orion.harm import with_wounds_of
from roller.orion.health import Hit
from roller.table.fight import Term


def suffer(fight: Fight, who: int, hit: Hit) -> Fight:
    fighter = fight[who]
    fight = fight.change(who, wounds=with_wounds_of(fighter.wounds, hit))
    for kind, count in Counter(wound.id for wound in hit.wounds).items():
        fight = fight.note(f"wounded.{kind}", who, n=count, wound=Term(f"wounds.{kind}"))
    if not hit.wounds:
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
