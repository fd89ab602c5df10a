import pytest

from tests.roller.asking import ask, refusal


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("2d6 + 3", "2d6+3"),
        ("2 d 6", "2d6"),
        ("2D6", "2d6"),
        (" d6 ", "d6"),
        ("2д6", "2d6"),
        ("2к6", "2d6"),
        ("2К6", "2d6"),
        ("2в6", "2d6"),
        ("к6", "d6"),
        ("2d6 − 2", "2d6−2"),
        ("2d6–2", "2d6−2"),
        ("1d20+-5", "d20−5"),
        ("1d20--5", "d20+5"),
        ("-d4+10", "−d4+10"),
        ("\ufeff2d6\u00a0+\u200b1\n", "2d6+1"),
        ("d%", "d100"),
        ("4d6kh3", "4d6kh3"),
        ("4к6 KH 3", "4d6kh3"),
        ("2d20kl", "2d20kl1"),
        ("1+d6+2", "d6+3"),
        ("0d6+1", "1"),
    ],
)
def test_dice_are_read_as_people_type_them(typed, clean):
    assert ask("roll", notation=typed)["notation"] == clean


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("2d0", "zero-sides"),
        ("d", "no-sides"),
        ("2d6+", "dangling-sign"),
        ("", "empty-notation"),
        ("   ", "empty-notation"),
        ("2d6*2", "unexpected"),
        ("2d6²", "unexpected"),
        ("2.5d6", "unexpected"),
        ("1 0d6", "no-sign"),
        ("2d6kh3", "bad-keep"),
        ("2d6kh0", "bad-keep"),
    ],
)
def test_a_broken_notation_is_refused_with_its_cause(typed, code):
    assert refusal("roll", notation=typed)["code"] == code


def test_a_missing_sign_is_pointed_at_and_never_joins_two_numbers():
    error = refusal("roll", notation="2d6 3", lang="ru")
    assert error["position"] == 4
    assert error["message"] == "Перед «3» (символ 5) не хватает знака + или −."


@pytest.mark.parametrize(
    ("typed", "limit"),
    [
        ("999999999d999999999", "1000"),
        ("600d6+401d8", "1000"),
        ("d1001", "1000"),
        ("1+" * 100 + "1", "200"),
        ("d6+1000001", "1000000"),
    ],
)
def test_a_refusal_names_the_limit(typed, limit):
    assert limit in refusal("roll", notation=typed)["message"]


def test_the_limits_themselves_are_allowed():
    assert len(ask("roll", notation="1000d1000")["dice"]) == 1000
    assert ask("roll", notation="1+" * 99 + "11")["total"] == 110


def test_no_dice_leave_only_the_number():
    assert ask("roll", notation="0d6+1")["total"] == 1


@pytest.mark.parametrize(
    ("notation", "faces", "total"),
    [("4d6kh3", [2, 6, 2, 5], 13), ("2d20kl1", [17, 4], 4), ("2d6-d4+1", [3, 5, 4], 5)],
)
def test_only_kept_dice_count_and_each_with_its_sign(notation, faces, total):
    answer = ask("roll", faces, notation=notation)
    assert (answer["dice"], answer["total"]) == (faces, total)
    assert "outcome" not in answer
