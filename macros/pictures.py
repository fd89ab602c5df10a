"""The shapes of the pictures on `odds/`. Each is a table too, so it reads without sight."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from markupsafe import Markup

from macros.page import Page
from roller.rules.form import Option


@dataclass(frozen=True)
class Grid:
    """Chances by row and column, shaded by size."""

    columns: Sequence[object]
    rows: Sequence[tuple[object, Sequence[Fraction]]]
    #: Each row sums to one, and is drawn as a bar split among the columns.
    stacked: bool = False


@dataclass(frozen=True)
class Picture:
    #: Draws it for the reader's choice and a setting of the switches.
    draw: Callable[[str, Mapping[str, str]], Grid]
    #: The name of that choice, in a shared link.
    choice: str
    options: Sequence[Option]
    settings: Sequence[Mapping[str, str]] = ({},)


def render(page: Page, game: str, name: str, picture: Picture) -> Markup:
    words = page.words(game)

    def grids(option: Option) -> Markup:
        return page.variants(
            picture.settings,
            lambda rules: page.render(
                "grid",
                words=words,
                key=f"pictures.{name}",
                grid=picture.draw(option.value, rules),
                option=option,
            ),
        )

    drawn = [(option, grids(option)) for option in picture.options]
    return page.render("picture", words=words, game=game, name=name, picture=picture, drawn=drawn)
