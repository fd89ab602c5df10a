from collections import Counter

import pytest

from roller.dice.sources import RandomDice
from tests.roller.asking import ask, refusal


@pytest.mark.parametrize("faces", ["3 5", "3,5", "3+5", " 3, 5 ", [3, 5], ["3", 5.0]])
def test_faces_are_read_as_people_type_them(faces):
    answer = ask("roll", faces, notation="2d6")
    assert (answer["dice"], answer["typed"]) == ([3, 5], True)


@pytest.mark.parametrize(
    ("faces", "code"),
    [
        ("7", "impossible-face"),
        ("35", "impossible-face"),
        ([0, 1], "impossible-face"),
        ("3", "too-few-dice"),
        ("", "too-few-dice"),
        ([], "too-few-dice"),
        ([1, 2, 3], "too-many-dice"),
        ([True, 2], "not-a-number"),
        ([1.5, 2], "not-whole"),
    ],
)
def test_faces_that_do_not_fit_are_refused(faces, code):
    assert refusal("roll", faces, notation="2d6")["code"] == code


def test_too_few_faces_says_which_die_comes_next():
    assert refusal("roll", [3], notation="d6+d20")["sides"] == 20


@pytest.mark.parametrize("sides", [6, 7, 1000])
def test_every_possible_draw_spreads_evenly_over_the_faces(sides):
    draws = (n.to_bytes(2, "big") for n in reversed(range(0x10000)))
    dice = RandomDice(lambda _: next(draws))
    seen = Counter(dice.face(range(1, sides + 1), 1) for _ in range(0x10000 // sides * sides))
    assert seen == dict.fromkeys(range(1, sides + 1), 0x10000 // sides)


@pytest.mark.host_only
def test_seeding_pythons_generator_does_not_repeat_a_run():
    import random

    runs = []
    for _ in range(2):
        random.seed(1)
        runs.append(ask("roll", notation="50d6")["dice"])
    assert runs[0] != runs[1]
