"""Short ways to put a question to the API."""

from roller.api import call


def ask(action, dice=None, rules=None, lang="uk", **args):
    answer = call({"action": action, "args": args, "dice": dice, "rules": rules, "lang": lang})
    assert answer["ok"], answer
    return answer


def odds(action, rules=None, **args):
    answer = call({"action": action, "args": args, "rules": rules, "odds": True})
    assert answer["ok"], answer
    return answer["odds"]


def refusal(action, dice=None, lang="uk", **args):
    answer = call({"action": action, "args": args, "dice": dice, "lang": lang})
    assert not answer["ok"], answer
    return answer["error"]


def struck_out(answer):
    return [m["reason"] for m in answer["modifiers"] if not m["applied"]]
