"""What is done to a page's headings once its Markdown is HTML."""

import re

from macros.page import Page

_HEADING = re.compile(r'(<h[23] id="([^"]+)"[^>]*>.*?)(</h[23]>)', re.DOTALL)


def linked(html: str, page: Page) -> str:
    """Each gets a link to itself, which the app copies when it is tapped."""
    return _HEADING.sub(
        lambda found: f"{found[1]}{page.render('link', anchor=found[2])}{found[3]}", html
    )


def in_sections(html: str) -> str:
    """A rule is a box of its own, so that its roller can stand beside its text."""
    opening, *rules = re.split(r"(?=<h2 )", html)
    return opening + "".join(map(_section, rules))


def _section(rule: str) -> str:
    mark = " data-roller" if '<div class="widget' in rule else ""
    return f'<section class="rule"{mark}>{rule}</section>'
