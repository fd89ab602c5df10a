"""Presses whatever buttons the table offers, with random choices and dice."""

import json
from random import Random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests.roller.table.playing import Play, imported


def some_value(field, random):
    names = [name for name, _ in field.get("options", ())]
    return {
        "flag": lambda: random.random() < 0.5,
        "stepper": lambda: random.randint(max(field["low"], -3), min(field.get("high", 12), 12)),
        "text": lambda: random.choice(["d6", "2d6+4", "Kei"]),
        "one": lambda: random.choice(names),
        "many": lambda: [name for name in names if random.random() < 0.5],
    }[field["kind"]]()


class RandomPlay(RuleBasedStateMachine):
    @initialize(game=st.sampled_from(["zaibatsu", "orion"]), seed=st.integers())
    def sit_down(self, game, seed):
        self.play, self.random = Play(game), Random(seed)
        self.after = {0: self.play.state}
        armed = (
            {"in_hand": "firearm", "skills": ["shoots", "fights"]}
            if game == "zaibatsu"
            else {"damage": 6}
        )
        for side in ("players", "referee"):
            self.play.add(side, side, count=2, **armed)
            self.after[self.play.head["entries"]] = self.play.state

    @rule()
    def press_some_buttons(self):
        for _ in range(6):
            self.press()
            self.nothing_is_impossible()

    def press(self):
        play, random, view = self.play, self.random, self.play.overview
        likely = [*view["controls"], *(b for card in play.cards.values() for b in card["buttons"])]
        likely += [prompt["button"] for prompt in view["prompts"]] * 8
        rare = [
            view["add"],
            *view["menu"],
            *(b for card in play.cards.values() for b in card["menu"]),
        ]
        rare += [
            {"command": "skip", "args": {"prompt": prompt["id"]}} for prompt in view["prompts"]
        ]
        button = random.choice(likely if random.random() < 0.7 else rare)
        form = play.ask("form", lang="ru", command=button["command"], values=button["args"])
        values = {
            f["name"]: some_value(f, random) for f in form["fields"] if random.random() < 0.25
        }
        before, faces = play.state, []
        while not (answer := play.attempt(button["command"], faces, **values | button["args"]))[
            "ok"
        ]:
            assert play.state == before
            if answer["error"]["code"] != "too-few-dice":
                return
            faces.append(random.randint(1, answer["error"]["sides"]))
        self.after[play.head["entries"]] = play.state

    @precondition(lambda self: self.play.head["entries"])
    @rule(again=st.booleans())
    def undo_restores_the_state_exactly(self, again):
        for move in [self.play.undo, self.play.redo][: 1 + again]:
            move()
            assert self.play.state == self.after[self.play.head["entries"]]

    @rule()
    def export_then_import_is_the_identity(self):
        assert imported(json.dumps(self.play.file))["state"] == self.play.state
        post = self.play.post("ru", style="markdown", ending=True)
        assert all(one["name"] in post for one in self.play.fighters.values())

    @rule()
    def the_cards_are_as_if_drawn_afresh(self):
        fresh = self.play.ask("open", state=self.play.state)["fighters"]
        assert {one["card"]["id"]: one["card"] for one in fresh} == self.play.cards

    @invariant()
    def nothing_is_impossible(self):
        scene, fighters = self.play.scene, self.play.fighters
        for one in fighters.values():
            if self.play.head["game"] == "orion":
                assert one["health"] >= 0
                assert one["status"] != "fading" or one["health"] == 0
                assert all(wound["penalty"] <= 0 <= wound["bleeding"] for wound in one["wounds"])
                continue
            assert 0 <= one["stuns"] <= 5
            assert one["stuns"] < 5 or one["unconscious"] or one["life"] == "dead"
            assert one["wounds"] < 2 or one["life"] != "alive"
            on_a_clock = one["life"] == "dying" or (one["life"] == "alive" and one["wounds"] > 0)
            assert (one["check_at"] is not None) == on_a_clock
            assert not on_a_clock or one["check_at"] >= scene["time"] - 10
            holder = fighters[one["held_by"]] if one["held_by"] else None
            assert not holder or (holder["life"] == "alive" and not holder["unconscious"])


TestRandomPlay = RandomPlay.TestCase
TestRandomPlay.settings = settings(max_examples=20, stateful_step_count=30)
