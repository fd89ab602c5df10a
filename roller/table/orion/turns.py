"""Initiative, turns and rounds. Bleeding is paid here, and nowhere else."""

from collections import Counter
from functools import partial

from roller.dice.sources import TypedDice
from roller.errors import InputError
from roller.orion import initiative
from roller.table.orion import harm
from roller.table.orion.state import Fighter, Prompt, Step

#: The game master names this many in each tie; the rest stay as they were added.
_PLACES_ASKED = 3


def start_fight(step: Step) -> None:
    fighters = list(step.fighters.values())
    if step.scene.round or not fighters:
        raise InputError("in-a-fight" if fighters else "no-fighters")
    scores = Counter(one.contender.initiative for one in fighters)
    ties = [score for score in sorted(scores, reverse=True) if scores[score] > 1]
    by_die = (
        bool(ties) and step.form.one("ties", step.form.labels("ties", ("listed", "die"))) == "die"
    )
    for score in () if by_die else ties:
        fighters = _settle(step, fighters, score)
    rule = partial(initiative.order, contenders=[one.contender for one in fighters], by_die=by_die)
    found = step.roll(rule, step.words("need.tie")) if by_die else rule(TypedDice(()))

    order = tuple(fighters[place].id for place in found.places)
    step.set(fight=step.scene.fight + 1, round=1, order=order, turn=order[0])
    step.say("fight-starts")
    for first in range(0, len(order), 20):
        step.say(
            "order", names=" → ".join(step.fighters[who].name for who in order[first : first + 20])
        )
    for fighter in fighters:
        step.change(fighter, bled_in=0, help_until=min(fighter.help_until, 1))
    if not step.fighters[order[0]].takes_turns:
        _pass_turn(step)


def _settle(step: Step, fighters: list[Fighter], score: int) -> list[Fighter]:
    tied = [one for one in fighters if one.contender.initiative == score]
    named: list[Fighter] = []
    while len(tied) > 1 and len(named) < _PLACES_ASKED:
        label = step.words("fields.tied", initiative=score, place=len(named) + 1)
        who = step.form.one(
            f"tie-{score}-{len(named) + 1}", {str(one.id): one.name for one in tied}, label=label
        )
        named.append(step.fighters[int(who)])
        tied.remove(named[-1])
    return named + [one for one in fighters if one not in named]


def end_turn(step: Step) -> None:
    if not step.scene.round:
        raise InputError("no-fight")
    fighter, now = step.fighters[step.scene.turn], step.scene.round
    step.say("turn-ends", name=fighter.name)
    # Once a round, even if the game master moves the fighter later in the order.
    if fighter.bleeding and fighter.health and fighter.status != "dead" and fighter.bled_in != now:
        left = max(0, fighter.health - fighter.bleeding)
        step.say("bleeds", name=fighter.name)
        step.say("working.bled", secret=fighter.secret, lost=fighter.health - left, health=left)
        harm.set_health(step, step.change(fighter, bled_in=now), left)
    asked = any(p.command == "fate" and p.fighter == fighter.id for p in step.scene.prompts)
    if fighter.status == "fading" and fighter.help_until <= now and not asked:
        step.ask(Prompt(command="fate", fighter=fighter.id))
    _pass_turn(step)


def _pass_turn(step: Step, without: int = 0) -> None:
    order, place = step.scene.order, step.scene.order.index(step.scene.turn) + 1
    coming = [who for who in order[place:] + order[:place] if who != without]
    turn = next((who for who in coming if step.fighters[who].takes_turns), coming[0])
    step.set(turn=turn)
    if order.index(turn) < place:
        step.set(round=step.scene.round + 1)
        step.say("round-starts", round=step.scene.round)


def end_fight(step: Step) -> None:
    if not step.scene.round:
        raise InputError("no-fight")
    step.set(round=0, order=(), turn=0)
    step.say("fight-ends")


def joined(step: Step, fighter: Fighter) -> None:
    """A latecomer goes after everyone with as much initiative."""
    if step.scene.round:
        score, order = fighter.contender.initiative, step.scene.order
        place = next(
            (n for n, who in enumerate(order) if step.fighters[who].contender.initiative < score),
            len(order),
        )
        step.set(order=(*order[:place], fighter.id, *order[place:]))


def leaving(step: Step, fighter: Fighter) -> None:
    if step.scene.order == (fighter.id,):
        end_fight(step)
    elif step.scene.turn == fighter.id:
        _pass_turn(step, without=fighter.id)
    step.set(order=tuple(who for who in step.scene.order if who != fighter.id))


def read_scene(step: Step) -> None:
    if step.scene.round:
        turn = step.choose(
            "turn", (step.fighters[who] for who in step.scene.order), step.scene.turn
        )
        step.set(turn=turn.id, round=step.form.integer("round", step.scene.round, 1))
