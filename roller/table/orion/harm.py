"""Hits, the loss of health, and treatment."""

from dataclasses import replace

from roller import limits
from roller.errors import InputError
from roller.orion.health import Hit
from roller.orion.reports import of_care
from roller.orion.rules import RULES
from roller.orion.treatment import care
from roller.table.codec import decode
from roller.table.orion.state import FATES, Fighter, Step, Wound
from roller.table.step import Term


def suffer(step: Step, fighter: Fighter, hit: Hit) -> None:
    fresh = [
        decode(Wound, {"kind": w.id, "penalty": w.penalty, "bleeding": w.bleeding})
        for w in hit.wounds
    ]
    if len(fighter.wounds) + len(fresh) > limits.WOUNDS:
        raise InputError("too-many-wounds", limit=limits.WOUNDS)
    step.change(fighter, wounds=(*fighter.wounds, *fresh))
    kinds = [wound.kind for wound in fresh]
    for kind in dict.fromkeys(kinds):
        step.say(f"wounded.{kind}", name=fighter.name, n=kinds.count(kind))
    if not fresh:
        step.say("unharmed", name=fighter.name)
    left = max(0, fighter.health - hit.damage)
    step.say("working.hit", secret=fighter.secret, damage=hit.damage, health=left)
    set_health(step, fighter, left)


def set_health(step: Step, fighter: Fighter, health: int) -> None:
    before = step.fighters[fighter.id]
    step.change(fighter, health=health)
    if health and before.status == "fading":
        revive(step, fighter)
    elif before.health and not health and before.status == "up":
        fade(step, fighter)


def fade(step: Step, fighter: Fighter) -> None:
    order, turn = step.scene.order, step.scene.turn
    yet_to_act = bool(order) and order.index(fighter.id) > order.index(turn)
    step.change(fighter, status="fading", help_until=step.scene.round + (not yet_to_act))
    step.say("fades", name=fighter.name)


def revive(step: Step, fighter: Fighter) -> None:
    step.change(fighter, status="up")
    step.drop(lambda prompt: prompt.command == "fate" and prompt.fighter == fighter.id)


def fate(step: Step) -> None:
    """What becomes of a fighter at 0 health is always the game master's word."""
    if step.form.args.has("prompt"):
        fighter = step.fighters[step.take("fate", step.scene.prompts).fighter]
    else:
        fighter = step.actor()
    chosen = step.form.one("fate", step.form.labels("statuses", (*FATES, "up")))
    revive(step, fighter)
    step.change(fighter, status=chosen)
    step.say("decided", name=fighter.name, fate=Term(f"statuses.{chosen}"))


def wound_labels(step: Step, fighter: Fighter, having: str = "kind") -> dict[str, str]:
    """The wounds that have a penalty, or that bleed, by their places."""
    return {
        str(place): f"{place + 1}. {step.words(f'wounds.{wound.kind}')}"
        for place, wound in enumerate(fighter.wounds)
        if getattr(wound, having)
    }


def treat(step: Step) -> None:
    """The source gives no amounts, so the game master does; the rules only say who may try."""
    fighter, form = step.actor(), step.form
    bleeding = wound_labels(step, fighter, "bleeding")
    stopped = form.many("stopped", bleeding, bleeding)
    restored = form.integer("restored", 0, 0, max(0, fighter.full_health - fighter.health))
    form.more = True
    penalties = {
        place: form.integer(
            f"penalty-{place}", fighter.wounds[int(place)].penalty, high=0, label=label
        )
        for place, label in wound_labels(step, fighter, "penalty").items()
    }
    healed = form.many("healed", wound_labels(step, fighter))
    _advise(step, fighter)

    wounds = [
        replace(
            w,
            penalty=penalties.get(str(n), w.penalty),
            bleeding=0 if str(n) in stopped else w.bleeding,
        )
        for n, w in enumerate(fighter.wounds)
        if str(n) not in healed
    ]
    treated = step.change(fighter, wounds=tuple(wounds))
    step.say(
        "staunched" if fighter.bleeding and not treated.bleeding else "treated", name=fighter.name
    )
    if restored:
        step.say(
            "working.restored",
            secret=fighter.secret,
            restored=restored,
            health=fighter.health + restored,
        )
    set_health(step, fighter, fighter.health + restored)
    if fighter.status == "fading":
        revive(step, fighter)


def _advise(step: Step, patient: Fighter) -> None:
    form = step.form
    medics = {"0": step.words("medics.anyone")} | {
        str(one.id): one.name for one in step.fighters.values()
    }
    if not (medic := step.fighters.get(int(form.one("medic", medics)))):
        return
    kit = form.one("kit", form.labels("kits", RULES.kits.ids))
    worst = max(
        (wound.kind for wound in patient.wounds), key=RULES.wounds.ids.index, default="scratch"
    )
    allowed = care(
        RULES.wounds[worst], medic.medicine, kit, oneself=medic is patient, trait=medic.self_help
    )
    report = of_care(allowed, step.words)
    step.notes.append(f"{report.headline}: {'; '.join(report.notes).lower() or report.working}.")
