"""Nothing at the table is lost."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.reader import open_ready, state
from tests.browser.table import Referee

FROZEN = (Path(__file__).parents[1] / "fixtures/table-v1.json").read_text("utf-8")
FIGHTERS = "[data-combatant]"


def upload(page, data, name="table.json"):
    page.set_input_files(
        "input[type=file]", {"name": name, "mimeType": "text/plain", "buffer": data}
    )


def exported(page, button="[data-export]"):
    with page.expect_download() as download:
        page.locator(button).click()
    return json.loads(download.value.path().read_bytes())


def at_the_frozen_table(page, url):
    open_ready(page, f"{url}table/")
    upload(page, FROZEN.encode())
    expect(page.locator(FIGHTERS)).to_have_count(5)
    return Referee(page)


def test_an_action_outlives_its_tab_and_shows_before_the_engine_is_up(context, host):
    table = Referee(context.new_page()).sit_down(host.url, "orion")
    table.do("add", name="Raider", count=3, agility=7, perception=8)
    table.do("start-fight", dice=[2, 5, 1], ties="die")
    table.page.close()

    page = context.new_page()
    page.add_init_script("self.Worker = class { constructor(_, {type}) {} postMessage() {} }")
    page.goto(f"{host.url}table/")
    expect(page.locator(f"{FIGHTERS} h3")).to_have_text(["Raider 2", "Raider 1", "Raider 3"])
    state(page, "engine", "loading")


def test_two_tabs_both_show_every_action(page, context, host):
    one = at_the_frozen_table(page, host.url)
    other = Referee(context.new_page())
    open_ready(other.page, f"{host.url}ru/table/")
    one.answer("damage", [2, 2])
    expect(other.card("Міра")).to_contain_text("В конце фазы: Сильный удар")
    other.do("end-phase")
    expect(one.card("Міра")).to_contain_text("Оглушень: 2 із 5")


def test_a_tab_that_missed_an_action_cannot_overwrite_it(page, context, host):
    one = at_the_frozen_table(page, host.url)
    deaf = Referee(context.new_page())
    deaf.page.add_init_script("self.BroadcastChannel = class { postMessage() {} }")
    open_ready(deaf.page, f"{host.url}table/")
    expect(deaf.desk).to_be_visible()
    one.answer("damage", [2, 2])
    deaf.desk.locator("[data-prompt] .primary").click()
    expect(deaf.desk).to_contain_text("в іншій вкладці")
    expect(deaf.card("Міра")).to_contain_text("Наприкінці фази: Стус")


def test_a_repeated_attack_takes_at_most_four_taps(page, host):
    table = Referee(page).sit_down(host.url, "orion")
    table.do("add", name="Vera")
    table.do("add", name="Raider", endurance=10)
    table.do("attack", "Vera", [], against="dodge", modifier=20, damage=2)
    table.answer("dodge")
    table.answer("hit")
    table.taps = 0
    table.do("attack", "Vera", [])
    table.answer("dodge")
    table.answer("hit")
    expect(table.card("Raider")).to_contain_text("Здоров’я 16 із 20")
    assert table.taps == 4


def test_a_name_stays_text_on_the_page_and_in_a_file_also_over_plain_http(page, host):
    name = "<b>[url]=1+1*_"
    table = Referee(page).sit_down(host.url.replace("127.0.0.1", "table.test"), "zaibatsu")
    table.do("add", name=name)
    expect(page.locator(f"{FIGHTERS} h3")).to_have_text(name)
    assert exported(page)["state"]["fighters"][0]["name"] == name
    page.locator("[data-post]").click()
    table.dialog.get_by_role("button", name="Скопіювати").click()
    expect(table.dialog).to_contain_text("Скопійовано")


def test_a_file_opens_however_it_was_saved_and_exports_the_same(page, host):
    open_ready(page, f"{host.url}table/")
    pretty = json.dumps(json.loads(FROZEN), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    for count, encoding in enumerate(("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le"), 1):
        upload(page, pretty.encode(encoding), "fight.txt")
        expect(page.locator("input[type=file]")).to_have_value("")
        assert exported(page) == json.loads(FROZEN)
        page.locator("[data-tables]").click()
        expect(page.locator("[data-table-name]")).to_have_count(count)
        page.keyboard.press("Escape")


def test_a_bad_file_is_named_for_what_it_is_and_leaves_the_table_alone(page, host):
    table = at_the_frozen_table(page, host.url)
    for data, cause in (
        (FROZEN.encode()[:3000], "обірвано"),
        (b'{"actors": []}', "іншої програми"),
        (FROZEN.replace('"version":1', '"version":2').encode(), "новішому форматі"),
        (b" " * (25 * 2**20 + 1), "25 МБ"),
    ):
        upload(page, data)
        expect(table.desk.get_by_role("alert")).to_contain_text(cause)
    assert exported(page) == json.loads(FROZEN)


def test_a_deleted_table_can_be_brought_back(page, host):
    at_the_frozen_table(page, host.url)
    page.locator("[data-tables]").click()
    page.get_by_label("Видалити: Дзайбацу").click()
    expect(page.locator(FIGHTERS)).to_have_count(0)
    page.reload()
    page.get_by_role("button", name="Повернути: Дзайбацу").click()
    expect(page.locator(FIGHTERS)).to_have_count(5)


@pytest.mark.parametrize("failing", ["tables", "events"])
def test_a_full_disk_refuses_the_action_whole_and_offers_an_export(page, host, failing):
    table = at_the_frozen_table(page, host.url)
    page.evaluate(
        """(name) => {
            const { put } = IDBObjectStore.prototype;
            IDBObjectStore.prototype.put = function (...given) {
                if (this.name !== name || self.freed) return put.apply(this, given);
                throw new DOMException("", "QuotaExceededError");
            };
        }""",
        failing,
    )
    table.desk.locator("[data-prompt] .primary").click()
    expect(table.desk).to_contain_text("бракує місця")
    assert exported(page, ".trouble button") == json.loads(FROZEN)
    page.evaluate("self.freed = true")
    table.answer("damage")


def test_without_storage_the_table_works_and_says_that_it_is_not_kept(page, host):
    page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }")
    table = Referee(page).sit_down(host.url, "orion")
    table.do("add", name="Vera")
    expect(page.get_by_role("alert")).to_contain_text("зникнуть разом із вкладкою")
    assert exported(page, ".trouble button")["state"]["fighters"][0]["name"] == "Vera"
