"""A referee's laptop, and those who watch its table."""

import json

from playwright.sync_api import expect

from roller.hosting.relay import relaying
from tests.browser.host import Host
from tests.browser.reader import open_ready
from tests.browser.table import Referee, upload


class Laptop(Host):
    """Has the relay of `roller serve`. On the local network it goes by the name table.test."""

    def start(self):
        super().start()
        self._server.addresses = lambda: [f"http://table.test:{self.port}/"]

    def handler(self):
        return type("Handler", (relaying(), super().handler()), {})


def sit_at(page, url, play):
    open_ready(page, f"{url}table/")
    upload(page, json.dumps(play.file).encode())
    expect(page.locator("[data-audience]")).to_be_visible()
    return Referee(page)


def close_dialog(page):
    page.keyboard.press("Escape")
    expect(page.locator("dialog[open]")).to_have_count(0)


def publish(page):
    """Gives the link that the referee is shown."""
    page.locator("[data-audience]").click()
    page.locator("[data-publish=start]").click()
    link = page.locator("[data-follow-link]").inner_text()
    close_dialog(page)
    return link


def stop_publishing(page):
    page.locator("[data-audience]").click()
    page.locator("[data-publish=stop]").click()
    expect(page.locator("[data-publish=start]")).to_be_visible()
    close_dialog(page)


def second_window(page):
    page.locator("[data-audience]").click()
    with page.context.expect_page() as opened:
        page.locator("[data-second-window]").click()
    close_dialog(page)
    following(opened.value, "live")
    return opened.value


def following(page, state):
    expect(page.locator(".audience")).to_have_attribute("data-following", state)


def stream_of(link):
    return f"/rules/relay/{link.partition('follow=')[2]}"
