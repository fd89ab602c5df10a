from fractions import Fraction

import pytest

from roller.api import call
from tests.roller.asking import ask, odds


def explained(notation):
    return call({"action": "roll", "args": {"notation": notation}, "odds": True, "explain": True})


@pytest.mark.parametrize(
    "notation",
    ["100d20", "100d50", "50d20kh25", "d1000+d999", "20d6!", "4d6!dl1", "6d10!kh3", "5d10!!kh3"],
)
def test_the_promised_sizes_have_exact_odds(notation):
    assert sum(map(Fraction, odds("roll", notation=notation).values())) == 1


@pytest.mark.parametrize(
    "notation",
    ["1000d1000", "1000d6", "500d100kh250", "1000d1000kh1", "100d6!", "d1000*d1000", "30d20!kh15"],
)
@pytest.mark.parametrize("action", ["roll", "zaibatsu.damage"])
def test_odds_that_would_hold_a_phone_are_refused_and_can_still_be_rolled(action, notation):
    answer = call({"action": action, "args": {"notation": notation}, "odds": True})
    assert answer["error"]["code"] == "odds-limit"
    assert ask(action, notation=notation)["dice"]


def test_explained_odds_give_the_cumulative_columns():
    answer = explained("2к6")
    assert (answer["lowest"], answer["mean"], answer["highest"]) == (2, 7, 12)
    nine = answer["totals"][7]
    assert [nine[k] for k in ("total", "exactly", "at_least", "at_most")] == [
        9,
        "11,1\u00a0%",
        "27,8\u00a0%",
        "83,3\u00a0%",
    ]


def test_totals_that_cannot_come_up_are_left_out():
    assert odds("roll", notation="d2*1000000") == {"1000000": "1/2", "2000000": "1/2"}
    assert "6" not in odds("roll", notation="d6!")


def test_the_last_explosion_allowed_keeps_its_six():
    assert odds("roll", notation="d6!")["126"] == f"1/{6**21}"


def test_a_target_has_the_odds_of_success_and_the_totals_behind_them():
    answer = explained("2d6+1>=9")
    assert answer["odds"] == {"success": "5/12", "failure": "7/12"}
    assert answer["chance"] == "41,7\u00a0%"
    assert [row["total"] for row in answer["totals"] if row["outcome"] == "success"] == [
        *range(9, 14)
    ]


def test_a_repeat_has_the_odds_of_one_roll():
    assert odds("roll", notation="6#d2") == {"1": "1/2", "2": "1/2"}
