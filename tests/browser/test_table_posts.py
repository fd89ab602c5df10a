"""The sheet that turns the log into a post."""

import re

from playwright.sync_api import expect

from tests.browser.table import Referee


def test_one_fight_of_two_is_posted_with_the_state_that_it_left(page, host):
    table = Referee(page).sit_down(host.url, "orion")
    table.do("add", name="Vera", side="players")
    for note in ("Доки", "Дах"):
        table.do("start-fight")
        table.do("note", note=note)
        table.do("end-fight")
        table.do("add", name=f"Після: {note}", agility=len(note))

    post = table.dialog.locator("textarea")
    page.get_by_label("Допис: Раунд 1").click()
    table.dialog.get_by_label("Бій", exact=True).check()
    table.dialog.locator("[name=ending]").check()
    expect(post).to_have_value(re.compile("Доки.*Бій завершено.*Становище\nVera", re.S))
    assert not re.search("Дах|Після", post.input_value())
    page.keyboard.press("Escape")

    page.locator("[data-post]").click()
    table.dialog.get_by_label("Бій", exact=True).check()
    expect(post).to_have_value(re.compile("^Бій 2, раунд 1.*\nДах\n.*Після: Доки", re.S))
    assert "Після: Дах" not in post.input_value()


def test_a_long_post_for_discord_is_counted_and_copied_part_by_part(page, context, host):
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    table = Referee(page).sit_down(host.url, "orion")
    notes = [letter * 480 for letter in "абвгд"]
    for note in notes:
        table.do("note", note=note)
    page.locator("[data-post]").click()
    table.dialog.get_by_label("Discord").check()
    heading = "**Поза боєм**"
    expect(table.dialog).to_contain_text(f"Символів: {len(heading) + 5 * 483}.")
    for number, part in enumerate((notes[:4], notes[4:]), 1):
        table.dialog.get_by_role("button", name=f"Скопіювати частину {number}").click()
        expect(table.dialog).to_contain_text(f"Частину {number} із 2 скопійовано")
        assert page.evaluate("navigator.clipboard.readText()") == "\n- ".join([heading, *part])
