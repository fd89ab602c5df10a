import pytest
from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch_options
from tests.browser.host import Host
from tests.browser.reader import PHONE


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    launched = playwright.chromium.launch(**launch_options(playwright))
    yield launched
    launched.close()


@pytest.fixture
def hosts():
    made = []

    def make(*args, **options):
        made.append(Host(*args, **options))
        return made[-1]

    yield make
    for one in made:
        one.stop()


@pytest.fixture
def host(hosts, site):
    return hosts(site)


@pytest.fixture
def context(browser):
    made = browser.new_context(**PHONE, reduced_motion="reduce")
    yield made
    made.close()


@pytest.fixture
def troubled_page(context):
    """A page where failed requests are the point. Uncaught errors still fail the test."""
    errors = []
    context.on("weberror", lambda error: errors.append(error.error))
    yield context.new_page()
    assert errors == []


@pytest.fixture
def page(troubled_page, context, host):
    """A page that must see no console error, no 404 and no request to another origin."""
    faults = []
    own = ("http://127.0.0.1:", "http://table.test:", "blob:")
    context.on("console", lambda line: line.type == "error" and faults.append(line.text))
    context.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
    yield troubled_page
    assert faults + host.missed == []
