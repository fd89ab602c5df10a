"""Whether a table's costs grow with its size."""

import json

from tests.bench.measure import compare, interleaved, phone
from tests.browser.host import Host
from tests.browser.reader import open_ready, state
from tests.roller.table.playing import Play

SMALL, LARGE = (10, 200), (100, 2000)

#: From the tap until the frame after the action is stored and shown.
ACT = """(command) => new Promise((resolve) => {
    const desk = document.querySelector(".desk");
    const start = performance.now();
    const watcher = new MutationObserver(() => {
        watcher.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    });
    watcher.observe(desk, { attributeFilter: ["data-revision"] });
    desk.querySelector(`[data-command=${command}]`).click();
})"""

#: Notes when a freshly loaded page has painted its fighters.
SHOWN = """self.shown = new Promise((resolve) => new MutationObserver(() => {
    if (!document.querySelector("[data-combatant]")) return;
    requestAnimationFrame(() => resolve(performance.now()));
}).observe(document, { childList: true, subtree: true }))"""


def table_of(game, command, fighters, entries):
    play = Play(game)
    play.add("Guard", count=fighters)
    play.do("start-fight")
    while play.head["entries"] < entries:
        play.do(command)
    return json.dumps(play.file).encode()


def sit_down(page, url, file):
    page.add_init_script(SHOWN)
    open_ready(page, f"{url}table/")
    page.set_input_files(
        "input[type=file]", {"name": "t.json", "mimeType": "text/plain", "buffer": file}
    )
    page.locator(".desk").wait_for(timeout=120_000)
    state(page, "offline", "ready")
    state(page, "engine-snapshot", "saved")


def reopen(page):
    open_ready(page, page.url)
    return page.evaluate("shown")


def run(browser, site):
    host = Host(site)
    for game, command in (("zaibatsu", "end-phase"), ("orion", "end-turn")):
        measure(browser, host.url, game, command)
    host.stop()


def measure(browser, url, game, command):
    with phone(browser) as large, phone(browser) as small:
        for page, size in ((large, LARGE), (small, SMALL)):
            sit_down(page, url, table_of(game, command, *size))
        baseline = "10 fighters and 200 entries"
        ours, theirs = interleaved(
            25, lambda: large.evaluate(ACT, command), lambda: small.evaluate(ACT, command)
        )
        compare(
            f"{game}: {command}, 100 fighters and 2,000 entries", ours, baseline, theirs, at_most=2
        )
        ours, theirs = interleaved(5, lambda: reopen(large), lambda: reopen(small))
        compare(
            f"{game}: opening that table, ten times the size", ours, baseline, theirs, at_most=10
        )
