"""What is always true of a fight. Every command ends here, so none can leave it otherwise.

- Health is within its maximum.
- Nobody is up at 0 health without the game master's word, and nobody above 0 is fading.
- A fate is asked only of one who is at 0 health and alive.
- One who is out neither dodges nor opposes, unless the game master insists.
"""

from dataclasses import replace

from roller.orion.fight import harm
from roller.orion.fight.state import Fight, Fighter, Prompt


def settled(fight: Fight) -> Fight:
    for fighter in fight:
        fight = _with_sound_health(fight, fighter)
    present = fight
    fight = fight.drop(lambda one: one.command == "fate" and not _in_danger(present[one.fighter]))
    for prompt in fight.scene.prompts:
        if (
            prompt.command in ("dodge", "resist")
            and fight[prompt.fighter].out
            and not prompt.insisted
        ):
            fight = _unanswered(fight, prompt)
    return fight


def _with_sound_health(fight: Fight, fighter: Fighter) -> Fight:
    who = fighter.id
    if fighter.health > (most := fighter.full_health(fight.rules)):
        fight = fight.change(who, health=most).note("capped", who)
    if fighter.holds and (fighter.health or fighter.status != "up"):
        fight = fight.change(who, holds=False)
    if fighter.health and fighter.status == "fading":
        return fight.change(who, status="up").note("rallies", who)
    if not fighter.health and fighter.status == "up" and not fighter.holds:
        return harm.fade(fight, who)
    return fight


def _in_danger(fighter: Fighter) -> bool:
    return not fighter.health and fighter.status != "dead"


def _unanswered(fight: Fight, prompt: Prompt) -> Fight:
    prompts = (replace(one, command="hit") if one is prompt else one for one in fight.scene.prompts)
    return fight.set(prompts=tuple(prompts)).note("defenceless", prompt.fighter)
