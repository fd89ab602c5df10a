"""Rows as spreadsheets and people write them."""

import pytest

from roller.api import call
from tests.roller.house.sets import ask

RIFLE = {"name": "Гвинтівка, стара", "modifier": 2, "damage": 7, "automatic": True, "kg": 3.5}


def pasted(text, into="armoury.weapons", game="orion"):
    return ask("house.paste", None, game=game, into=into, text=text)


@pytest.mark.parametrize(
    "text",
    [
        "Назва\tМодифікатор атаки\tПошкодження\tАвтоматичний вогонь\tВага, кг\n"
        "Гвинтівка, стара\t+2\t7\tтак\t3,5\n",
        "\ufeffАрсенал;;\r\n\r\nВес;Название;Урон;modifier;automatic\r\n"
        "3,5 кг;Гвинтівка, стара;7;2;ИСТИНА\r\n;;;;\r\n",
        'name,modifier,damage,automatic,kg\n"Гвинтівка, стара", 2, 7.0, yes,"3,5"',
        "| Зброя | modifier | damage | automatic | kg |\n|---|---|---|---|---|\n"
        "| Гвинтівка, стара | 2 | 7 | + | 3.5 |",
    ],
)
def test_a_header_and_any_usual_separator(text):
    answer = pasted(text)
    assert (answer["rows"], answer["faults"], answer["ignored"]) == ([RIFLE], [], [])


def test_without_a_header_the_cells_come_in_the_editors_order():
    assert pasted("Ближня;10;+1\nДальня;300;−2", "ranges")["rows"] == [
        {"name": "Ближня", "metres": 10, "modifier": 1},
        {"name": "Дальня", "metres": 300, "modifier": -2},
    ]


def test_a_bad_line_is_named_and_the_others_are_kept():
    answer = pasted("Назва,Вага\nНіж,1\nФляга,0,5\nМотузка,багато", "armoury.gear")
    assert answer["rows"] == [{"name": "Ніж", "kg": 1}]
    assert [(one["line"], one["code"]) for one in answer["faults"]] == [
        (3, "paste-too-wide"),
        (4, "not-a-number"),
    ]
    assert answer["faults"][1]["message"].startswith("Рядок 4 · Вага, кг:")


def test_options_go_by_their_names_and_unknown_heads_are_reported():
    text = "Назва\tВид\tПошкодження\tЦіна\nКатана\tлетальна\tк6+3\t900"
    answer = pasted(text, game="zaibatsu")
    assert answer["rows"] == [{"name": "Катана", "kind": "lethal", "damage": "d6+3"}]
    assert answer["ignored"] == ["Ціна"]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("1–4\tДощ\n5\tСмог", [{"min": 1, "max": 4, "text": "Дощ"}, {"min": 5, "text": "Смог"}]),
        ("Дощ, вітер\nСмог", [{"text": "Дощ, вітер"}, {"text": "Смог"}]),
    ],
)
def test_a_rollable_tables_lines_come_with_or_without_their_numbers(text, lines):
    assert pasted(text, "tables")["rows"] == lines


@pytest.mark.parametrize(("text", "code"), [(" \n", "paste-empty"), ("а\n" * 201, "list-too-long")])
def test_nothing_and_too_much_are_refused(text, code):
    args = {"game": "orion", "into": "armoury.gear", "text": text}
    assert call({"action": "house.paste", "args": args})["error"]["code"] == code


def test_a_fence_and_a_line_of_totals_are_no_items():
    answer = pasted("```csv\nНіж;1\nРазом:;1\n```", "armoury.gear")
    assert (answer["rows"], answer["ignored"]) == ([{"name": "Ніж", "kg": 1}], ["Разом:"])
