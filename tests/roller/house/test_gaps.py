"""What a group puts into a gap takes effect, and the book alone invents nothing."""

import pytest

from roller.api import call
from tests.roller.house.sets import FORUM, NEON, ask

VERA = {"game": "orion", "name": "Вера", "perception": 6, "agility": 9, "strength": 6}


def test_the_groups_capacity_replaces_the_proportion_only_where_it_is_given():
    assert ask("orion.load", FORUM, strength=6, kg=20)["capacity"] == 40
    assert ask("orion.load", FORUM, strength=7, kg=20)["capacity"] == 42


def test_an_attack_adds_its_formula_its_range_and_running():
    armed = VERA | {"weapons": FORUM["armoury"]["weapons"]}
    answer = ask(
        "orion.attack", FORUM, [4], character=armed, difficulty=6, range="far", running=True
    )
    assert answer["total"] == 4 + (3 + 3 + 2) - 2 - 2
    assert answer["notes"][-2:] == ["Різниця +2: Вскользь", "Пошкодження: 6."]


def test_a_weapon_whose_formula_is_gone_still_attacks():
    armed = VERA | {"weapons": FORUM["armoury"]["weapons"]}
    assert ask("orion.attack", None, [4], character=armed, difficulty=6)["total"] == 4


@pytest.mark.parametrize(
    ("difficulty", "reading"), [(3.5, "Вскользь"), (1, "в цель"), (5, "Майстер")]
)
def test_a_margin_is_read_from_the_groups_table_where_it_reaches(difficulty, reading):
    assert reading in ask("orion.attack", FORUM, [4], difficulty=difficulty)["notes"][0]


def test_treatment_names_the_groups_amounts_and_offers_their_dice():
    answer = ask("orion.treatment", FORUM, kit="skilled", medicine=1, oneself=True)
    assert answer["why"] == "штраф за самолікування −3"
    assert answer["notes"][-1].endswith("(здоров’я +d6; штраф меншає на 1)")
    assert [offer["args"] for offer in answer["offers"]] == [{"notation": "d6"}]


@pytest.mark.parametrize(
    ("metres", "weapon", "added"),
    [("1,5", "-", 3), (10, "-", 1), (30, "-", 0), (51, "-", -2), (30, "Дробовик", -2)],
)
def test_a_distance_earns_its_situations(metres, weapon, added):
    answer = ask("zaibatsu.shot", NEON, [1, 2], metres=metres, weapon=weapon, hit_only=True)
    assert answer["total"] == 3 + added


def test_a_weapon_of_the_armoury_does_its_own_damage():
    assert ask("zaibatsu.damage", NEON, [1, 2, 3], weapon="Дробовик")["total"] == 6
    assert ask("orion.hit", FORUM, weapon="Карабин")["total"] == 6


def test_healing_is_the_groups_check_and_mends_the_patient():
    medic = {"game": "zaibatsu", "name": "Док", "skills": NEON["armoury"]["skills"]}
    patient = {"game": "zaibatsu", "name": "Кей", "status": {"wounds": 2, "life": "dying"}}
    healed = ask("zaibatsu.heal", NEON, [3, 5], character=medic, target=patient)
    assert healed["target"] == 8
    assert (healed["target_status"]["wounds"], healed["target_status"]["life"]) == (1, "alive")
    assert "target_status" not in ask(
        "zaibatsu.heal", NEON, [3, 4], character=medic, target=patient
    )


@pytest.mark.parametrize(
    ("action", "args", "code"),
    [
        ("zaibatsu.heal", {}, "gap-empty"),
        ("zaibatsu.shot", {"metres": 5}, "unknown-argument"),
        ("orion.attack", {"running": True}, "unknown-argument"),
        ("orion.table", {}, "nobody"),
    ],
)
def test_an_unfilled_gap_rolls_nothing(action, args, code):
    assert call({"action": action, "args": args})["error"]["code"] == code


def test_a_rollable_table_has_exact_odds():
    assert ask("zaibatsu.table", NEON, [3, 4])["headline"] == "Патруль"
    odds = call({"action": "zaibatsu.table", "house": NEON, "odds": True})["odds"]
    assert odds == {"1": "5/12", "2": "1/6", "3": "5/12"}
