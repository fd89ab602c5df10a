"""Works out each chip's answer for every fall of its dice, so that a tap needs no engine.

The falls form a tree. A list is a die, with a branch for each face; a number is an index into
`answers`. An answer maps each of `fields` to an index into `values`, or to -1 if it lacks it.
"""

import json
from collections.abc import Iterable
from functools import cache
from typing import Any

from macros.questions import Question
from roller.api import call
from roller.hosting.release import fingerprint

MOST_FALLS = 1296
#: A chip with more has a file of its own, fetched only if it is tapped before the engine is up.
_MOST_ANSWERS_UP_FRONT = 216

Tree = list["Tree"] | int


class _TooManyFallsError(Exception):
    pass


def files(chips: Iterable[Question], language: str) -> dict[str, bytes]:
    """A page's tables by address. The last is its own, and points to those of its large chips."""
    small, apart, made = [], {}, {}
    for chip in chips:
        try:
            alone, answers = _alone(chip.json, language)
        except _TooManyFallsError:
            continue  # Such a chip waits for the engine.
        if answers > _MOST_ANSWERS_UP_FRONT:
            apart[chip.json] = _address(alone)
            made[_address(alone)] = alone
        else:
            small.append(chip)
    own, _ = _table(small, language, apart)
    return made | {_address(own): own}


@cache
def _alone(chip: str, language: str) -> tuple[bytes, int]:
    return _table([Question(**json.loads(chip))], language, {})


def _table(chips: list[Question], language: str, apart: dict[str, str]) -> tuple[bytes, int]:
    book = _Answers()
    trees = {
        chip.json: [
            {"when": rules, "falls": book.tree(chip.request(language, rules), [], 1)}
            for rules in chip.variants()
        ]
        for chip in chips
    }
    rows, values = book.rows(), [json.loads(value) for value in book.values]
    data = {
        "chips": trees,
        "apart": apart,
        "fields": list(book.fields),
        "values": values,
        "answers": rows,
    }
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode(), len(rows)


def _address(table: bytes) -> str:
    return f"chips/{fingerprint(table)}.json"


class _Answers:
    def __init__(self) -> None:
        self.fields: dict[str, None] = {}
        self.values: dict[str, int] = {}
        self._answers: list[dict[str, int]] = []

    def tree(self, request: dict[str, Any], faces: list[int], falls: int) -> Tree:
        if falls > MOST_FALLS:
            raise _TooManyFallsError
        answer = call(request | {"dice": faces})
        if answer["ok"]:
            return self._add(answer | {"typed": False})
        sides = answer["error"]["sides"]
        return [self.tree(request, [*faces, face], falls * sides) for face in range(1, sides + 1)]

    def rows(self) -> list[list[int]]:
        return [[answer.get(field, -1) for field in self.fields] for answer in self._answers]

    def _add(self, answer: dict[str, Any]) -> int:
        self.fields |= dict.fromkeys(answer)
        indexes = {
            k: self.values.setdefault(json.dumps(v), len(self.values)) for k, v in answer.items()
        }
        self._answers.append(indexes)
        return len(self._answers) - 1
