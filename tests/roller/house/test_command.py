"""`roller roll` with a character and a set, and `roller export` with a set."""

import json

import pytest

from roller import cli
from tests.roller.house.sets import NEON, SAMPLE

pytestmark = pytest.mark.host_only

KEI = {"game": "zaibatsu", "name": "Кей", "skills": [{"name": "Злом"}]}


@pytest.fixture
def saved(tmp_path):
    def save(data):
        file = tmp_path / f"{len(list(tmp_path.iterdir()))}.json"
        file.write_text(data if isinstance(data, str) else json.dumps(data), "utf-8-sig")
        return str(file)

    return save


@pytest.mark.parametrize(
    ("words", "outcome", "odds"),
    [
        (["злом"], "success", "11/18"),  # 6+, without the four doubles that reach it
        (["Хто", "в", "провулку"], "2", "1/6"),
        (["zaibatsu.shot", "skill", "hit_only=true", "situation=[darkness]"], "hit", "2/9"),
        (["d4"], "4", "1/4"),
    ],
)
def test_a_roll_takes_a_character_and_a_set(saved, capsys, words, outcome, odds):
    files = ["--character", saved(KEI), "--house", saved(NEON)]
    with pytest.raises(SystemExit, match="0"):
        cli.main(["roll", *words, *files, "--odds", "--json"])
    assert json.loads(capsys.readouterr().out)["odds"][outcome] == odds


@pytest.mark.parametrize(
    ("command", "data", "said"),
    [
        ("roll", KEI, "holds no house rules"),
        ("roll", SAMPLE, "holds several"),
        ("roll", "{}", "іншої програми"),
        ("export", NEON | {"numbers": {"effects.blow.max": 2}}, "пропуск"),
    ],
)
def test_a_file_that_will_not_do_is_named(saved, tmp_path, monkeypatch, command, data, said):
    monkeypatch.setattr(cli, "_site", lambda: tmp_path)
    with pytest.raises(SystemExit, match=said):
        cli.main(
            [command, "d6" if command == "roll" else str(tmp_path / "out"), "--house", saved(data)]
        )
    assert not (tmp_path / "out").exists()
