"""Work is never lost, and settings neither change by themselves nor are forgotten."""

import datetime

from playwright.sync_api import expect

ORIGINAL = "/?v=1&words=original"
SQUARES = "⬛⬛⬛⬛⬛\n🟨🟨⬛🟩⬛\n🟩🟩🟩🟩🟩"


def paste(phone, heading, words=()):
    phone.button("Paste").tap()
    phone.page.get_by_role("textbox").first.fill(f"{heading}\n{SQUARES}")
    for number, word in enumerate(words, 1):
        phone.page.get_by_label(f"Word {number}").fill(word)


def use_rows(phone):
    phone.finger.tap(phone.button("Use these rows"), gap_ms=450)
    return phone.settle()


def test_the_paste_sheet_keeps_what_was_typed(phone):
    page = phone.open(ORIGINAL)
    paste(phone, "Wordle 1,234 3/6", ["slate"])
    page.keyboard.press("Enter")
    page.keyboard.type("round")
    expect(phone.button("Use only the first 2 rows")).to_be_visible()

    page.get_by_role("textbox").first.fill(f"Wordle 1,234 4/6\n{SQUARES}")
    expect(page.get_by_role("dialog")).to_contain_text("The header says 4/6")
    page.touchscreen.tap(180, 4)
    expect(page.get_by_label("Word 2")).to_have_value("ROUND")

    phone.button("Close").tap()
    phone.button("Paste").tap()
    page.get_by_label("Word 3").fill("irony")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Solved in 3")).to_be_visible()


def test_a_typed_and_coloured_row_survives_a_reload(phone):
    page = phone.open(f"{ORIGINAL}&row=slate:bbbbb")
    phone.tap_word("roun")
    phone.tap_colours(2, "yy.g")
    page.reload()
    phone.settle()
    assert phone.board() == ["slate=.....", "roun=yy.g"]
    phone.open(f"{ORIGINAL}&row=crane:bbbbb")
    assert phone.board() == ["crane=....."]


def test_a_star_turns_hard_mode_on_for_its_own_game_only(phone):
    page = phone.open(ORIGINAL)
    words = ["slate", "round", "irony"]
    paste(phone, "Wordle 1,234 3/6*", words)
    assert "hard=true" in use_rows(phone).url
    paste(phone, "Wordle 1,235 3/6", words)
    assert "hard" not in use_rows(phone).url
    expect(page.get_by_role("heading", name="Solved in 3")).to_be_visible()

    paste(phone, "Wordle 1,236 3/6*", words)
    use_rows(phone).get_by_role("link", name="Review my game").tap()
    expect(page.locator(".review header")).to_contain_text("Original Wordle · hard")
    phone.settle().get_by_role("link", name="New game").tap()
    expect(page.locator(".game")).to_have_text("Original Wordle")


def test_a_pasted_game_is_kept_and_reviewed_under_its_own_day(phone):
    page = phone.open(ORIGINAL)
    paste(phone, "Wordle 1,234 3/6", ["slate", "round", "irony"])
    expect(use_rows(phone).locator(".kept")).to_contain_text("Kept in My games")
    assert "date=2024-11-04" in page.get_by_role("link", name="Review my").get_attribute("href")
    phone.button("New game").tap()
    phone.settle()
    phone.play("bayou", "bayou")
    expect(page.locator(".kept")).to_contain_text("Kept in My games")
    games = page.evaluate("localStorage.getItem('tilewise.games.v1')")
    assert "2024-11-04 slate round irony" in games
    assert f"{datetime.date.today()} bayou" in games


def test_a_pasted_game_keeps_its_day_when_its_first_word_is_mended(phone):
    page = phone.open(ORIGINAL)
    paste(phone, "Wordle 1,234 3/6", ["slate", "round", "irony"])
    expect(use_rows(phone).locator(".kept")).to_contain_text("Kept in My games")
    phone.finger.tap(phone.button("Edit row 1"), gap_ms=450)
    phone.finger.tap(phone.button("Backspace"), times=5, gap_ms=30)
    phone.tap_word("stale")
    phone.finger.tap(phone.key("Enter"))
    expect(phone.settle().locator(".kept")).to_contain_text("Kept in My games")
    games = page.evaluate("localStorage.getItem('tilewise.games.v1')")
    assert "2024-11-04 stale round irony" in games
    assert "slate" not in games


def test_the_list_and_mode_come_back(phone):
    page = phone.open("/")
    phone.button("Settings").tap()
    page.get_by_role("combobox", name="Word list").select_option("original")
    page.get_by_label("Hard", exact=True).tap()
    for length in "65":
        page.get_by_role("combobox", name="Letters").select_option(length)
    phone.button("Done").tap()
    expect(page.locator(".game")).to_have_text("Original Wordle · hard")
    phone.play("slate", "irony")

    phone.open("/")
    assert phone.board() == ["slate=....."]
    phone.open("/?v=1&words=english")
    expect(page.locator(".game")).to_have_text("English")
    page.clock.set_fixed_time(page.evaluate("Date.now()") / 1000 + 24 * 3600)
    phone.open("/")
    expect(page.locator(".game")).to_have_text("Original Wordle · hard")
    assert phone.board() == []
