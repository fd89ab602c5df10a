"""Orion's rules as actions of the API: how each reads its arguments."""

from fractions import Fraction
from functools import partial
from typing import Any

from roller import limits
from roller.errors import InputError
from roller.locales import Words
from roller.orion import reports
from roller.orion.combat import Attack, Dodge, attack_roll, burst, dodge
from roller.orion.health import Bleeding, Health, Hit, hit
from roller.orion.initiative import Contender, Order, might_be_first, order
from roller.orion.load import Load, capacity
from roller.orion.rules import RULES
from roller.orion.treatment import Care, care
from roller.rules.action import Action, Chance, Rule
from roller.rules.arguments import Arguments
from roller.rules.modifiers import given
from roller.rules.report import Tone
from roller.rules.switches import Switches


def _attribute(args: Arguments, name: str, default: int | None = None) -> int:
    return args.integer(name, default, RULES.attributes.min, RULES.attributes.max)


def _damage(args: Arguments) -> int:
    return args.integer("damage", None, 0, limits.DAMAGE)


def _health(args: Arguments, _: Switches) -> Rule[Health]:
    result = Health(
        _attribute(args, "endurance"), args.integer("traits", 0, 0, RULES.health.most_from_traits)
    )
    return lambda _: result


def _hit(args: Arguments, switches: Switches) -> Rule[Hit]:
    damage = _damage(args)
    return lambda _: hit(damage, switches)


def _bleeding(args: Arguments, _: Switches) -> Rule[Bleeding]:
    current = args.integer("health", low=0)
    rate = sum(
        w.bleeding * args.integer(w.id, 0, 0, limits.DAMAGE) for w in RULES.wounds if w.bleeding
    )
    return lambda _: Bleeding(current, rate)


def _treatment(args: Arguments, _: Switches) -> Rule[Care]:
    result = care(
        RULES.wounds[args.choice("wound", RULES.wounds.ids[1:], "light")],
        args.integer("medicine", 0, low=0),
        args.choice("kit", RULES.kits.ids, "none"),
        oneself=args.flag("oneself"),
        trait=args.flag("trait"),
    )
    return lambda _: result


def _load(args: Arguments, _: Switches) -> Rule[Load]:
    spare = RULES.capacity.strength if args.has("capacity") else None
    most = args.number("capacity", capacity(_attribute(args, "strength", spare)), Fraction(1, 10))
    result = Load(args.number("kg", low=0), most)
    return lambda _: result


def _contenders(args: Arguments) -> tuple[tuple[Contender, ...], bool]:
    def read(one: Arguments) -> Contender:
        return Contender(
            one.text("name", ""), _attribute(one, "perception"), _attribute(one, "agility")
        )

    return args.each("fighters", read), args.choice("ties", ("die", "listed"), "die") == "die"


def _initiative(args: Arguments, _: Switches) -> Rule[Order]:
    contenders, by_die = _contenders(args)
    return partial(order, contenders=contenders, by_die=by_die)


def _first_to_act(args: Arguments, words: Words) -> list[Chance]:
    contenders, by_die = _contenders(args)
    first = might_be_first(contenders, by_die=by_die)
    return [
        Chance(
            str(who), reports.name_of(contenders, who, words), Tone.NEUTRAL, Fraction(1, len(first))
        )
        for who in first
    ]


def _dodge(args: Arguments, switches: Switches) -> Rule[Dodge]:
    agility, attack = _attribute(args, "agility"), args.number("attack")
    threat = RULES.threats[args.choice("threat", RULES.threats.ids, "melee")]
    modifiers = given(args.number("modifier", 0))
    return lambda dice: dodge(dice, agility, attack, threat, modifiers, switches)


def _attack(args: Arguments, _: Switches) -> Rule[Attack]:
    own = given(args.number("modifier", 0)) + given(
        args.number("temporary", 0), "modifier.temporary"
    )
    if args.has("difficulty") and args.has("opponent_modifier"):
        raise InputError("two-opponents", field="difficulty")
    theirs = given(args.number("opponent_modifier", 0), "modifier.opponent")
    difficulty = args.number("difficulty") if args.has("difficulty") else None
    return lambda dice: Attack(
        attack_roll(dice, own), attack_roll(dice, theirs) if difficulty is None else difficulty
    )


def _burst(args: Arguments, switches: Switches) -> Rule[tuple[Hit, ...]]:
    damage = _damage(args)
    hits = burst(damage, args.integers("shares", 0, limits.DAMAGE, limits.FIGHTERS), switches)
    return lambda _: hits


ACTIONS: dict[str, Action[Any]] = {
    "health": Action(_health, reports.of_health),
    "hit": Action(_hit, reports.of_hit),
    "bleeding": Action(_bleeding, reports.of_bleeding),
    "treatment": Action(_treatment, reports.of_care),
    "load": Action(_load, reports.of_load),
    "initiative": Action(_initiative, reports.of_order, chances=_first_to_act),
    "dodge": Action(_dodge, reports.of_dodge, reports.DODGES),
    "attack": Action(_attack, reports.of_attack, reports.ATTACKS),
    "burst": Action(_burst, reports.of_burst),
}
