"""Shots, strikes and their damage."""

from collections.abc import Callable
from functools import partial

from roller.dice.notation import parse
from roller.dice.sources import Dice
from roller.errors import InputError
from roller.locales import signed
from roller.rules.working import arithmetic
from roller.table.codec import decode
from roller.table.step import Term
from roller.table.zaibatsu import clock, harm
from roller.table.zaibatsu.checks import read_attempt, roll_check, show_working
from roller.table.zaibatsu.state import Fighter, Landing, Prompt, Step
from roller.zaibatsu import damage as damage_rule
from roller.zaibatsu.attacks import Attack
from roller.zaibatsu.melee import OPENINGS, melee_modifiers, strike_at
from roller.zaibatsu.rules import RULES
from roller.zaibatsu.shooting import shoot, shot_modifiers


def hindrance(step: Step, fighter: Fighter) -> str:
    """Why the fighter cannot act now; blank if nothing stops them."""
    if not fighter.standing:
        reason: str = "unconscious" if fighter.life == "alive" else fighter.life
    elif fighter.busy_until > step.scene.time:
        reason = fighter.busy_with
    else:
        reason = "held" if fighter.held_by else ""
    return reason and step.words(
        "objections.cannot-act", name=fighter.name, why=step.words(f"states.{reason}").lower()
    )


def shot(step: Step) -> None:
    attacker, form = step.actor(), step.form
    target = _target(step, attacker)
    options = {
        row.id: f"{step.words(f'shooting.{row.id}')} {signed(row.value)}" for row in RULES.shooting
    }
    # Where the target stands may well be as it was; aiming has to be earned each time.
    same = attacker.last_situation if target.id == attacker.last_target else ()
    situation = form.many("situation", options, [*same, *["aimed"] * attacker.aimed])
    form.more = True
    conditions = [*attacker.conditions, *["hit-in-melee"] * attacker.harassed]
    attempt = read_attempt(step, skilled=attacker.shoots).plus(
        shot_modifiers(situation, conditions, step.switches)
    )
    weapon = parse(form.notation("damage", attacker.firearm or str(RULES.pistol.damage)))
    form.more = False
    _check_turn(step, attacker, "ranged", _gun_trouble(attacker))

    attack = _resolve(
        step,
        attacker,
        target,
        partial(shoot, attempt=attempt, weapon=weapon, first_shot=not attacker.fired),
    )
    gun = {"reload": "empty", "jam": "jammed"}.get(attack.outcome, "ready")
    step.change(
        attacker,
        fired=True,
        gun=gun,
        last_situation=tuple(one for one in situation if one != "aimed"),
    )


def _gun_trouble(attacker: Fighter) -> str:
    if attacker.in_hand != "firearm":
        return "holstered"
    return "" if attacker.gun == "ready" else attacker.gun


def strike(step: Step) -> None:
    attacker, form = step.actor(), step.form
    target = _target(step, attacker)
    usual = attacker.blade if attacker.in_hand == "blade" else "bare-hands"
    chosen = RULES.strikes[
        form.one("strike", form.labels("strikes", RULES.strikes.ids), attacker.last_strike or usual)
    ]
    surprised = target.busy_with == "surprised" and target.busy_until > step.scene.time
    evident = ["unready"] * (surprised or not target.standing) + ["badly-armed"] * (
        target.in_hand == "firearm"
    )
    openings = form.many("situation", form.labels("openings", OPENINGS), evident)
    form.more = True
    attempt = read_attempt(step, skilled=attacker.fights).plus(
        melee_modifiers(chosen, openings, attacker.conditions)
    )
    form.more = False
    _check_turn(
        step, attacker, "melee", "holstered" if chosen.armed and attacker.in_hand != "blade" else ""
    )

    attack = _resolve(step, attacker, target, partial(strike_at, attempt=attempt, strike=chosen))
    step.change(attacker, last_strike=chosen.id, last_situation=())
    if not attack.check.passed:
        return
    if target.firearm:
        harm.deliver(step, Landing(target.id, "harass"))
    if chosen.damage is None:
        harm.deliver(step, Landing(target.id, "hold", attacker.id))
    elif chosen.floors:
        harm.deliver(step, Landing(target.id, "floor"))


def _target(step: Step, attacker: Fighter) -> Fighter:
    others = [one for one in step.fighters.values() if one.id != attacker.id and one.life != "dead"]
    others.sort(key=lambda one: (one.side == attacker.side, not one.standing))
    return step.choose("target", others, attacker.last_target)


def _check_turn(step: Step, attacker: Fighter, phase: str, unready: str) -> None:
    late = clock.PHASES.index(phase) < clock.PHASES.index(step.scene.phase)
    problem = unready or ("phase-over" if late else "")
    step.object_to(hindrance(step, attacker) or (problem and step.words(f"objections.{problem}")))
    clock.enter_phase(step, phase)


def _resolve(
    step: Step, attacker: Fighter, target: Fighter, rule: Callable[[Dice], Attack]
) -> Attack:
    attack = roll_check(step, rule, lambda one: one.check)
    step.change(attacker, shaken=False, aimed=False, last_target=target.id)
    how = Term(f"strikes.{attack.strike.id}" if attack.strike else "titles.shot")
    step.say(
        "attacks",
        name=attacker.name,
        target=target.name,
        how=how,
        outcome=Term(f"attacks.{attack.outcome}"),
    )
    show_working(step, attack.check, secret=attacker.secret)
    if attack.outcome == "fumble":
        step.say("fumbles")
    if attack.check.passed and attack.weapon:
        notation, critical = str(attack.weapon), attack.check.critical
        step.ask(
            Prompt(
                command="damage",
                fighter=target.id,
                other=attacker.id,
                notation=notation,
                critical=critical,
            )
        )
    return attack


def damage(step: Step) -> None:
    """After a hit; or, from a fighter's card, a fall, a blast or anything else that hurts."""
    if step.form.args.has("prompt"):
        prompt = step.take("damage", step.scene.prompts)
    else:
        prompt = Prompt(
            command="damage", fighter=step.actor().id, notation=str(RULES.pistol.damage)
        )
    target, attacker = step.fighters[prompt.fighter], step.fighters.get(prompt.other)
    if target.life == "dead" and not attacker:
        raise InputError("gone")
    notation = parse(step.form.notation("notation", prompt.notation))
    critical = step.form.flag("critical", prompt.critical)
    rule = partial(damage_rule.damage, notation=notation, critical=critical)
    result = step.roll(
        rule, step.words("need.critical-damage" if critical else "need.damage", dice=notation)
    )

    effect = Term(f"effects.{result.outcome}")
    if result.effect is result.rolled:
        step.say("damage", name=target.name, effect=effect)
    else:
        step.say(
            "critical-damage",
            name=target.name,
            before=Term(f"effects.{result.rolled.id}"),
            effect=effect,
        )
    secret = attacker.secret if attacker else target.secret
    step.say("working.damage", secret=secret, dice=str(notation), sum=arithmetic(result.roll))
    if result.effect is not RULES.effects.first:
        harm.deliver(step, decode(Landing, {"target": target.id, "what": result.outcome, "by": 0}))
