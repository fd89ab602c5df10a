import json

import pytest

from tests.search.queries import find, misses, read, short


@pytest.mark.parametrize(("name", "floor"), [("tuning", 1), ("held-out", 0.95)])
def test_the_right_section_is_in_the_top_three(site, name, floor):
    queries = read(name)
    missed = misses(site, queries)
    assert 1 - len(missed) / len(queries) >= floor, missed


def test_the_queries_cover_every_rule(site):
    sections = json.loads((site / "search/uk.json").read_bytes())["sections"]
    wanted = {
        anchor for name in ("tuning", "held-out") for one in read(name) for anchor in one.wanted
    }
    assert {short(one["address"]) for one in sections if one["kind"] == "rule"} <= wanted


@pytest.mark.parametrize(
    ("lang", "spellings"),
    [
        ("ru", ["лёгкое", "легкое", "ЛЕ́ГКОЕ"]),
        ("uk", ["здоров’я", "здоров'я", "здоровʼя", "здоровя", "здоро́в`я"]),
        ("uk", ["2d6", "2к6", "2 д 6"]),
    ],
)
def test_every_spelling_of_a_word_finds_the_same(site, lang, spellings):
    first, *others = find(site, [{"lang": lang, "query": query} for query in spellings])
    assert first
    assert others == [first] * len(others)
