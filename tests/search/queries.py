"""The labelled queries. Each line is: language, kind, query, and the sections that answer it.

A section is `z` or `o` for the game, a colon, and its anchor; `-` means that nothing should be
found. Any other is its address. All are model-labelled. Never read or tune against the sets in
HELD_BACK: docs/dev/search.md says what each set is for.
"""

import json
from dataclasses import dataclass
from pathlib import Path

from macros.build.tools import node

HERE = Path(__file__).parent
TUNING = ("tuning", "players-tuning", "players-roundabout")
HELD_BACK = ("held-out", "players-held-back")


@dataclass(frozen=True)
class Query:
    lang: str
    kind: str
    query: str
    wanted: frozenset

    def answered_by(self, addresses):
        if self.wanted == {"-"}:
            return not addresses
        return any({address, short(address)} & self.wanted for address in addresses[:3])


def short(address):
    in_a_game = address.startswith(("zaibatsu/", "orion/"))
    return f"{address[0]}:{address.partition('#')[2]}" if in_a_game else address


def read(name):
    rows = [line.split("\t") for line in (HERE / f"{name}.tsv").read_text("utf-8").splitlines()]
    return [
        Query(lang, kind, query, frozenset(wanted.split())) for lang, kind, query, wanted in rows
    ]


def find(site, asked):
    return json.loads(node(HERE / "ask.mjs", site, stdin=json.dumps(asked)))


def misses(site, queries):
    found = find(site, [{"lang": one.lang, "query": one.query} for one in queries])
    return [
        (one, hits[:3])
        for one, hits in zip(queries, found, strict=True)
        if not one.answered_by(hits)
    ]
