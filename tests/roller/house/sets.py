"""The frozen sample's two sets, and ways to ask with them."""

import json

from roller.api import call
from tests.roller.frozen import frozen

SAMPLE = frozen("house-v1.json")
NEON, FORUM = (thing["data"] for thing in json.loads(SAMPLE)["things"])


def ask(action, house, dice=None, lang="uk", character=None, target=None, **args):
    parts = {"house": house, "dice": dice, "character": character, "target": target}
    given = {name: part for name, part in parts.items() if part is not None}
    answer = call({"action": action, "args": args, "lang": lang, **given})
    assert answer["ok"], answer
    return answer


def zaibatsu(**parts):
    return {"game": "zaibatsu", "name": "Наші", **parts}
