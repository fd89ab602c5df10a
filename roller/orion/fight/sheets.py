"""A fighter who has a character's sheet, and the sheet of one who has none."""

from dataclasses import replace
from typing import Any

from roller.locales import Words
from roller.orion import figures
from roller.orion.character import ATTRIBUTES, Character, Gear, Overrides, Status, Weapon
from roller.orion.fight import harm
from roller.orion.fight.state import Fight, Fighter
from roller.orion.rules import Rules
from roller.rules.character import Effect, Item

#: A fighter and its sheet both have these.
SHARED = (*ATTRIBUTES, "medicine", "self_help")


def with_sheet(rules: Rules, fighter: Fighter, who: Character) -> Fighter:
    shared: dict[str, Any] = {name: getattr(who, name) for name in SHARED}
    weapon = who.weapons[0] if who.weapons else Weapon(name="")
    fighter = replace(
        fighter,
        **shared,
        sheet=replace(who, status=Status()),
        traits=max(0, figures.full_health(rules, who) - rules.health.per_endurance * who.endurance),
        kg=who.kg,
        capacity=who.overrides.capacity or 0,
        modifier=weapon.modifier,
        damage=weapon.damage or 0,
        automatic=weapon.automatic,
        wounds=who.status.wounds,
        status=who.status.state,
        holds=who.status.holds,
        help_until=fighter.help_until or 1,
    )
    return replace(fighter, health=max(0, fighter.full_health(rules) - who.status.lost))


def took_sheet(fight: Fight, fighter: Fighter) -> Fight:
    newly_fading = fighter.status == "fading" and fight[fighter.id].status != "fading"
    fight = fight.put(fighter)
    return harm.fade(fight, fighter.id) if newly_fading else fight


def copied(rules: Rules, fighter: Fighter) -> Fighter:
    kept = (
        *SHARED,
        "name",
        "side",
        "sheet",
        "traits",
        "kg",
        "capacity",
        "modifier",
        "damage",
        "automatic",
    )
    copy = Fighter(id=0, **{name: getattr(fighter, name) for name in kept})
    return replace(copy, health=copy.full_health(rules))


def exported(rules: Rules, fighter: Fighter, words: Words) -> tuple[Character, dict[str, object]]:
    """One who has no sheet gets one, with the form's own words for names."""
    who = replace(
        replace(fighter, conditions=()).character(rules), status=fighter.character(rules).status
    )
    if fighter.sheet:
        return who, {}
    traits, weapons, gear = [], [], []
    if fighter.traits:
        traits.append(Item(name=words("saved.traits"), effects=(Effect("health", fighter.traits),)))
    if fighter.modifier or fighter.damage or fighter.automatic:
        weapons.append(
            Weapon(
                name=words("fields.weapon"),
                modifier=fighter.modifier,
                damage=fighter.damage or None,
                automatic=fighter.automatic,
            )
        )
    if fighter.kg:
        gear.append(Gear(name=words("saved.gear"), kg=fighter.kg))
    overrides = Overrides(capacity=fighter.capacity or None)
    return replace(
        who, traits=tuple(traits), weapons=tuple(weapons), gear=tuple(gear), overrides=overrides
    ), {}
