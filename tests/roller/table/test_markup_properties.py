"""Whatever users type comes out of real parsers as the same text."""

import html
import json
import random
import re
import subprocess

import bbcode
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from roller.table.markup import STYLES, Added, Section, Sentence, write
from tests.building import ROOT

PIECES = [
    *"\\`*_[]<>~|&#$-+.():!=/@ ",
    *(
        "**",
        "__",
        "~~",
        "||",
        "```",
        "> ",
        "# ",
        "-# ",
        "---",
        "&amp;",
        "<b>",
        "<@123456789012345678>",
    ),
    *("[b]", "[/b]", "[i]", "[/i]", "[url=", "[*]", "[quote]", "[тут](", ":smile:", "8)"),
    *("2077. ", "1) ", "@everyone", "@here", "Neo_X", "Ніч", "x", "🎲"),
]
TYPED = st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join).map(str.strip)

DISCORD = """
const { parse } = require("discord-markdown-parser");
const posts = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
console.log(JSON.stringify(posts.map((post) => parse(post, "extended"))));
"""
#: The nodes that a post may hold, and how the test writes them.
HARMLESS = {
    **dict.fromkeys(("text", "url", "twemoji"), "{}"),
    "br": "\n",
    "strong": "<{}>",
    "strikethrough": "({})",
}


def posted(style, text):
    entry = [Sentence(text), Sentence("7", [Added("-1", "без -1")], working=True)]
    return write([Section("Раунд 1", [entry])], STYLES[style])["text"]


def visible(text):
    return text.replace("\u200b", "")


@given(TYPED.filter(bool))
def test_commonmark_reads_one_item_of_plain_text(text):
    page = MarkdownIt("commonmark").enable(["strikethrough", "table"])
    found = re.fullmatch(
        r"<p><strong>Раунд 1</strong></p>\n<ul>\n<li>([^<]*) \(7; <s>-1</s>\)</li>\n</ul>\n",
        page.render(posted("markdown", text)),
    )
    assert visible(html.unescape(found[1])) == text


@given(TYPED.filter(bool))
def test_a_forum_reads_no_tag_but_ours_and_finds_none_to_drop(text):
    post = posted("bbcode", text)
    forum = bbcode.Parser(replace_links=False, replace_cosmetic=False)
    page = re.sub("</?em>", "", forum.format(post))
    found = re.fullmatch(r"<strong>Раунд 1</strong><br />([^<]*) \(7; без -1\)", page)
    assert html.unescape(found[1]) == text
    assert set(re.findall(r"\[/?(\w+)", post)) <= {"b", "i"}
    assert not re.search(r"\[(\w+)\]\[/\1\]", post)


def test_discord_reads_no_markup_and_no_mention_but_ours():
    seeded = random.Random(1)
    texts = ["".join(seeded.choices(PIECES, k=5)).strip() + "." for _ in range(500)]
    texts += ["https://a.test/x_y_z_(1)", "https://a.test/@everyone"]
    done = subprocess.run(
        ["node", "--input-type=commonjs", "-e", DISCORD],
        input=json.dumps([posted("discord", text) for text in texts]),
        cwd=ROOT,
        capture_output=True,
        encoding="utf-8",
        check=True,
    )

    def shown(nodes):
        if isinstance(nodes, str):
            return nodes
        return "".join(
            HARMLESS[node["type"]].format(shown(node.get("content") or node.get("name", "")))
            for node in nodes
        )

    for text, nodes in zip(texts, json.loads(done.stdout), strict=True):
        assert visible(shown(nodes)) == f"<Раунд 1>\n- {text} (7; (-1))"


@given(st.lists(st.lists(st.lists(st.integers(1, 900), max_size=3), max_size=5), max_size=4))
def test_parts_fit_and_hold_every_line_once_under_its_own_heading(sizes):
    sections = [
        Section(f"Раунд {number}", [[Sentence("🎲" + "я" * n) for n in one] for one in entries])
        for number, entries in enumerate(sizes)
    ]
    answer = write(sections, STYLES["discord"])

    def headed(text):
        blocks = (block.splitlines() for block in text.split("\n\n") if block)
        return [(heading, line) for heading, *lines in blocks for line in lines]

    assert [pair for part in answer["parts"] for pair in headed(part)] == headed(answer["text"])
    assert all(len(part.encode("utf-16-le")) <= 4000 for part in answer["parts"])
