"""An attack, the answer that it may wait days for, and its damage."""

from dataclasses import replace
from fractions import Fraction
from functools import partial

from roller import limits
from roller.dice.sources import Dice, RandomDice
from roller.locales import signed
from roller.orion import combat, reports
from roller.orion.combat import Attack, Effort, attack_roll
from roller.orion.rules import RULES
from roller.rules.modifiers import Modifier, Modifiers, Number, given
from roller.rules.report import json_number
from roller.rules.working import arithmetic
from roller.table.orion import harm
from roller.table.orion.state import FATES, Fighter, Prompt, Step
from roller.table.step import Term


def _wound_penalties(fighter: Fighter) -> dict[str, Modifier]:
    wounds = enumerate(fighter.wounds)
    return {
        str(n): Modifier(f"wounds.{wound.kind}", wound.penalty)
        for n, wound in wounds
        if wound.penalty
    }


def _burdens(step: Step, fighter: Fighter, *, load: bool) -> Modifiers:
    """Each wound's penalty unless it is left out of this roll, and the load's if it is put in."""
    penalties = _wound_penalties(fighter)
    if fighter.load.penalty:
        penalties["load"] = Modifier("titles.load", fighter.load.penalty)
    labels = {key: f"{step.words(m.reason)} {signed(m.value)}" for key, m in penalties.items()}
    counted = step.form.many("burdens", labels, [key for key in penalties if load or key != "load"])
    return tuple(
        replace(m, applied=key in counted)
        for key, m in penalties.items()
        if key in counted or key != "load"
    )


def _show(step: Step, fighter: Fighter, effort: Effort) -> None:
    working = arithmetic(effort.roll, effort.modifiers)
    step.say("working.effort", secret=fighter.secret, modifiers=effort.modifiers, sum=working)


def attack(step: Step) -> None:
    attacker, form = step.actor(), step.form
    others = [
        one for one in step.fighters.values() if one.id != attacker.id and one.status != "dead"
    ]
    target = step.choose(
        "target", sorted(others, key=lambda one: one.side == attacker.side), attacker.last_target
    )
    against = form.one(
        "against", form.labels("against", ("difficulty", "dodge", "resist")), attacker.last_against
    )
    difficulty = (
        form.number("difficulty", attacker.last_difficulty) if against == "difficulty" else 0
    )
    dodgeable = [threat.id for threat in RULES.threats if threat.bonus is not None]
    threat = (
        form.one("threat", form.labels("threats", dodgeable), attacker.last_threat)
        if against == "dodge"
        else ""
    )
    modifier = form.number("modifier", attacker.modifier)
    temporary = given(form.number("temporary", 0), "modifier.temporary")
    modifiers = given(modifier) + temporary + _burdens(step, attacker, load=False)
    damage = form.integer("damage", attacker.damage, 0, limits.DAMAGE)
    automatic = form.flag("automatic", attacker.automatic)
    if attacker.status in FATES:
        step.object_to(
            step.words(
                "objections.cannot-act",
                name=attacker.name,
                why=step.words(f"statuses.{attacker.status}").lower(),
            )
        )

    def lands(dice: Dice) -> bool:
        """Supposing that the target answers with all its penalties and nothing else."""
        own, wounds = attack_roll(dice, modifiers), tuple(_wound_penalties(target).values())
        if against == "dodge":
            burdens = wounds + given(target.load.penalty)
            return (
                combat.dodge(
                    dice, target.agility, own.total, RULES.threats[threat], burdens, step.switches
                ).outcome
                == "hit"
            )
        other = (
            attack_roll(dice, given(Fraction(str(target.modifier))) + wounds)
            if against == "resist"
            else difficulty
        )
        return Attack(own, other).outcome == "win"

    need = step.words(f"need.{against}", difficulty=difficulty)
    effort = step.roll(partial(attack_roll, modifiers=modifiers), need, modifiers, lands)
    step.change(
        attacker,
        modifier=json_number(modifier),
        damage=damage,
        automatic=automatic,
        last_target=target.id,
        last_against=against,
        last_threat=threat or attacker.last_threat,
        last_difficulty=json_number(difficulty)
        if against == "difficulty"
        else attacker.last_difficulty,
    )
    step.say("attacks", name=attacker.name, target=target.name)
    _show(step, attacker, effort)
    waiting = Prompt(
        command="resist",
        fighter=target.id,
        other=attacker.id,
        total=json_number(effort.total),
        damage=damage,
        automatic=automatic,
        threat=threat,
    )
    if against == "difficulty":
        _compare(step, waiting, effort.total, difficulty)
    else:
        step.ask(replace(waiting, command="dodge") if against == "dodge" else waiting)


