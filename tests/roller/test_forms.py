"""One form for the API, a widget and the table; and what an offered roll inherits from it."""

import pytest

from roller.api import call
from tests.roller.asking import ask, refusal
from tests.roller.table.playing import Play


def fields(action, **args):
    return {
        one["name"]: one for one in call({"action": action, "args": args, "form": True})["fields"]
    }


def test_the_table_draws_an_actions_own_fields():
    play = Play("zaibatsu")
    who = play.add("Kei")
    play.add("Guard")
    at_the_table, in_the_api = play.form("shot", fighter=who)["fields"], fields("zaibatsu.shot")
    assert in_the_api.keys() - at_the_table.keys() == {"first_shot", "conditions"}
    for name in ("skill", "advantage", "situation", "modifier", "damage"):
        assert at_the_table[name] | {"more": False} == in_the_api[name]


def test_a_struggle_takes_conditions_and_morale_a_modifier():
    assert ask("zaibatsu.hold", [4, 4, 3, 4], conditions=["wounded"])["outcome"] == "free"
    assert ask("zaibatsu.hold", [3, 3, 3, 4], opponent_conditions=["wounded"])["outcome"] == "choke"
    assert "modifier" in fields("zaibatsu.morale")


def follow(answer, dice, **changes):
    (offer,) = answer["offers"]
    return ask(offer["action"], dice, **offer["args"] | changes)


def test_an_offer_inherits_its_rolls_inputs_says_what_it_assumes_and_can_be_adjusted():
    hold = ask("zaibatsu.melee", [4, 5], skill=True, strike="hold")
    assert hold["offers"][0]["assumes"]
    struggle = follow(hold, [3, 4, 6, 2])
    assert struggle["outcome"] == "choke"
    assert struggle["offers"][0]["by"] == "target"
    assert [follow(struggle, [3, 4], skill=on)["outcome"] for on in (False, True)] == [
        "failure",
        "success",
    ]


def test_an_offer_keeps_a_wound_and_not_a_penalty_that_was_spent():
    hold = ask(
        "zaibatsu.melee", [6, 5], skill=True, strike="hold", conditions=["wounded", "heavy-blow"]
    )
    assert follow(hold, [3, 4, 1, 2])["total"] == 7


def test_a_tie_is_rerolled_as_it_was_rolled():
    tie = ask("zaibatsu.opposed", [4, 5, 3, 5], conditions=["wounded"], opponent_modifier=-1)
    again = follow(tie, [4, 5, 3, 5])
    assert (again["outcome"], again["modifiers"]) == ("tie", tie["modifiers"])


@pytest.mark.parametrize(
    ("action", "dice", "whose", "left"),
    [
        ("zaibatsu.opposed", [1], None, 3),
        ("zaibatsu.opposed", [1, 2], "суперник", 2),
        ("orion.attack", [1], "суперник", 1),
    ],
)
def test_a_contest_says_whose_die_it_wants_and_how_many_are_left(action, dice, whose, left):
    error = refusal(action, dice)
    assert (error.get("whose"), error["left"]) == (whose, left)


def test_a_blank_difficulty_is_asked_for():
    error = refusal("orion.attack", against="difficulty", difficulty=None)
    assert (error["code"], error["field"]) == ("missing", "difficulty")


@pytest.mark.parametrize("kg", ["22,5 кг", "22.5кг", " 22,5 КГ. ", "22,5 kg"])
def test_a_weight_may_carry_its_unit(kg):
    assert ask("orion.load", kg=kg, capacity="30 кг")["penalty"] == -2


@pytest.mark.parametrize("shares", ["4,5 + 4,5", "4,5 4,5", "4.5 + 4.5"])
def test_shares_with_fractions_are_asked_for_as_whole_numbers(shares):
    assert refusal("orion.burst", damage=9, shares=shares)["code"] == "not-whole"


def test_a_form_says_whether_text_reads_as_dice():
    def read(text):
        answer = call({"action": "roll", "args": {"notation": text}, "form": True})
        return answer["rolls"] and answer["fields"][0]["value"]

    assert [read(text) for text in ("2в6", "12", "постріл", "")] == ["2d6", False, False, False]
