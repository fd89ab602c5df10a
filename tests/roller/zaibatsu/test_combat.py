from fractions import Fraction

import pytest

from roller.zaibatsu.harm import stuns_on_waking
from roller.zaibatsu.rules import RULES
from tests.roller.asking import ask, odds, refusal, struck_out

LARGEST = {"condition_penalties": "largest"}
PENALISED = {"wound_will_check": "penalised"}


def shot(rules=None, **args):
    return ask("zaibatsu.shot", [3, 4], rules, hit_only=True, **args)


def test_only_the_largest_bonus_counts():
    answer = shot(situation=["close-range", "in-the-open", "aimed"])
    assert answer["total"] == 9
    assert struck_out(answer) == ["shooting.close-range", "shooting.in-the-open"]


def test_the_best_bonus_and_the_worst_penalty_both_apply():
    assert shot(situation=["point-blank", "moving-vehicle", "out-of-range"])["total"] == 8


def test_a_free_modifier_is_always_added():
    assert shot(situation=["point-blank"], modifier=1)["total"] == 11


def test_conditions_add_on_top_unless_the_group_switched():
    args = {"situation": ["out-of-range"], "conditions": ["wounded", "heavy-blow", "hit-in-melee"]}
    assert shot(**args)["total"] == -1
    switched = shot(LARGEST, **args)
    assert switched["total"] == 5
    assert [switch["name"] for switch in switched["switches"]] == ["condition_penalties"]


def test_a_switch_that_changed_nothing_is_not_mentioned():
    assert shot(LARGEST | PENALISED, situation=["aimed"])["switches"] == []


def test_a_condition_named_twice_counts_once():
    assert shot(conditions=["wounded", "wounded"])["total"] == 5


def test_a_critical_failure_is_a_jam_only_on_the_first_shot():
    assert ask("zaibatsu.shot", [1, 1], first_shot=True)["outcome"] == "jam"
    assert ask("zaibatsu.shot", [1, 1])["outcome"] == "reload"


def test_only_a_hit_takes_damage_dice():
    assert ask("zaibatsu.shot", [1, 2])["outcome"] == "miss"
    assert refusal("zaibatsu.shot", [1, 2, 3, 4])["code"] == "too-many-dice"
    answer = ask("zaibatsu.shot", [3, 3, 5, 6], skill=True, situation=["in-the-open"])
    assert (answer["total"], answer["outcome"]) == (8, "death")


def test_the_odds_of_a_whole_shot_follow_from_the_known_answers():
    found = odds("zaibatsu.shot", skill=True)
    assert (found["miss"], found["reload"], found["death"]) == ("1/3", "1/12", "1/72")
    assert Fraction(found["wound"]) == Fraction(1, 2) * Fraction(5, 9) + Fraction(1, 12) * Fraction(
        7, 36
    )


def test_a_huge_weapon_still_has_odds():
    assert odds("zaibatsu.shot", damage="100d20")["death"] == "5/18"


def test_a_hit_offers_its_damage_and_a_wound_its_will_check():
    (damage,) = ask("zaibatsu.shot", [5, 5], hit_only=True)["offers"]
    wound = ask(damage["action"], [2, 2], **damage["args"])
    (will,) = wound["offers"]
    assert wound["outcome"] == "wound"
    assert ask(will["action"], [4, 5], **will["args"])["outcome"] == "success"
    assert ask(will["action"], [4, 5], PENALISED, **will["args"])["outcome"] == "failure"


def test_a_wound_penalises_a_will_check_once():
    answer = ask("zaibatsu.will", [4, 5], PENALISED, cause="fresh-wound", conditions=["wounded"])
    assert answer["total"] == ask("zaibatsu.will", [4, 5], cause="old-wound")["total"] == 7


@pytest.mark.parametrize("rules", [None, LARGEST, PENALISED, LARGEST | PENALISED])
def test_the_odds_of_a_pistol_hit(rules):
    assert odds("zaibatsu.damage", rules, notation="2d6") == {
        "blow": "1/12",
        "heavy-blow": "7/36",
        "wound": "5/9",
        "dying": "1/6",
    }
    assert odds("zaibatsu.damage", rules, notation="2d6", critical=True) == {
        "heavy-blow": "1/12",
        "wound": "7/36",
        "dying": "5/9",
        "death": "1/6",
    }


@pytest.mark.parametrize(
    ("damage", "plain", "critical"),
    [
        (-1, "none", "none"), (0, "none", "none"),
        (1, "blow", "heavy-blow"), (3, "blow", "heavy-blow"),
        (4, "heavy-blow", "wound"), (5, "heavy-blow", "wound"),
        (6, "wound", "dying"), (7, "wound", "dying"), (9, "wound", "dying"),
        (10, "dying", "death"), (13, "dying", "death"),
        (14, "death", "death"),
    ],
)  # fmt: skip
def test_a_critical_hit_moves_the_effect_one_row_down(damage, plain, critical):
    assert ask("zaibatsu.damage", notation=damage)["outcome"] == plain
    assert ask("zaibatsu.damage", notation=damage, critical=True)["outcome"] == critical


def test_an_opening_in_melee_counts_once():
    answer = ask(
        "zaibatsu.melee",
        [2, 3, 4],
        skill=True,
        strike="lethal",
        situation=["unready", "badly-armed"],
    )
    assert (answer["total"], answer["damage"], answer["outcome"]) == (7, 6, "wound")
    assert struck_out(answer) == ["openings.badly-armed"]


@pytest.mark.parametrize(
    ("strike", "to_hit", "damage"),
    [
        ("bare-hands", 11, 3), ("improvised", 11, 4), ("lethal", 11, 5), ("flurry", 11, 3),
        ("power-strike", 9, 5), ("throw", 11, 3), ("dangerous-throw", 11, 5),
    ],
)  # fmt: skip
def test_each_strike_has_its_own_damage(strike, to_hit, damage):
    answer = ask("zaibatsu.melee", [5, 6, 3], strike=strike)
    assert (answer["total"], answer["damage"]) == (to_hit, damage)


def test_a_hold_leads_to_a_struggle_and_then_a_will_check():
    assert ask("zaibatsu.melee", [5, 6], strike="hold")["outcome"] == "held"
    struggles = [ask("zaibatsu.hold", [3, own, 3, 4]) for own in (5, 4, 2)]
    assert [s["outcome"] for s in struggles] == ["choke", "held", "free"]
    assert [len(s["offers"]) for s in struggles] == [1, 0, 0]


@pytest.mark.parametrize(("troops", "target"), [("professional", 5), ("ordinary", 7), ("green", 9)])
def test_morale_has_a_target_by_training(troops, target):
    assert ask("zaibatsu.morale", [2, 4], troops=troops)["target"] == target


def test_the_second_failure_of_morale_breaks_the_group():
    assert ask("zaibatsu.morale", [2, 4])["stance"] == "defensive"
    assert ask("zaibatsu.morale", [2, 4], failures=1)["stance"] == "broken"
    assert ask("zaibatsu.morale", [3, 4], failures=1)["stance"] == "defensive"


def test_each_knockout_leaves_one_more_stun_but_never_five():
    assert [stuns_on_waking(RULES, n) for n in range(1, 7)] == [1, 2, 3, 4, 4, 4]
