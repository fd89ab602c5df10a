import gzip
import json

import pytest

from roller import LANGUAGES
from tests.search.queries import HELD_BACK, TUNING, find, misses, read, short

ARMOUR = "rulings/#zaibatsu-firearms"


def sections_of(site):
    return json.loads((site / "search/uk.json").read_bytes())["sections"]


@pytest.mark.parametrize(
    ("name", "allowed"), [("tuning", 0), ("players-tuning", 0), ("players-roundabout", 7)]
)
def test_the_right_section_is_in_the_top_three(site, name, allowed):
    missed = misses(site, read(name))
    assert len(missed) <= allowed, missed


@pytest.mark.parametrize(("name", "allowed"), [("held-out", 4), ("players-held-back", 2)])
def test_so_it_is_for_queries_that_nobody_tuned_on(site, name, allowed):
    # Only a count reaches the assertion, so that a failure does not give the queries away.
    missed = len(misses(site, read(name)))
    assert missed <= allowed


def test_the_queries_cover_every_rule_and_gap(site):
    asked = [one for name in (*TUNING, *HELD_BACK) for one in read(name)]
    wanted = {anchor for one in asked for anchor in one.wanted}
    answers = {short(one["address"]) for one in sections_of(site) if one["kind"] in {"rule", "gap"}}
    assert answers - wanted == set()


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", ["", "zaibatsu", "orion"])
def test_what_the_sources_lack_leads_to_its_gap(site, lang, game):
    [found] = find(site, [{"lang": lang, "query": "бронежилет", "game": game}])
    assert found[0] == ARMOUR


def test_a_synonym_finds_what_the_usual_word_does(site):
    usual, slang = find(site, [{"lang": "uk", "query": word} for word in ("ворог", "моб")])
    assert usual[0] in slang[:3]


def test_a_game_named_in_the_query_wins_over_the_one_being_read(site):
    asked = [
        {"lang": "uk", "query": "поранення в оріоні", "game": "zaibatsu"},
        {"lang": "ru", "query": "ранения в дзайбацу", "game": "orion"},
    ]
    firsts = [found[0] for found in find(site, asked)]
    assert firsts == ["orion/health/#wounds", "zaibatsu/damage/#wounds"]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_an_index_is_under_100_kb_gzipped(site, lang):
    assert len(gzip.compress((site / f"search/{lang}.json").read_bytes())) < 100_000


@pytest.mark.parametrize(
    ("lang", "spellings"),
    [
        ("ru", ["лёгкое", "легкое", "ЛЕ́ГКОЕ"]),
        ("uk", ["здоров’я", "здоров'я", "здоровʼя", "здоровя", "здоро́в`я"]),
        ("uk", ["2d6", "2к6", "2 д 6", "2K6", "2в6"]),
        ("ru", ["d6", "1d6", "к6", "1д6"]),
    ],
)
def test_every_spelling_of_a_word_finds_the_same(site, lang, spellings):
    first, *others = find(site, [{"lang": lang, "query": query} for query in spellings])
    assert first
    assert others == [first] * len(others)
