"""On a cold, offline start: a character's first roll, against a chip's with no character."""

import tempfile
from contextlib import contextmanager
from functools import partial

from tests.bench.hosts import QuickHost
from tests.bench.measure import STOPWATCH, compare, interleaved, options_of
from tests.browser.library import KEI, prepared, seed
from tests.browser.reader import PHONE, open_ready, result, state

PAGE, CHIP = "zaibatsu/basics/", ".chip[data-roll*='zaibatsu.check']"
#: A shot, as a will check could change the sheet, and so outdate the tables for the next round.
SHEET, LINE = f"characters/?id={KEI['name']}", "[data-line][data-roll*='zaibatsu.shot']"
ROUNDS = 7
# A sheet is drawn by a script, so its line is tapped as soon as it is there.
FIRST_ROLL = """(async (button) => {
  const appears = (what) =>
    document.querySelector(what) ?? changed(document.body, () => document.querySelector(what));
  await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  await appears(button);
  document.querySelector(button).click();
  await appears("[data-roll-result]");
  return painted();
})"""


def run(browser, site):
    with tempfile.TemporaryDirectory() as nobody, tempfile.TemporaryDirectory() as kei:
        with QuickHost(site) as host:
            with opened(browser, nobody) as page:
                install(page, host.url + PAGE)
            with opened(browser, kei) as page:
                seed(page, host, KEI)
                install(page, host.url + SHEET)
                prepared(page)
        usual, chip, line = interleaved(
            ROUNDS,
            partial(first_roll, browser, nobody, host.url + PAGE, CHIP, ""),
            partial(first_roll, browser, kei, host.url + PAGE, CHIP, KEI["name"]),
            partial(first_roll, browser, kei, host.url + SHEET, LINE, KEI["name"]),
        )
    for title, figures in (("chip", chip), ("line of the sheet", line)):
        heading = f"From a cold, offline start to the result of a character's {title}"
        compare(heading, figures, "a chip with no character", usual, at_most=1.5)


@contextmanager
def opened(browser, profile):
    with browser.browser_type.launch_persistent_context(
        profile, **options_of(browser), **PHONE
    ) as context:
        yield context.pages[0]


def install(page, url):
    open_ready(page, url)
    state(page, "offline", "ready")
    state(page, "engine-snapshot", "saved")


def first_roll(browser, profile, url, button, name):
    with opened(browser, profile) as page:
        # A browser that is still starting up would take the processor from the page.
        page.wait_for_timeout(1500)
        script = STOPWATCH.read_text("utf-8")
        page.add_init_script(f"{{{script}; globalThis.first = {FIRST_ROLL}({button!r})}}")
        page.goto(url, wait_until="commit")
        took = page.evaluate("first")
        assert name in result(page).inner_text()
        return took
