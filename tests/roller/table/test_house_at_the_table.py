"""What a group has filled in takes effect in its fights."""

import json

from tests.roller.table.playing import Play


def table(game, **parts):
    return Play(game, house=json.dumps({"game": game, "name": "Наші", **parts}))


def test_a_condition_from_the_armoury_needs_only_its_name():
    blind = {
        "name": "Осліплення",
        "rounds": 2,
        "effects": [{"on": "shooting", "value": -3}, {"on": "melee", "value": -1}],
    }
    play = table("zaibatsu", armoury={"conditions": [blind]})
    who = play.add("Kei")
    assert play.form("condition", fighter=who)["fields"]["condition"]["suggestions"] == [
        ["Осліплення"] * 2
    ]
    play.do("condition", fighter=who, condition="осліплення")
    assert "Осліплення −3 −1, ще 2\xa0раунди" in play.badges(who)


def test_healing_is_rolled_once_the_group_has_said_how():
    for play, offered in (
        (Play("zaibatsu"), False),
        (table("zaibatsu", numbers={"healing.target": 8}), True),
    ):
        play.ask("open", state=play.state)
        patient, medic = play.add("Kei"), play.add("Mira")
        play.do("edit", fighter=patient, wounds=1)
        assert ("treat" in play.buttons(patient)) == offered
    for faces, wounds in (([3, 4], 1), ([3, 5], 0)):
        play.do("treat", faces, fighter=patient, medic=str(medic))
        assert play.fighters[patient]["wounds"] == wounds


def test_the_groups_treatment_restores_and_eases_what_it_says():
    play = table("orion", numbers={"treatments.restore.heals": "d6", "treatments.restore.eases": 1})
    who = play.add("Vera")
    play.do("hit", fighter=who, damage=7)
    play.do("treat", [4], fighter=who, treatment="restore")
    assert (play.fighters[who]["health"], play.fighters[who]["wounds"][0]["penalty"]) == (7, -2)
    assert (
        play.refused("treat", [4], fighter=who, treatment="restore", medic=str(who))
        == "against-the-rules"
    )


def test_the_groups_word_for_a_margin_is_in_the_log():
    play = table("orion", rows={"margins": [{"name": "Точно в ціль", "min": 3}]})
    who = play.add("Vera", "players")
    play.add("Raider")
    play.do("attack", [6], fighter=who, difficulty=2)
    assert "Атака вдалася: Точно в ціль." in play.said


def test_a_set_that_no_longer_fits_spoils_no_table():
    play = table("zaibatsu", numbers={"check.target": 8})
    who = play.add("Kei")
    state = play.state
    state["scene"]["house"]["numbers"]["gone.away"] = 1
    assert play.resume(state, play.events).form("check", fighter=who)["need"] == "треба 8+"
