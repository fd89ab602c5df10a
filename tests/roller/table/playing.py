"""Plays at a table through the API, keeping the log as a page would."""

import json

from roller.api import call


class Play:
    def __init__(self, game, rules=None, house=None):
        self.events, self.fighters, self.cards = [], {}, {}
        new = {"action": "table.new", "args": {"game": game}, "rules": rules}
        state = call(new | ({"house": house} if house else {}))["state"]
        self._note(self.ask("open", state=state))

    def resume(self, state, events):
        self.events, self.fighters, self.cards = list(events), {}, {}
        self._note(self.ask("open", state=state))
        return self

    def ask(self, action, dice=None, lang="uk", **args):
        request = {
            "action": f"table.{action}",
            "args": {"table": "test", **args},
            "dice": dice,
            "lang": lang,
        }
        return json.loads(json.dumps(call(request)))

    def attempt(self, command, dice=None, **values):
        answer = self.ask("act", dice, command=command, values=values)
        if answer["ok"]:
            self.events[self.head["entries"] :] = [answer["event"]]
            self._note(answer)
        return answer

    def do(self, command, dice=None, **values):
        answer = self.attempt(command, dice, **values)
        assert answer["ok"], answer
        return answer

    def refused(self, command, dice=None, **values):
        return self.attempt(command, dice, **values)["error"]["code"]

    def add(self, name, side="referee", **values):
        self.do("add", name=name, side=side, **values)
        return max(self.fighters)

    def answer(self, command, dice=None, **values):
        prompt = next(one for one in self.scene["prompts"] if one["command"] == command)
        return self.do(command, dice, prompt=prompt["id"], **values)

    def form(self, command, **values):
        """With its fields by name."""
        form = self.ask("form", command=command, values=values)
        return form | {"fields": {field["name"]: field for field in form["fields"]}}

    def badges(self, who):
        return [badge["text"] for badge in self.cards[who]["badges"]]

    def buttons(self, who):
        return [one["command"] for one in self.cards[who]["buttons"] + self.cards[who]["menu"]]

    @property
    def said(self):
        """The lines of the last entry."""
        told = self.ask("tell", events=[self.events[self.head["entries"] - 1]])
        return [line["text"] for line in told["entries"][0]["lines"]]

    def undo(self):
        done = self.events[: self.head["entries"]]
        self._note(self.ask("undo", events=[e for e in done if e["action"] == done[-1]["action"]]))

    def redo(self):
        undone = self.events[self.head["entries"] :]
        self._note(
            self.ask("redo", events=[e for e in undone if e["action"] == undone[0]["action"]])
        )

    def post(self, lang="uk", **options):
        return self.ask("post", lang=lang, events=self.events[: self.head["entries"]], **options)[
            "text"
        ]

    @property
    def scene(self):
        return self.head["scene"]

    @property
    def due(self):
        return [prompt["command"] for prompt in self.scene["prompts"]]

    @property
    def state(self):
        return self.head | {"fighters": [self.fighters[who] for who in sorted(self.fighters)]}

    @property
    def file(self):
        return {
            "format": "rules-roller/table",
            "version": self.head.get("version", 1),
            "state": self.state,
            "events": self.events,
        }

    def _note(self, news):
        assert news["ok"], news
        self.head, self.overview = news["head"], news["overview"]
        for one in news["fighters"]:
            self.fighters[one["state"]["id"]], self.cards[one["state"]["id"]] = (
                one["state"],
                one["card"],
            )
        for who in news["gone"]:
            del self.fighters[who], self.cards[who]


def holds(new, old):
    """Whether all of an old value is in a new one, which may have more fields."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def imported(text):
    return call({"action": "table.import", "args": {"text": text}})
