"""Puts Zaibatsu's results into words."""

from dataclasses import replace

from roller.locales import Words
from roller.rules.action import outcomes
from roller.rules.modifiers import Modifiers, total
from roller.rules.report import Offer, Report, Tone
from roller.rules.working import arithmetic
from roller.zaibatsu.attacks import Attack
from roller.zaibatsu.checks import Check
from roller.zaibatsu.damage import Damage
from roller.zaibatsu.group import GroupCheck
from roller.zaibatsu.melee import Struggle
from roller.zaibatsu.morale import Morale
from roller.zaibatsu.opposed import Opposed, Side
from roller.zaibatsu.rules import RULES, Effect
from roller.zaibatsu.surprise import Meeting
from roller.zaibatsu.will import WillCheck

GREAT, GOOD, NEUTRAL, BAD, AWFUL = Tone

VERDICTS = outcomes(
    "verdicts",
    {"critical-success": GREAT, "success": GOOD, "failure": BAD, "critical-failure": AWFUL},
)
CONTESTS = outcomes("contests", {"win": GOOD, "tie": NEUTRAL, "loss": BAD})
STRUGGLES = outcomes("struggles", {"choke": GOOD, "held": NEUTRAL, "free": BAD})
MEETINGS = outcomes("meetings", dict.fromkeys(RULES.meetings.ids, NEUTRAL))
EFFECTS = outcomes(
    "effects",
    dict.fromkeys(RULES.effects.ids, GOOD) | {"none": NEUTRAL, "dying": GREAT, "death": GREAT},
)
ATTACKS = (
    outcomes("attacks", {"critical-hit": GREAT, "hit": GOOD, "held": GOOD})
    | EFFECTS
    | outcomes("attacks", {"miss": BAD, "reload": AWFUL, "jam": AWFUL, "fumble": AWFUL})
)


def of_check(check: Check, words: Words, title: str = "check") -> Report:
    verdict = VERDICTS[check.outcome]
    return Report(
        title=words(f"titles.{title}"),
        headline=words(verdict.label),
        need=words("check.need", target=check.target),
        working=words("result.rolled", sum=arithmetic(check.roll, check.modifiers)),
        outcome=check.outcome.value,
        total=check.total,
        tone=verdict.tone,
        modifiers=check.modifiers,
        facts={"target": check.target, "critical": check.critical},
    )


def of_luck(check: Check, words: Words) -> Report:
    note = words("luck.passed" if check.passed else "luck.failed")
    return replace(of_check(check, words, "luck"), notes=(note,))


def of_will(will: WillCheck, words: Words) -> Report:
    report = of_check(will.check, words, "will")
    if will.cause == "other":
        return report
    key = f"will.{will.cause}.{'passed' if will.check.passed else 'failed'}"
    return replace(report, notes=(words(key, rounds=RULES.wound.rounds_lost),))


def of_group(group: GroupCheck, words: Words) -> Report:
    report = of_check(group.check, words, "group")
    need = f"{words('group.member', number=group.member + 1)} · {report.need}"
    return replace(report, need=need, facts={**report.facts, "member": group.member})


def of_morale(morale: Morale, words: Words) -> Report:
    report = of_check(morale.check, words, "morale")
    note = words("morale.passed") if morale.check.passed else words(f"morale.{morale.stance}")
    facts = {**report.facts, "stance": morale.stance, "failures": morale.failures}
    rows = tuple(f"troops.{row.id}" for row in RULES.troops if row.target == morale.check.target)
    return replace(report, notes=(note,), facts=facts, rows=rows)


def of_meeting(meeting: Meeting, words: Words) -> Report:
    return Report(
        title=words("titles.meeting"),
        headline=words(f"meetings.{meeting.outcome}"),
        working=words("result.rolled", sum=arithmetic(meeting.roll)),
        outcome=meeting.outcome,
        total=meeting.roll.total,
        notes=(words(f"meeting.{meeting.outcome}"),),
        rows=(f"meetings.{meeting.outcome}",),
    )


def of_opposed(contest: Opposed, words: Words) -> Report:
    own, opponent = contest.own, contest.opponent
    result = CONTESTS[contest.outcome]
    doubles = [_double(own, opponent, "own", words), _double(opponent, own, "opponent", words)]
    again = Offer(words("opposed.reroll"), "zaibatsu.opposed", _contest_args(contest))
    return Report(
        title=words("titles.opposed"),
        headline=words(result.label),
        need=words("opposed.need"),
        working=words(
            "result.against",
            own=arithmetic(own.roll, own.modifiers),
            opponent=arithmetic(opponent.roll, opponent.modifiers),
        ),
        outcome=contest.outcome,
        total=own.total,
        tone=result.tone,
        modifiers=own.modifiers + _theirs(opponent.modifiers),
        notes=tuple(filter(None, doubles)),
        offers=(again,) if contest.outcome == "tie" else (),
        facts={"opponent_total": opponent.total},
    )


