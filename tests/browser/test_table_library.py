"""Characters, templates, parties and house rules at the table."""

import json

from playwright.sync_api import expect

from tests.browser.reader import open_ready
from tests.browser.table import FIGHTERS, Referee, exported, upload

GUN = {"name": "Ґлок", "kind": "firearm", "damage": "2d6+1"}
JACKET = {"name": "Куртка", "effects": [{"on": "damage-taken", "value": -1}]}
NAMES = ["Кей", "Міра", "Ольга", "Такеші"]


def thing(kind, key, name, seat=None, **data):
    data |= {"game": "zaibatsu", "name": name}
    return {"kind": kind, "id": key, "changed": 1, "data": data} | ({"seat": seat} if seat else {})


CHARACTERS = [
    thing("character", f"c{number}", name, weapons=[GUN], gear=[JACKET])
    for number, name in enumerate(NAMES)
]
GUARD = thing("template", "guard", "Охоронець", {"in_hand": "Ґлок"}, weapons=[GUN])
STORED = """() => new Promise((resolve) => {
    indexedDB.open("rules-roller:/rules/:library").onsuccess = ({ target: { result: db } }) => {
        db.transaction("things").objectStore("things").getAll().onsuccess = ({ target }) => {
            db.close();
            resolve(target.result.map(({ thing }) => thing));
        };
    };
})"""


def receive(page, url, *things):
    open_ready(page, f"{url}characters/")
    file = {"format": "rules-roller/library", "version": 1, "things": things}
    upload(page, json.dumps(file).encode())
    page.locator("[data-keep]").click()
    expect(page.locator("[data-kept]")).to_be_visible()


def library(page):
    return {one["data"]["name"]: one for one in page.evaluate(STORED)}


def seat(table, *labels):
    with table.one_action():
        table.open("seat")
        for label in labels:
            table.tap(table.dialog.get_by_label(label, exact=True))
        table.send()


def kei_at_a_table(page, host):
    receive(page, host.url, *CHARACTERS)
    table = Referee(page).sit_down(host.url, "zaibatsu")
    seat(table, "Кей")
    return table


def edit_sheet(page, url, field, text):
    open_ready(page, f"{url}characters/?id=c0&tab=edit")
    page.locator(f".editor [name={field}]").fill(text)


def test_four_characters_and_six_guards_are_seated_in_at_most_8_taps(page, host):
    receive(page, host.url, *CHARACTERS, GUARD)
    table = Referee(page).sit_down(host.url, "zaibatsu")
    table.taps = 0
    with table.one_action():
        table.open("seat")
        for name in (*NAMES, "Охоронець"):
            table.tap(table.dialog.get_by_label(name, exact=True))
        table.tap(table.dialog.get_by_role("button", name="6", exact=True))
        table.send()
    assert table.taps == 8
    expect(page.locator(".side[data-side=players] h3")).to_have_text(NAMES)
    expect(page.locator(".side[data-side=referee]").locator(FIGHTERS)).to_have_count(6)
    expect(table.card("Охоронець 6")).to_contain_text("Ґлок")
    assert library(page)["Кей"]["at"]["name"] == "Дзайбацу"

    table.travel("undo")
    expect(page.locator(FIGHTERS)).to_have_count(0)
    assert not library(page)["Кей"].get("at")
    table.travel("redo")
    assert library(page)["Кей"]["at"]["name"] == "Дзайбацу"


def test_a_party_is_one_tick_and_leaves_out_who_is_seated_already(page, host):
    members = [{"id": "c0", "count": 1}, {"id": "c1", "count": 1}, {"id": "guard", "count": 3}]
    receive(page, host.url, *CHARACTERS, GUARD, thing("party", "p", "Доки", members=members))
    table = Referee(page).sit_down(host.url, "zaibatsu")
    seat(table, "Кей")
    seat(table, "Доки", "Гравці не знають про бійців із шаблонів")
    expect(page.locator(FIGHTERS)).to_have_count(5)
    expect(page.locator(FIGHTERS, has_text="секрет")).to_have_count(3)


def test_a_wound_at_the_table_is_on_the_sheet_and_undo_takes_it_off(page, host):
    table = kei_at_a_table(page, host)
    table.do("damage", "Кей", notation="7")
    expect(table.desk).to_contain_text("Куртка −1")
    assert library(page)["Кей"]["data"]["status"]["wounds"] == 1
    table.travel("undo")
    assert library(page)["Кей"]["data"]["status"]["wounds"] == 0


def test_an_edit_of_the_sheet_reaches_the_table_from_another_page_and_can_be_undone(
    page, context, host
):
    table = kei_at_a_table(page, host)
    before = table.revision()
    # This tab only hears of it: the sheet's tab does the work.
    edit_sheet(context.new_page(), host.url, "name", "Кей Танака")
    table.wait_past(before)
    expect(page.locator(f"{FIGHTERS} h3")).to_have_text("Кей Танака")
    table.travel("undo")
    expect(page.locator(f"{FIGHTERS} h3")).to_have_text("Кей")
    assert library(page)["Кей"]["id"] == "c0"


