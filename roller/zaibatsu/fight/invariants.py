"""What is always true of a fight. Every command ends here, so none can leave it otherwise.

- Stuns and wounds have had their effect, and a clock runs exactly while its cause lasts.
- A hold has two standing parties, and blows that spoil a shot a standing attacker.
- Aim needs a fighter who is standing and not held; pain needs a wound.
- A prompt is open exactly while its cause lasts, and every check that has come due has one.
"""

from roller.zaibatsu import harm as bodies
from roller.zaibatsu.fight import clock, harm, holds, morale, turns
from roller.zaibatsu.fight.state import Fight, Fighter, Prompt


def settled(fight: Fight) -> Fight:
    for fighter in fight:
        if not _is_unharmed(fighter):
            fight = harm.become(fight, fighter)
    for fighter in fight:
        fight = _without_stale_states(holds.kept_up(fight, fighter), fighter)
    present = fight
    fight = clock.with_due_checks(fight.drop(lambda prompt: not _has_its_cause(present, prompt)))
    if fight.scene.dawn is not None and not fight.scene.prompts:
        return clock.toward_dawn(fight, fight.scene.dawn)
    return fight


def _is_unharmed(fighter: Fighter) -> bool:
    """Most of a crowd is, and passing over them keeps a large table quick."""
    has_a_clock = fighter.check_at is not None or fighter.wakes_at is not None
    return fighter.standing and not (fighter.stuns or fighter.wounds or has_a_clock)


def _without_stale_states(fight: Fight, fighter: Fighter) -> Fight:
    who = fighter.id
    if fighter.aimed and (fighter.held_by or not fighter.standing):
        fight = turns.lose_aim(fight, who)
    if fighter.busy_with == "pain" and fighter.busy_until and not fighter.wounds:
        fight = fight.change(who, busy_until=0)
    if fighter.aided and fighter.life != "dying":
        fight = fight.change(who, aided=False)
    if fighter.gun != "ready" and not fighter.firearm:
        fight = fight.change(who, gun="ready")
    return fight


def _has_its_cause(fight: Fight, prompt: Prompt) -> bool:
    if prompt.command == "morale":
        return bool(fight.scene.round and morale.standing(fight, prompt.group))
    fighter = fight[prompt.fighter]
    if prompt.command == "finish":
        return fighter.life == "dying"
    if prompt.command == "struggle" or prompt.cause == "choke":
        return fighter.held_by == prompt.other
    if prompt.cause == "fresh-wound":
        return fighter.standing and fighter.wounds > 0
    if prompt.cause in ("old-wound", "dying"):
        has_come = fighter.check_at is not None and fighter.check_at <= fight.scene.time
        return has_come and prompt.cause == bodies.timed_cause(fighter)
    return True
