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
#: The same tree, with the answers themselves for leaves.
Falls = list["Falls"] | dict[str, Any]


class _TooManyFallsError(Exception):
    pass


def files(chips: Iterable[Question], language: str) -> dict[str, bytes]:
    """A page's tables by address. The last is its own, and points to those of its large chips."""
    small, apart, made = [], {}, {}
    for chip in chips:
        try:
            answers = sum(_count(falls) for _, falls in _variants(chip.json, language))
        except _TooManyFallsError:
            continue  # Such a chip waits for the engine.
        if answers > _MOST_ANSWERS_UP_FRONT:
            alone = _table([chip], language, {})
            apart[chip.json] = _address(alone)
            made[_address(alone)] = alone
        else:
            small.append(chip)
    own = _table(small, language, apart)
    return made | {_address(own): own}


@cache
def _variants(chip: str, language: str) -> list[tuple[dict[str, str], Falls]]:
    question = Question(**json.loads(chip))
    return [(rules, _falls(question.request(language, rules))) for rules in question.variants()]


def _falls(request: dict[str, Any], faces: tuple[int, ...] = (), ways: int = 1) -> Falls:
    if ways > MOST_FALLS:
        raise _TooManyFallsError
    answer = call(request | {"dice": faces})
    if answer["ok"]:
        return answer | {"typed": False}
    sides, lowest = answer["error"]["sides"], answer["error"].get("lowest", 1)
    return [_falls(request, (*faces, face), ways * sides) for face in range(lowest, lowest + sides)]


def _count(falls: Falls) -> int:
    return sum(map(_count, falls)) if isinstance(falls, list) else 1


def _table(chips: list[Question], language: str, apart: dict[str, str]) -> bytes:
    values: dict[str, int] = {}
    answers: list[dict[str, int]] = []

    def tree(falls: Falls) -> Tree:
        if isinstance(falls, list):
            return [tree(branch) for branch in falls]
        answers.append({k: values.setdefault(json.dumps(v), len(values)) for k, v in falls.items()})
        return len(answers) - 1

    trees = {
        chip.json: [
            {"when": rules, "falls": tree(falls)} for rules, falls in _variants(chip.json, language)
        ]
        for chip in chips
    }
    fields = list(dict.fromkeys(field for answer in answers for field in answer))
    data = {
        "chips": trees,
        "apart": apart,
        "fields": fields,
        "values": [json.loads(value) for value in values],
        "answers": [[answer.get(field, -1) for field in fields] for answer in answers],
    }
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()


def _address(table: bytes) -> str:
    return f"chips/{fingerprint(table)}.json"
