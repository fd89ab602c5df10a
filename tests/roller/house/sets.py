"""The frozen sample's two sets, and ways to ask with them."""

import json
from pathlib import Path

from roller.api import call

SAMPLE = (Path(__file__).parents[2] / "fixtures/house-v1.json").read_text("utf-8")
NEON, FORUM = (thing["data"] for thing in json.loads(SAMPLE)["things"])


def ask(action, house, dice=None, lang="uk", character=None, target=None, **args):
    parts = {"house": house, "dice": dice, "character": character, "target": target}
    given = {name: part for name, part in parts.items() if part is not None}
    answer = call({"action": action, "args": args, "lang": lang, **given})
    assert answer["ok"], answer
    return answer


def zaibatsu(**parts):
    return {"game": "zaibatsu", "name": "Наші", **parts}
