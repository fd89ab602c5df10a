"""Where things are on the site. The first language is at the root, the others in folders."""

from roller import GAMES, LANGUAGES


def prefix(language: str) -> str:
    return "" if language == LANGUAGES[0] else f"{language}/"


def within_language(url: str, language: str) -> str:
    """A page's address without its language: the same for each of its translations."""
    return url.removeprefix("./").removeprefix(prefix(language))


def game_of(address: str) -> str:
    folder = address.partition("/")[0]
    return folder if folder in GAMES else ""
