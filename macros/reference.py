"""The lists behind `rulings/` and `glossary/`, from each game's reference.toml."""

from dataclasses import dataclass
from functools import cache

from roller import datafiles


@dataclass(frozen=True)
class Item:
    game: str
    id: str
    #: The rule that it belongs to, such as "zaibatsu/combat/#shooting".
    section: str

    @property
    def anchor(self) -> str:
        return f"{self.game}-{self.id}"


@dataclass(frozen=True)
class Ruling(Item):
    #: "ruling", "gap" or "switch". A switch's id is its name.
    kind: str


@cache
def rulings(game: str) -> list[Ruling]:
    return [
        Ruling(game, name, _address(game, section), kind)
        for section, entry in datafiles.read(f"{game}/reference").items()
        for kind, key in (("ruling", "rulings"), ("switch", "switches"), ("gap", "gaps"))
        for name in entry.get(key, ())
    ]


@cache
def terms(game: str) -> list[Item]:
    return [
        Item(game, name, _address(game, section))
        for section, entry in datafiles.read(f"{game}/reference").items()
        for name in entry.get("terms", ())
    ]


def _address(game: str, section: str) -> str:
    return f"{game}/{section.replace('#', '/#')}"