def resist(step: Step) -> None:
    prompt = step.take("resist", step.scene.prompts)
    target, total = step.fighters[prompt.fighter], Fraction(str(prompt.total))
    modifiers = given(step.form.number("modifier", target.modifier)) + _burdens(
        step, target, load=False
    )
    rule = partial(attack_roll, modifiers=modifiers)
    effort = step.roll(
        rule,
        step.words("dodge.need", attack=total),
        modifiers,
        lambda dice: rule(dice).total > total,
    )
    step.say("resists", name=target.name)
    _show(step, target, effort)
    _compare(step, prompt, total, effort.total)


def _compare(step: Step, prompt: Prompt, total: Number, against: Number) -> None:
    outcome = combat.verdict(total - against)
    secret = step.fighters[prompt.other].secret or step.fighters[prompt.fighter].secret
    step.say("outcome", outcome=Term(f"attacks.{outcome}"))
    step.say("working.margin", secret=secret, total=total, against=against, margin=total - against)
    if outcome != "loss":
        step.ask(replace(prompt, command="hit" if outcome == "win" else "tie"))


def dodge(step: Step) -> None:
    prompt, form = step.take("dodge", step.scene.prompts), step.form
    target, total = step.fighters[prompt.fighter], Fraction(str(prompt.total))
    threat = RULES.threats[
        form.one("threat", form.labels("threats", RULES.threats.ids), prompt.threat)
    ]
    modifiers = _burdens(step, target, load=True) + given(form.number("modifier", 0))

    def rule(dice: Dice) -> combat.Dodge:
        return combat.dodge(dice, target.agility, total, threat, modifiers, step.switches)

    result = rule(RandomDice())
    if result.effort:
        known = reports.of_dodge(result, step.words)
        result = step.roll(
            rule, known.need, known.modifiers, lambda dice: rule(dice).outcome == "dodged"
        )
    step.say("dodges", name=target.name, outcome=Term(f"dodges.{result.outcome}"))
    if result.effort:
        _show(step, target, result.effort)
    if result.outcome == "hit":
        step.ask(replace(prompt, command="hit"))


def tie(step: Step) -> None:
    prompt = step.take("tie", step.scene.prompts)
    outcome = step.form.one("verdict", step.form.labels("attacks", ("win", "loss")))
    step.say("tie-settled", outcome=Term(f"attacks.{outcome}"))
    if outcome == "win":
        step.ask(replace(prompt, command="hit"))


def hit(step: Step) -> None:
    """After an attack; or, from a fighter's card, anything else that wounds."""
    form = step.form
    prompt = (
        step.take("hit", step.scene.prompts)
        if form.args.has("prompt")
        else Prompt(command="hit", fighter=step.actor().id)
    )
    target = step.fighters[prompt.fighter]
    damage = form.integer("damage", prompt.damage, 0, limits.DAMAGE)
    shares = _shares(step, prompt, damage) if prompt.automatic else {target.id: damage}
    if form.flag("outright"):
        for who in shares:
            harm.revive(step, step.fighters[who])
            step.say("killed", name=step.change(step.fighters[who], status="dead", health=0).name)
        return
    for who, one in zip(
        shares, combat.burst(damage, list(shares.values()), step.switches), strict=True
    ):
        report = reports.of_hit(one, step.words)
        step.notes.append(
            f"{step.fighters[who].name}: {report.headline.lower()} ({report.working})"
        )
        harm.suffer(step, step.fighters[who], one)


def _shares(step: Step, prompt: Prompt, damage: int) -> dict[int, int]:
    names = {str(one.id): one.name for one in step.fighters.values() if one.id != prompt.other}
    chosen = step.form.many("targets", names, [str(prompt.fighter)]) or (str(prompt.fighter),)
    if len(chosen) == 1:
        return {int(chosen[0]): damage}
    each, over = divmod(damage, len(chosen))
    return {
        int(who): step.form.integer(
            f"share-{who}", each + (place < over), 0, limits.DAMAGE, names[who]
        )
        for place, who in enumerate(chosen)
    }
