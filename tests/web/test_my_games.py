import re

import pytest
from playwright.sync_api import expect

import tilewise as tw

STORE = "tilewise.games.v1"
NEARLY = "/?v=1&words=nyt&row=crane:bbybb&row=dolts:bybbb"
# As version 1 of the browser's storage holds them. They must open in every later release.
STORED = """# tilewise games, version 1
2026-03-01 crane dolts bayou [list nyt]
2026-03-02 slate round irony [list nyt] [hard]
"""


def with_stored(phone, text, path="/?v=1&screen=games"):
    page = phone.open("/?v=1&screen=games")
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [STORE, text])
    return phone.open(path)


def stored(phone):
    return phone.page.evaluate("key => localStorage.getItem(key)", STORE)


def export(phone):
    with phone.page.expect_download() as download:
        phone.button("Export").tap()
    return download.value.path()


def test_a_finished_game_is_kept_once_and_a_slip_is_taken_back(phone):
    page = phone.open(NEARLY)
    phone.play("yahoo", "yahoo")
    expect(page.locator(".kept")).to_contain_text("Kept in My games")
    phone.button("Undo").tap()
    phone.play("bayou", "bayou")
    expect(page.locator(".kept")).to_contain_text("Kept in My games")
    page.reload()
    phone.button("New game").tap()

    page.get_by_role("link", name="My games").tap()
    expect(page.locator(".recent li")).to_have_text([re.compile("^3BAYOU")])
    expect(page.locator(".form")).to_contain_text(re.compile(r"Skill \d+ of 99"))
    assert not [url for url in phone.requests if "vega" in url]
    stats = tw.stats(export(phone), reviews=0)
    assert (stats.games, stats.mean) == (1, 3)
    page.locator(".recent a").tap()
    expect(page.locator(".turn")).to_have_count(3)


def test_a_game_from_a_link_is_kept_only_on_request(phone):
    page = phone.open(f"{NEARLY}&row=bayou:ggggg")
    phone.button("New").tap()
    phone.settle().go_back()
    expect(phone.button("Keep in My games")).to_be_visible()
    assert stored(phone) is None
    phone.button("Keep in My games").tap()
    expect(page.locator(".kept")).to_contain_text("Kept in My games")
    assert "crane dolts bayou" in stored(phone)


def test_an_import_adds_what_is_new_and_names_what_is_wrong(phone):
    page = with_stored(phone, STORED)
    text = f"{STORED}2026-03-03 crane moist\n2026-03-04 crane mo\n".replace("\n", "\r\n")
    file = {"name": "games.txt", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.locator(".toast")).to_contain_text("Added 1 game. 2 were here already.")
    expect(page.locator(".notice")).to_contain_text("Line 5:")
    expect(page.locator(".record .figures")).to_have_text("3 played100% won3 streak3 best streak")

    phone.finger.tap(phone.button("Remove IRONY"), gap_ms=450)
    phone.button("Remove it").tap()
    expect(page.locator(".recent .word")).to_have_text(["MOIST", "BAYOU"])


def test_damaged_storage_loses_nothing(phone):
    damaged = STORED.replace("slate round", "sla\ufffd\x00")[:-3]
    page = with_stored(phone, damaged, NEARLY)
    phone.play("yahoo", "yahoo")
    expect(page.locator(".kept")).to_contain_text("Kept in My games")
    page.get_by_role("link", name="My games").tap()
    expect(page.locator(".notice")).to_contain_text("Line 3:")
    expect(page.locator(".recent li")).to_have_count(2)
    assert stored(phone).startswith(damaged)


@pytest.mark.parametrize(
    ("script", "said"),
    [
        (
            "Storage.prototype.setItem = () => { throw { name: 'QuotaExceededError' } }",
            "no room left",
        ),
        (
            "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException() } })",
            "does not let tilewise store",
        ),
    ],
)
def test_storage_that_refuses_is_reported_and_the_game_can_be_exported(phone, script, said):
    phone.page.add_init_script(script)
    page = phone.open(NEARLY)
    phone.play("bayou", "bayou")
    expect(page.locator(".kept")).to_contain_text(said)
    page.get_by_role("link", name="My games").tap()
    expect(page.get_by_role("alert")).to_contain_text(said)
    assert "crane dolts bayou" in export(phone).read_text()


def test_past_answers_are_one_switch_and_the_players_own_count(phone):
    page = with_stored(phone, STORED.replace("2026", "2020").replace("bayou", "yahoo"))
    phone.open("/?v=1&words=nyt")
    switch = page.get_by_label("Treat past answers as unlikely")
    expect(switch).to_be_in_viewport()
    switch.tap()
    phone.open("/?v=1&words=nyt&row=crane:bbybb&row=salty:bgbby")
    expect(switch).to_be_checked()
    phone.button("See all").tap()
    marked = page.get_by_role("dialog").locator(".chip", has_text="past answer").locator(".word")
    assert {"BAYOU", "YAHOO"} <= set(marked.all_inner_texts())
