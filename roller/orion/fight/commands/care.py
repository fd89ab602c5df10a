"""Treatment, and the fate of one at 0 health."""

from dataclasses import replace

from roller.orion import forms, reports
from roller.orion.character import FATES, Wound
from roller.orion.fight import harm, turns
from roller.orion.fight.commands.attacks import query
from roller.orion.fight.state import Fight, Fighter
from roller.rules.form import Option, options
from roller.table import corrections
from roller.table.fight import Term, objection
from roller.table.step import Step


def fate(step: Step, fight: Fight) -> Fight:
    """What becomes of a fighter at 0 health is always the game master's word."""
    fighter = fight[step.prompt.fighter] if step.prompt else step.actor(fight)
    usual = fighter.status if fighter.out else ""
    chosen = step.form.one("fate", options("statuses", (*FATES, "up")), usual)
    fight = fight.note("decided", fighter.id, fate=Term(f"statuses.{chosen}"))
    return harm.decide(fight, fighter.id, chosen)


def treat(step: Step, fight: Fight) -> Fight:
    """The source gives no amounts, so the game master does; the rules only say who may try."""
    patient, form = step.actor(fight), step.form
    who, places = patient.id, _places(step, patient)
    bleeding = [option for option, wound in places if wound.bleeding]
    stopped = form.many("stopped", bleeding, [option.value for option in bleeding])
    restored = form.integer(
        "restored", 0, 0, max(0, patient.full_health(fight.rules) - patient.health)
    )
    back_up = _back_up(step, patient, restored)
    form.fold("healed", "medic", "kit", *(f"penalty-{option.value}" for option, _ in places))
    wounds = {}
    for option, wound in places:
        name, penalty = f"penalty-{option.value}", wound.penalty
        if penalty:
            penalty = form.integer(name, penalty, high=0, label=option.text, key=option.key)
        wounds[option.value] = Wound(
            wound.kind, penalty, 0 if option.value in stopped else wound.bleeding
        )
    healed = form.many("healed", [option for option, _ in places])
    medic = _medic(step, fight, patient)

    kept = tuple(wound for place, wound in wounds.items() if place not in healed)
    treated = replace(patient, wounds=kept, health=patient.health + restored)
    fight = fight.put(treated)
    if medic:
        fight = fight.change(medic.id, acted_in=fight.scene.round)
        fight = (
            fight.note("treats-oneself", who)
            if medic is patient
            else fight.note("treats", medic.id, who)
        )
    if patient.bleeding and not treated.bleeding:
        fight = fight.note("staunched", who)
    elif not medic:
        fight = fight.note("treated", who)
    if restored:
        fight = fight.work("restored", (who,), restored=restored, health=treated.health)
    fight = corrections.logged(fight, form, who, but=_TOLD_OTHERWISE)
    if back_up:
        return harm.decide(fight.note("decided", who, fate=Term("statuses.up")), who, "up")
    return fight


_TOLD_OTHERWISE = ("stopped", "restored", "wake", "holds", "medic", "kit", "force")


def _places(step: Step, fighter: Fighter) -> list[tuple[Option, Wound]]:
    """Each wound, as an option that is named by its place."""
    places = []
    for place, wound in enumerate(fighter.wounds):
        key = f"wounds.{wound.kind}"
        places.append((Option(str(place), key, f"{place + 1}. {step.words.name(key)}"), wound))
    return places


def _back_up(step: Step, patient: Fighter, restored: int) -> bool:
    """Help is health restored, or the game master's word that it holds."""
    health = patient.health + restored
    if patient.out and patient.status != "dead":
        return step.form.flag("wake", default=health > 0 and restored > 0)
    return patient.status == "fading" and not health and step.form.flag("holds")


def _medic(step: Step, fight: Fight, patient: Fighter) -> Fighter | None:
    form, rules = step.form, fight.rules
    medics = [Option("0", "medics.anyone"), *(Option(str(one.id), text=one.name) for one in fight)]
    if not (medic := fight.fighters.get(int(form.one("medic", medics)))):
        return None
    kinds = {rules.current_id("wounds", wound.kind) for wound in patient.wounds}
    worst = [rules.lightest_wound.id, *(kind for kind in rules.wounds.ids if kind in kinds)][-1]
    form.settle("medicine", "trait", wound=worst, oneself=medic is patient)
    asked = query(step, fight, medic)
    allowed = forms.treatment(asked)(step.dice)
    beyond = [objection("beyond-self-help", medic.id)] if allowed.forbidden else []
    if not beyond:
        report = reports.of_care(allowed, asked)
        step.notes.append(
            f"{report.headline}: {'; '.join(report.notes).lower() or report.working}."
        )
    step.object_to(fight, [*beyond, *turns.against_acting(fight, medic)])
    return medic
