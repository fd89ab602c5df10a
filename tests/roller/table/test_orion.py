from tests.roller.table.playing import Play


def test_three_who_tie_are_put_in_order_once():
    play = Play("orion")
    play.add("Raider", count=3, agility=7, perception=8)
    play.do("start-fight", [2, 5, 2, 1, 6], ties="die")
    assert play.scene["order"] == [2, 3, 1]
    play.do("edit", fighter=1, agility=10)
    play.add("Latecomer", agility=7, perception=8)
    assert play.scene["order"] == [2, 3, 1, 4]


def fight():
    play = Play("orion")
    vera = play.add("Vera", "players", endurance=6, agility=7, kg="22,5")
    raider = play.add("Raider")
    play.do("start-fight")
    return play, vera, raider


def test_bleeding_is_paid_once_a_round_even_if_the_order_changes():
    play, vera, _ = fight()
    play.do("hit", fighter=vera, damage=7)
    play.do("end-turn")
    play.do("edit", fighter=vera, place=2)
    play.do("end-turn")
    play.do("end-turn")
    assert (play.scene["round"], play.fighters[vera]["health"]) == (2, 3)


def test_at_zero_help_is_possible_for_a_turn_and_then_the_game_master_decides():
    play, vera, raider = fight()
    play.do("hit", fighter=raider, damage=12)
    play.do("end-turn")
    assert (play.fighters[raider]["health"], play.due) == (0, [])
    play.do("end-turn")
    assert (play.fighters[raider]["status"], play.due) == ("fading", ["fate"])
    play.answer("fate", fate="unconscious")
    play.do("end-turn")
    assert (play.scene["round"], play.scene["turn"]) == (3, vera)


def test_a_wounds_penalty_applies_unless_it_is_left_out_and_load_only_if_put_in():
    play, vera, _ = fight()
    play.do("hit", fighter=vera, damage=3)
    for burdens, total in ((None, 4), ([], 5), (["0", "load"], 2)):
        play.do("attack", [5], fighter=vera, against="dodge", burdens=burdens, force=True)
        assert play.scene["prompts"][-1]["total"] == total


def test_a_tie_goes_to_the_game_master():
    play, vera, _ = fight()
    play.do("attack", [4], fighter=vera, against="resist")
    play.answer("resist", [4])
    assert play.due == ["tie"]


def test_a_burst_is_shared_and_the_shares_must_add_up():
    play, vera, raider = fight()
    other = play.add("Other")
    play.do("attack", [6], fighter=vera, difficulty=3, damage=9, automatic=True)
    shares = {"targets": [str(raider), str(other)], f"share-{raider}": 7}
    assert play.refused("hit", prompt=play.scene["prompts"][0]["id"], **shares) == "shares-differ"
    play.answer("hit", **shares, **{f"share-{other}": 2})
    assert [play.fighters[who]["health"] for who in (raider, other)] == [3, 8]


def test_a_post_hides_the_referees_numbers_and_can_end_with_who_is_next():
    play, _, raider = fight()
    play.do("hit", fighter=raider, damage=5)
    hidden, full = (play.post("ru", hide=hide, ending=True) for hide in (True, False))
    assert "Raider: Среднее ранение; Кровотечение\nХодит Vera." in hidden
    assert "Vera: Здоровье 12 из 12" in hidden
    assert ("здоровье 5" in hidden, "здоровье 5" in full) == (False, True)