def test_an_edit_whose_tab_closed_too_soon_arrives_when_the_table_next_shows(page, context, host):
    kei_at_a_table(page, host)
    open_ready(page, f"{host.url}characters/?id=c0&tab=edit")
    name = page.locator(".editor [name=name]")
    name.wait_for()
    # The pause before an edit is sent on never ends in this tab.
    page.evaluate("""() => {
        const { setTimeout: later } = self;
        self.setTimeout = (work, pause) => (pause < 1000 ? later(work, pause) : 0);
    }""")
    name.fill("Кей Танака")
    page.wait_for_function("() => localStorage['rules-roller:/rules/:active'].includes('Танака')")
    page.close()

    table = Referee(context.new_page())
    open_ready(table.page, f"{host.url}table/")
    expect(table.page.locator(f"{FIGHTERS} h3")).to_have_text("Кей Танака")
    assert [event["command"] for event in exported(table.page)["events"]] == ["seat", "sheet"]


def test_a_character_at_two_tables_follows_the_one_played_last(page, host):
    table = kei_at_a_table(page, host)
    table.listed()
    table.dialog.locator("[data-game=zaibatsu]").click()
    expect(page.locator("[data-tables]")).to_have_text("Дзайбацу 2")
    seat(table, "Кей")
    table.do("edit", "Кей", name="Кей Танака", wounds=1)

    table.listed().last.get_by_role("button").first.click()
    expect(page.locator(f"{FIGHTERS} h3")).to_have_text("Кей")
    assert library(page)["Кей Танака"]["at"]["name"] == "Дзайбацу 2"
    table.open("note")
    table.fill(note="Ранок")
    table.send()
    expect(table.desk).to_contain_text("Ранок")
    expect(table.dialog).to_have_count(0)
    kei = library(page)["Кей Танака"]
    assert (kei["at"]["name"], kei["data"]["status"]["wounds"]) == ("Дзайбацу", 0)
    expect(page.locator(f"{FIGHTERS} h3")).to_have_text("Кей Танака")

    open_ready(page, f"{host.url}characters/?id=c0")
    page.locator(".seated a").click()
    expect(page.locator("[data-tables]")).to_have_text("Дзайбацу")
    table.listed().get_by_label("Видалити: Дзайбацу", exact=True).click()
    expect(page.locator("[data-tables]")).to_have_text("Дзайбацу 2")
    assert not library(page)["Кей Танака"].get("at")


def test_any_fighter_is_saved_as_a_character_or_as_an_unhurt_template(page, host):
    table = Referee(page).sit_down(host.url, "orion")
    table.do("add", name="Рейдер", side="referee", count=2, endurance=7, damage=4)
    table.do("hit", "Рейдер 2", damage=3)
    table.save("Рейдер 2", "template")
    table.save("Рейдер 2", "character")
    table.do("hit", "Рейдер 2", damage=1)
    expect(table.card("Рейдер 2")).to_contain_text("Здоров’я 10 із 14")
    assert library(page)["Рейдер 2"]["data"]["status"]["lost"] == 4
    seat(table, "Рейдер")
    expect(table.card("Рейдер 3")).to_contain_text("Здоров’я 14 із 14")
    expect(table.card("Рейдер 3")).to_have_attribute("data-side", "referee")


def test_a_table_takes_the_active_house_rules_their_enemies_and_a_newer_set(page, host):
    cyborg = {"character": {"game": "zaibatsu", "name": "Кіборг"}, "seat": {"count": 2}}
    ours = thing("house", "h", "Наші", numbers={"check.target": 8}, armoury={"templates": [cyborg]})
    receive(page, host.url, ours)
    page.evaluate(
        "(zaibatsu) => localStorage.setItem('rules-roller:/rules/:active',"
        " JSON.stringify({version: 1, characters: {}, houses: {zaibatsu}}))",
        ours,
    )
    table = Referee(page).sit_down(host.url, "zaibatsu")
    line = page.locator("[data-table-house]")
    expect(line).to_have_text("Стіл грає за правилами «Наші».")
    seat(table, "Кіборг")

    def needs(target):
        table.open("check", "Кіборг 2")
        expect(table.dialog).to_contain_text(f"треба {target}+")
        page.keyboard.press("Escape")

    needs(8)
    ours["changed"], ours["data"]["numbers"] = 2**42, {"check.target": 10}
    receive(page, host.url, ours)
    open_ready(page, f"{host.url}table/")
    needs(8)
    with table.one_action():
        line.get_by_role("button", name="Узяти нову редакцію").click()
    needs(10)
    expect(line.get_by_role("button")).to_have_count(0)
    table.do("house")
    expect(line).to_contain_text("Стіл грає за книгою.")
    needs(9)
