from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from tests.roller.asking import ask, odds

switches = st.fixed_dictionaries(
    {
        "remainder": st.sampled_from(["table", "scratches"]),
        "half_agility": st.sampled_from(["keep", "round-down"]),
    }
)
attributes = st.integers(1, 10)
halves = st.integers(-20, 40).map(lambda n: n / 2)


@given(st.integers(0, 200), st.integers(0, 8), switches)
def test_more_damage_never_lowers_the_penalty(damage, more, rules):
    less, worse = (ask("orion.hit", None, rules, damage=d) for d in (damage, damage + more))
    assert worse["penalty"] <= less["penalty"] <= 0
    assert worse["bleeding"] >= less["bleeding"]


@given(attributes, st.integers(0, 1500), st.integers(0, 200))
def test_more_weight_never_lowers_the_penalty(strength, tenths, more):
    less, worse = (ask("orion.load", strength=strength, kg=n / 10) for n in (tenths, tenths + more))
    assert worse["penalty"] <= less["penalty"] <= 0


@given(attributes, halves, halves, st.sampled_from(["melee", "slow", "thrown", "bullet"]), switches)
def test_odds_sum_to_exactly_one(agility, attack, modifier, threat, rules):
    for found in (
        odds(
            "orion.dodge", rules, agility=agility, attack=attack, modifier=modifier, threat=threat
        ),
        odds("orion.attack", rules, modifier=modifier, difficulty=attack),
        odds("orion.attack", rules, modifier=modifier, opponent_modifier=attack),
    ):
        assert sum(map(Fraction, found.values())) == 1
