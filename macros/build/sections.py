"""Cuts the built pages into the sections that the search finds. Node then makes the index."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field

from bs4 import BeautifulSoup, Tag

from macros import prose, reference
from macros.addresses import game_of, prefix
from macros.build.tools import node
from roller import GAMES, LANGUAGES
from roller.locales import Words

_NOT_TEXT = (
    ".widget, .feature, .result, .tag, .unseen, .footnote, .to-rule, .old-browser, "
    "[hidden], nav, thead, dt span, code"
)
_BLOCKS = "p, li, tr, td, th, dt, dd, small, .rule-table-head"


@dataclass
class Section:
    """As docs/app/search/catalogue.ts reads it."""

    address: str
    kind: str
    game: str
    trail: str
    title: str
    text: str
    translation: str = ""
    terms: list[str] = field(default_factory=list)
    aliases: list[str] = field(default_factory=list)


def indexes(pages: Mapping[str, str]) -> dict[str, bytes]:
    """Each language's index by its address, from the pages' HTML by theirs."""
    built = json.loads(node("macros/build/index.mjs", stdin=json.dumps(extract(pages))))
    return {f"search/{language}.json": index.encode() for language, index in built.items()}


def extract(pages: Mapping[str, str]) -> dict[str, list[dict[str, object]]]:
    addresses = [url for url in pages if all(prefix(one) + url in pages for one in LANGUAGES)]
    found = {
        language: {
            section.address: section
            for address in addresses
            for section in _of_page(pages[prefix(language) + address], address, language)
        }
        for language in LANGUAGES
    }
    for language, sections in found.items():
        for address, section in sections.items():
            twins = [found[other][address] for other in LANGUAGES if other != language]
            section.translation = " ".join(twin.text for twin in twins if twin.kind == "rule")
            section.terms = [one.title for one in (section, *twins)]
        _add_glossary(sections)
    return {
        language: [asdict(s) for s in sections.values()] for language, sections in found.items()
    }


def _add_glossary(sections: Mapping[str, Section]) -> None:
    for term in (term for game in GAMES for term in reference.terms(game)):
        for language in LANGUAGES:
            name, aliases = (
                prose.phrase(language, f"{term.game}-glossary", f"{term.id}.{part}")
                for part in ("term", "aliases")
            )
            sections[term.section].terms.append(name.partition(" (")[0])
            sections[term.section].aliases += aliases.split(", ")


def _of_page(html: str, address: str, language: str) -> Iterator[Section]:
    page = BeautifulSoup(html, "html.parser")
    article = page.select("article")[0]
    for unwanted in article.select(_NOT_TEXT):
        unwanted.extract()
    for blank in (cell for cell in article.select("td") if cell.get_text().strip() == "—"):
        blank.clear()
    for block in article.select(_BLOCKS):
        block.append(" · " if block.name == "tr" else " ")
    name = article.select("h1")[0].get_text()

    def section(anchor: str, kind: str, game: str, title: str, body: list[Tag]) -> Section:
        trail = f"{Words(language, game)('game.short')} · {name}" if game else name
        # Tables go last, so that a snippet is prose wherever the prose has the word.
        body = sorted(body, key=lambda tag: "rule-table" in tag.get_attribute_list("class"))
        text = re.sub(r"\s+", " ", " ".join(tag.get_text() for tag in body)).strip(" ·")
        return Section(f"{address}#{anchor}".rstrip("#"), kind, game, trail, title.strip(), text)

    for card in article.select(".card"):
        card.select(".reasons")[0].extract()
        heading = card.select("h3")[0].extract()
        yield section(
            str(heading["id"]),
            "ruling",
            str(card["data-game"]),
            heading.get_text(),
            [card.extract()],
        )
    for glossary in article.select(".glossary"):
        for term in glossary.extract().select("dt"):
            game = str(glossary["data-game"])
            yield section(
                str(term["id"]), "term", game, term.get_text(), term.find_next_siblings("dd")
            )

    game = game_of(address)
    kind = "summary" if address.endswith("/summary/") else "rule" if game else "page"
    if address:
        description = str(page.select("meta[name=description]")[0]["content"])
        whole = section("", "page", game, name, [])
        whole.text = description
        yield whole
    for heading in article.select("h2"):
        body = _until_next(heading)
        if any(tag.get_text().strip() for tag in body):
            yield section(str(heading["id"]), kind, game, heading.get_text(), body)


def _until_next(heading: Tag) -> list[Tag]:
    body = []
    for sibling in heading.find_next_siblings():
        if sibling.name == "h2":
            break
        body.append(sibling)
    return body
