import pytest

from tests.roller.asking import ask, odds, refusal

SCRATCHES = {"remainder": "scratches"}
ROUND_DOWN = {"half_agility": "round-down"}
EVERY_POSITION = [None, SCRATCHES, ROUND_DOWN, SCRATCHES | ROUND_DOWN]


def test_health_runs_from_two_to_twenty_five():
    assert ask("orion.health", endurance=1)["health"] == 2
    assert ask("orion.health", endurance=10, traits=5)["health"] == 25


@pytest.mark.parametrize("rules", EVERY_POSITION)
@pytest.mark.parametrize(
    ("damage", "wounds", "penalty", "bleeding"),
    [
        (0, [], 0, 0),
        (2, ["scratch"], 0, 0),
        (3, ["light"], -1, 0),
        (6, ["medium"], -2, 1),
        (7, ["heavy"], -3, 2),
        (9, ["heavy", "scratch", "scratch"], -3, 2),
        (14, ["heavy", "heavy"], -6, 4),
    ],
)
def test_a_hit_is_split_into_wounds(rules, damage, wounds, penalty, bleeding):
    answer = ask("orion.hit", None, rules, damage=damage)
    assert (answer["wounds"], answer["penalty"], answer["bleeding"]) == (wounds, penalty, bleeding)
    assert answer["switches"] == []
    assert "outcome" not in answer


def test_the_remainder_follows_its_switch():
    assert ask("orion.hit", damage=10)["wounds"] == ["heavy", "light"]
    answer = ask("orion.hit", None, SCRATCHES, "ru", damage=10)
    assert answer["wounds"] == ["heavy", "scratch", "scratch", "scratch"]
    assert answer["headline"] == "Тяжёлое ранение и 3\u00a0царапины"
    assert "Правило вашей группы" in answer["text"]


def test_bleeding_gives_the_turns_left():
    assert ask("orion.bleeding", health=3, heavy=1)["turns"] == 2
    assert ask("orion.bleeding", health=12, heavy=1, medium=1)["turns"] == 4
    assert ask("orion.bleeding", health=3)["turns"] is None


@pytest.mark.parametrize(
    ("args", "possible"),
    [
        ({}, ["stimulants"]),
        ({"kit": "skilled"}, ["gel", "stimulants"]),
        ({"medicine": 1}, ["stimulants", "stop-bleeding", "mend"]),
        (
            {"medicine": 1, "kit": "skilled"},
            ["gel", "stimulants", "stop-bleeding", "mend", "restore"],
        ),
        ({"medicine": 3, "wound": "heavy", "oneself": True}, []),
        ({"wound": "heavy", "oneself": True, "trait": True}, ["stimulants"]),
    ],
)
def test_who_can_treat_what(args, possible):
    assert ask("orion.treatment", **args)["possible"] == possible


def test_treating_oneself_is_penalised_without_the_trait():
    assert ask("orion.treatment", oneself=True)["penalised"]
    assert not ask("orion.treatment", oneself=True, trait=True)["penalised"]


@pytest.mark.parametrize("rules", EVERY_POSITION)
@pytest.mark.parametrize(
    ("kg", "penalty"),
    [(15, 0), (15.1, -1), ("22,4", -1), ("22,5", -2), ("22.5", -2), (39.9, -2), (40, -3), (50, -4)],
)
def test_the_penalty_for_a_load(rules, kg, penalty):
    assert ask("orion.load", None, rules, strength=5, kg=kg)["penalty"] == penalty


def test_capacity_comes_from_strength_and_is_editable():
    assert ask("orion.load", strength=7, kg=0)["capacity"] == 42
    assert ask("orion.load", capacity="40,4", kg=30.3)["penalty"] == -2


@pytest.mark.parametrize(
    ("action", "args", "field"),
    [
        ("orion.health", {"endurance": 11}, "endurance"),
        ("orion.health", {"endurance": 5, "traits": 6}, "traits"),
        ("orion.load", {"strength": 0, "kg": 1}, "strength"),
        ("orion.load", {"strength": 5, "kg": "−1"}, "kg"),
        ("orion.load", {"kg": 1}, "strength"),
        ("orion.hit", {"damage": -1}, "damage"),
        ("orion.hit", {"damage": "2,5"}, "damage"),
        ("orion.burst", {"damage": 9, "shares": [4, 4]}, "shares"),
        ("orion.attack", {"difficulty": 5, "opponent_modifier": 1}, "difficulty"),
        (
            "orion.initiative",
            {"fighters": [{"perception": 5, "agility": 12}]},
            "fighters.0.agility",
        ),
    ],
)
def test_a_bad_value_is_refused_at_its_field(action, args, field):
    assert refusal(action, **args)["field"] == field


def test_a_dodge_must_beat_the_attack():
    answer = ask("orion.dodge", [2], agility=6, attack=7, threat="thrown")
    assert (answer["total"], answer["outcome"]) == (7, "hit")
    assert odds("orion.dodge", agility=6, attack=7, threat="slow") == {
        "dodged": "1/2",
        "hit": "1/2",
    }


def test_the_half_point_follows_its_switch():
    kept, dropped = (ask("orion.dodge", [4], r, agility=7, attack=7) for r in (None, ROUND_DOWN))
    assert (kept["total"], kept["outcome"]) == (7.5, "dodged")
    assert (dropped["total"], dropped["outcome"]) == (7, "hit")


def test_a_bullet_takes_no_die():
    answer = ask("orion.dodge", agility=10, attack=1, threat="bullet")
    assert (answer["dice"], answer["outcome"]) == ([], "hit")
    assert odds("orion.dodge", agility=10, attack=1, threat="bullet") == {"hit": "1"}


def test_an_attack_shows_its_margin_and_leaves_a_tie_open():
    answer = ask("orion.attack", [5], modifier=3, temporary=-1, difficulty=6)
    assert (answer["total"], answer["margin"], answer["outcome"]) == (7, 1, "win")
    assert ask("orion.attack", [2, 4], modifier=3, opponent_modifier=1)["outcome"] == "tie"
    assert odds("orion.attack") == {"win": "5/12", "tie": "1/6", "loss": "5/12"}


TIED = [
    {"perception": 5, "agility": 7},
    {"perception": 2, "agility": 2},
    {"perception": 6, "agility": 6},
]


def test_those_who_tie_on_initiative_roll_until_they_differ():
    assert ask("orion.initiative", [3, 3, 1, 2], fighters=TIED)["order"] == [2, 0, 1]
    assert odds("orion.initiative", fighters=TIED) == {"0": "1/2", "2": "1/2"}


def test_the_game_master_can_settle_a_tie_without_dice():
    assert ask("orion.initiative", [], fighters=TIED, ties="listed")["order"] == [0, 2, 1]


def test_each_share_of_a_burst_is_a_hit_of_its_own():
    hits = ask("orion.burst", damage=9, shares="5 + 4")["hits"]
    assert [hit["wounds"] for hit in hits] == [["medium"], ["light"]]


def test_a_roll_whose_mark_is_unknown_gives_its_total_and_judges_nothing():
    attack = ask("orion.attack", [4], modifier=3, against="open", damage=7)
    dodge = ask("orion.dodge", [2], agility=6, against="open")
    assert (attack["total"], dodge["total"]) == (7, 5)
    assert "outcome" not in attack | dodge
    assert "7" in " ".join(attack["notes"])


def test_an_attack_tells_its_damage_only_if_it_lands():
    def notes(face):
        return " ".join(ask("orion.attack", [face], difficulty=3, damage=17)["notes"])

    assert "17" in notes(6)
    assert "17" not in notes(1)
