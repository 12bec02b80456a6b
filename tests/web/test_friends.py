"""The Friends screen, by touch."""

import re

from playwright.sync_api import expect

import tilewise as tw
from tilewise.files import Document

import chatter

CHAT = chatter.make_chat()
FRIENDS = "/?v=1&screen=friends"


def choose(phone, button, data):
    with phone.page.expect_file_chooser() as chooser:
        phone.button(button).tap()
    chooser.value.set_files({"name": "chat", "mimeType": "application/zip", "buffer": data})


def test_from_an_export_to_a_head_to_head_and_still_there_later(phone):
    page, export = phone.open(FRIENDS), chatter.iphone_zip(CHAT.messages)
    expect(page.get_by_text("sent to the tilewise server")).to_be_visible()
    choose(phone, "Choose an export", chatter.android(CHAT.messages[:200]))
    page.get_by_role("combobox", name=re.compile("^Di ")).fill("<b>Dee")
    page.get_by_label("Which one is you?").select_option("Ann")
    phone.button("Save").tap()
    before = len(page.evaluate("JSON.parse(localStorage['tilewise.league.v1']).scores"))

    choose(phone, "Add an export", export)
    expect(page.get_by_text(f"Found {len(CHAT.results) - before} new results")).to_be_visible()
    phone.button("Save").tap()
    page.reload()
    phone.settle()
    league = tw.league(Document("chat", export), rename={"Di": "<b>Dee"})
    expect(page.locator(".player bdi")).to_have_text([it.name for it in league.players])
    expect(page.locator("tr.marked bdi")).to_have_text("Ann")
    page.get_by_label("Against").select_option("<b>Dee")
    expect(page.get_by_text(league.between("Ann", "<b>Dee").sentence)).to_be_visible()
    expect(page.locator("vega-chart svg")).to_have_count(2)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert chatter.SECRET not in page.evaluate("JSON.stringify(localStorage)")

    page.get_by_label("Period").select_option("2025-05")
    in_may = sum(name == "Ann" and day.month == 5 for name, day in CHAT.results)
    expect(page.locator("tr.marked td").nth(3)).to_have_text(str(in_may))

    own = sum(name == "Ann" for name, _ in CHAT.results)
    phone.press("Add mine to My games")
    phone.press(f"Add {own} games")
    phone.press("Add mine to My games")
    expect(page.get_by_text(f"{own} are in My games already.")).to_be_visible()


def test_a_table_whose_dates_are_unclear_brings_a_question(phone):
    page = phone.open(FRIENDS)
    choose(phone, "Choose an export", b"Date,Ann,Bo\n01/02/2025,3,X\n")
    phone.press("Day first")
    phone.press("Save")
    expect(page.get_by_role("cell", name="1 Feb 2025")).to_be_visible()
    phone.faults[:] = [fault for fault in phone.faults if "422" not in fault]


def test_a_damaged_league_is_kept_until_it_is_removed(phone):
    page = phone.open(FRIENDS)
    page.evaluate("localStorage['tilewise.league.v1'] = '{\"version\": 2}'")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("needs a newer tilewise")
    assert page.evaluate("localStorage['tilewise.league.v1']") == '{"version": 2}'
    phone.button("Remove…").tap()
    phone.button("Remove it").tap()
    expect(phone.button("Choose an export")).to_be_visible()
    phone.faults[:] = [fault for fault in phone.faults if "422" not in fault]