def _theirs(modifiers: Modifiers) -> Modifiers:
    return tuple(replace(m, reason=f"opponent.{m.reason.rpartition('.')[2]}") for m in modifiers)


def _double(side: Side, other: Side, whose: str, words: Words) -> str:
    lead = side.total - other.total
    kind = "won" if lead > 0 else "lost" if lead < 0 else "tied"
    return words(f"opposed.{whose}-double.{kind}") if side.roll.double else ""


def _contest_args(contest: Opposed) -> dict[str, object]:
    args: dict[str, object] = {}
    for prefix, attempt in zip(("", "opponent_"), contest.attempts, strict=True):
        args |= {
            f"{prefix}skill": attempt.skill,
            f"{prefix}modifier": int(total(attempt.modifiers)),
        }
    return args


def of_struggle(struggle: Struggle, words: Words) -> Report:
    report, result = of_opposed(struggle.contest, words), STRUGGLES[struggle.outcome]
    will = Offer(words("titles.will"), "zaibatsu.will", {"cause": "choke"})
    return replace(
        report,
        title=words("titles.hold"),
        headline=words(result.label),
        outcome=struggle.outcome,
        notes=(words(f"hold.{struggle.outcome}"), *report.notes),
        offers=(will,) if struggle.outcome == "choke" else (),
    )


def consequence(effect: Effect, words: Words) -> str:
    return words(
        f"consequences.{effect.id}",
        stuns=effect.stuns,
        next_check=effect.next_check,
        penalty=RULES.wound.penalty,
        rounds=RULES.wound.rounds_lost,
        minutes=RULES.wound.check_minutes,
        wounds=RULES.wound.dying_at,
        dying_minutes=RULES.dying.check_minutes,
        aided_minutes=RULES.dying.aided_check_minutes,
    )


def of_damage(damage: Damage, words: Words) -> Report:
    effect = damage.effect
    name = words(f"effects.{effect.id}")
    notes = [consequence(effect, words)]
    if effect is not damage.rolled:
        notes.insert(
            0, words("damage.worsened", before=words(f"effects.{damage.rolled.id}"), after=name)
        )
    cause = {"wound": "fresh-wound", "dying": "dying"}.get(effect.id)
    return Report(
        title=words(
            "titles.critical-damage" if damage.critical else "titles.damage",
            dice=damage.roll.notation,
        ),
        headline=name,
        working=words("result.rolled", sum=arithmetic(damage.roll)),
        outcome=effect.id,
        total=damage.roll.total,
        tone=EFFECTS[effect.id].tone,
        notes=tuple(notes),
        offers=(Offer(words(f"will.{cause}.offer"), "zaibatsu.will", {"cause": cause}),)
        if cause
        else (),
        rows=(f"effects.{effect.id}",),
    )


def of_attack(attack: Attack, words: Words) -> Report:
    check, result = attack.check, ATTACKS[attack.outcome]
    report = replace(
        of_check(check, words, "melee" if attack.strike else "shot"),
        headline=words(result.label),
        outcome=attack.outcome,
        tone=result.tone,
        notes=_attack_notes(attack, words),
    )
    if attack.damage:
        hurt = of_damage(attack.damage, words)
        rolled = words("damage.rolled", sum=arithmetic(attack.damage.roll))
        return replace(
            report,
            working=f"{report.working} · {rolled}",
            notes=hurt.notes + report.notes,
            offers=hurt.offers,
            rows=hurt.rows,
            facts={**report.facts, "damage": attack.damage.roll.total},
        )
    if not check.passed:
        return report
    if attack.weapon is None:
        return replace(report, offers=(Offer(words("titles.hold"), "zaibatsu.hold", {}),))
    args = {"notation": str(attack.weapon), "critical": check.critical}
    return replace(
        report, offers=(Offer(words("titles.damage", dice=attack.weapon), "zaibatsu.damage", args),)
    )


def _attack_notes(attack: Attack, words: Words) -> tuple[str, ...]:
    if not attack.check.passed:
        rounds = RULES.jam.rounds_to_clear if attack.outcome == "jam" else RULES.delays.reload
        return (words(f"mishaps.{attack.mishap}", rounds=rounds),) if attack.check.critical else ()
    if attack.strike is None:
        return ()
    if attack.weapon is None:
        return (words("melee.held"),)
    floored = (words("melee.floored", rounds=RULES.delays.get_up),) if attack.strike.floors else ()
    return (*floored, words("melee.harassed", penalty=RULES.melee.harassed))
