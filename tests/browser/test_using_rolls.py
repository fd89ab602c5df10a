"""Any roll can be made again, labelled and copied, alone or with others from the log."""

import re

from playwright.sync_api import expect

from tests.browser.library import KEI, seed
from tests.browser.reader import open_ready, rolled, tap_faces, widget
from tests.browser.test_accessibility import violations


def post(page):
    return page.locator(".copying textarea")


def test_a_roll_is_labelled_and_copied_with_the_characters_name(page, context, host):
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    seed(page, host, KEI)
    open_ready(page, f"{host.url}zaibatsu/basics/")
    widget(page, "zaibatsu.check").locator("[data-real-dice]").click()
    tap_faces(page, 6, 5)
    rolled(page, 1)
    page.get_by_label("Підписати й скопіювати кидок № 1").click()
    page.locator("[name=label]").fill("замок [b]")
    page.locator(".copying [value=bbcode]").check()
    expect(post(page)).to_have_value(re.compile(r"^\[b\]Кей.*замок.*6 \+ 5 − 2 = 9", re.S))
    assert post(page).input_value().count("[b]") == post(page).input_value().count("[/b]")
    assert violations(page) == []
    page.locator(".copying .primary").click()
    expect(page.locator(".copying [role=status]")).not_to_be_empty()
    assert page.evaluate("navigator.clipboard.readText()") == post(page).input_value()

    page.reload()
    page.locator("[data-open=dice]").click()
    page.locator(".log summary").click()
    expect(page.locator(".log ol > li")).to_contain_text([re.compile("замок.*Поранення −2")])
    expect(page.locator(".log")).to_contain_text("останні 100")


def test_an_orion_player_posts_an_attack_and_its_repeat_with_no_table(page, host):
    open_ready(page, f"{host.url}ru/orion/combat/")
    attack = widget(page, "orion.attack")
    attack.locator("[value=open]").check()
    attack.locator("[name=damage]").fill("7")
    attack.locator("[data-real-dice]").click()
    tap_faces(page, 4)
    expect(rolled(page, 1)).to_have_attribute("data-total", "7")
    page.get_by_label("Повторить бросок № 1").click()
    tap_faces(page, 6)
    expect(rolled(page, 2)).to_have_attribute("data-total", "9")

    page.locator("[data-open=dice]").click()
    page.locator(".log summary").click()
    expect(page.locator(".log input")).to_have_count(2)
    for box in page.locator(".log input").all():
        box.check()
    page.locator(".copy-chosen").click()
    both = r"4 \+ 3 = 7.*Урон при попадании: 7.*6 \+ 3 = 9"
    expect(post(page)).to_have_value(re.compile(both, re.S))


def test_a_roll_is_copied_in_the_language_that_is_being_read(page, host):
    open_ready(page, f"{host.url}zaibatsu/combat/")
    shot = widget(page, "zaibatsu.shot")
    for option in ("close-range", "in-the-open"):
        shot.locator(f"[value={option}]").check()
    shot.locator("[type=submit]").click()
    rolled(page, 1)
    page.locator("a[hreflang=ru]").click()
    page.get_by_label("Подписать и скопировать бросок № 1").click()
    told = r"^Выстрел.*Цель без укрытия \+2; не учтено: Близкая дистанция \+1"
    expect(post(page)).to_have_value(re.compile(told, re.S))


def test_fixed_damage_is_offered_without_dice(page, host):
    open_ready(page, f"{host.url}orion/combat/")
    attack = widget(page, "orion.attack")
    attack.locator("[name=damage]").fill("5")
    attack.locator("[data-real-dice]").click()
    tap_faces(page, 6)
    expect(rolled(page, 1).locator(".offer button")).to_have_count(2)
    page.locator(".offer .primary").click()
    expect(rolled(page, 2)).to_contain_text("Середнє")
    page.get_by_label("Підписати й скопіювати кидок № 2").click()
    expect(post(page)).to_have_value(re.compile("Середнє"))
    assert "вручну" not in post(page).input_value()
