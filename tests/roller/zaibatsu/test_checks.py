from fractions import Fraction

import pytest

from roller.zaibatsu.checks import Attempt
from roller.zaibatsu.group import if_everyone_rolled
from roller.zaibatsu.rules import RULES
from tests.roller.asking import ask, odds, refusal


@pytest.mark.parametrize(
    ("args", "passing", "critical_success", "critical_failure"),
    [
        ({}, "5/18", "1/18", "1/9"),
        ({"skill": True}, "7/12", "1/12", "1/12"),
        ({"advantage": True}, "7/12", "1/12", "1/12"),
        ({"skill": True, "advantage": True}, "5/6", "1/9", "1/18"),
    ],
)
def test_the_odds_of_a_check(args, passing, critical_success, critical_failure):
    found = odds("zaibatsu.check", **args)
    assert Fraction(found["success"]) + Fraction(found["critical-success"]) == Fraction(passing)
    assert (found["critical-success"], found["critical-failure"]) == (
        critical_success,
        critical_failure,
    )


def test_a_check_says_why():
    answer = ask("zaibatsu.check", [3, 5], skill=True, modifier=-1)
    assert (answer["total"], answer["outcome"]) == (7, "success")
    assert answer["why"] == "треба 7+ · випало 3 + 5 − 1 = 7"


def test_a_double_is_judged_after_modifiers():
    assert ask("zaibatsu.check", [1, 1], modifier=7)["outcome"] == "critical-success"
    assert ask("zaibatsu.check", [6, 6], modifier=-4)["outcome"] == "critical-failure"


def test_odds_leave_out_what_cannot_happen():
    assert odds("zaibatsu.check", modifier=20) == {"critical-success": "1/6", "success": "5/6"}


def test_outside_shooting_penalties_add():
    assert ask("zaibatsu.check", [6, 5], conditions=["wounded", "heavy-blow"])["total"] == 7


def test_luck_needs_seven_and_takes_no_skill():
    assert ask("zaibatsu.luck", [3, 4])["outcome"] == "success"
    assert ask("zaibatsu.luck", [2, 4])["outcome"] == "failure"
    assert refusal("zaibatsu.luck", skill=True)["code"] == "unknown-argument"


def test_the_odds_of_an_opposed_check():
    even = {"win": "575/1296", "tie": "73/648", "loss": "575/1296"}
    assert (
        odds("zaibatsu.opposed")
        == odds("zaibatsu.opposed", skill=True, opponent_skill=True)
        == even
    )
    assert odds("zaibatsu.opposed", skill=True) == {
        "win": "287/432",
        "tie": "125/1296",
        "loss": "155/648",
    }


def test_a_tie_is_shown_and_offers_the_same_contest_again():
    answer = ask("zaibatsu.opposed", [4, 5, 2, 4], opponent_skill=True, opponent_modifier=1)
    (again,) = answer["offers"]
    assert answer["outcome"] == "tie"
    assert ask(again["action"], [4, 5, 2, 4], **again["args"]) == answer


def test_a_double_never_overturns_an_opposed_check():
    answer = ask("zaibatsu.opposed", [4, 4, 4, 5])
    assert (answer["outcome"], answer["notes"]) == ("loss", ["Дубль: критичний провал."])


@pytest.mark.parametrize(
    ("rolled_by", "member", "outcome"),
    [("likeliest", 1, "success"), ("least-likely", 2, "failure")],
)
def test_one_member_rolls_for_the_group(rolled_by, member, outcome):
    members = [{}, {"skill": True}, {"skill": True, "modifier": -3}]
    answer = ask("zaibatsu.group", [3, 5], members=members, rolled_by=rolled_by)
    assert (answer["member"], answer["outcome"]) == (member, outcome)


def test_everyone_rolling_makes_both_extremes_likely():
    assert if_everyone_rolled(RULES, Attempt(skill=True), 2) == (
        Fraction(119, 144),
        Fraction(95, 144),
    )


def test_a_chance_meeting():
    met = [ask("zaibatsu.meeting", [face])["outcome"] for face in range(1, 7)]
    assert met == ["players-first"] * 2 + ["enemy-first"] * 2 + ["neither"] * 2
