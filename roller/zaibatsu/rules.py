"""The shape of Zaibatsu's rules.toml, and its contents as `RULES`."""

from dataclasses import dataclass
from fractions import Fraction

from roller.dice.notation import Notation
from roller.rules.ruleset import Adjustment, Band, Bands, Entry, Row, Rows, load


@dataclass(frozen=True, kw_only=True)
class CheckRules(Entry):
    dice: Notation
    target: int
    skill: int
    advantage: int


@dataclass(frozen=True, kw_only=True)
class LuckRules(Entry):
    target: int


@dataclass(frozen=True, kw_only=True)
class OpposedRules(Entry):
    skill: int


@dataclass(frozen=True, kw_only=True)
class RoundRules(Entry):
    seconds: int
    walk_metres: int
    run_metres: int
    share_when_acting: Fraction


@dataclass(frozen=True, kw_only=True)
class Delays(Entry):
    surprise: int
    draw: int
    aim: int
    reload: int
    get_up: int


@dataclass(frozen=True, kw_only=True)
class JamRules(Entry):
    rounds_to_clear: int


@dataclass(frozen=True, kw_only=True)
class MeetingRules(Entry):
    dice: Notation


@dataclass(frozen=True, kw_only=True)
class Firearm(Entry):
    damage: Notation


@dataclass(frozen=True, kw_only=True)
class MeleeRules(Entry):
    opening: int
    harassed: int


@dataclass(frozen=True, kw_only=True)
class Strike(Row):
    style: str
    damage: Notation | None = None
    to_hit: int = 0
    armed: bool = False
    floors: bool = False


@dataclass(frozen=True, kw_only=True)
class Troops(Row):
    target: int


@dataclass(frozen=True, kw_only=True)
class Effect(Band):
    stuns: int = 0
    next_check: int = 0


@dataclass(frozen=True, kw_only=True)
class CriticalHitRules(Entry):
    rows: int


@dataclass(frozen=True, kw_only=True)
class WoundRules(Entry):
    penalty: int
    rounds_lost: int
    check_minutes: int
    dying_at: int


@dataclass(frozen=True, kw_only=True)
class DyingRules(Entry):
    check_minutes: int
    aided_check_minutes: int


@dataclass(frozen=True, kw_only=True)
class StunRules(Entry):
    knockout: int
    wake_minutes: int
    kept_per_knockout: int


@dataclass(frozen=True, kw_only=True)
class Rules:
    check: CheckRules
    luck: LuckRules
    opposed: OpposedRules
    round: RoundRules
    phases: Rows[Row]
    delays: Delays
    jam: JamRules
    meeting: MeetingRules
    meetings: Bands[Band]
    shooting: Rows[Adjustment]
    pistol: Firearm
    melee: MeleeRules
    strikes: Rows[Strike]
    troops: Rows[Troops]
    stances: Bands[Band]
    effects: Bands[Effect]
    critical_hit: CriticalHitRules
    wound: WoundRules
    dying: DyingRules
    stuns: StunRules

    def __post_init__(self) -> None:
        die, rows = self.meeting.dice, self.meetings
        if (rows.first.min, rows.last.max) != (die.lowest, die.highest):
            raise ValueError(f"meetings must cover exactly what {die} can roll")
        if self.effects.first.min is not None or self.effects.last.max is not None:
            raise ValueError("effects must cover any damage: leave both ends open")


RULES = load("zaibatsu", Rules)
