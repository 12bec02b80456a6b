"""Several boards, and games of digits and signs."""

from playwright.sync_api import expect

import tilewise as tw

from support import QUORDLE

FOUR = "/?v=1&words=original&boards=4&max_guesses=9"
ANSWERS = ("black", "moist", "nymph", "dowel")


def test_four_boards_are_finished_by_touch(phone):
    page = phone.open("/?v=1&words=original")
    phone.button("Settings").tap()
    page.get_by_role("combobox", name="Boards").select_option("4")
    phone.finger.tap(phone.button("Done"), gap_ms=450)
    expect(page.locator(".one")).to_have_count(4)
    for row, word in enumerate(("crane", *ANSWERS), 1):
        phone.tap_word(word)
        for board, answer in list(enumerate(ANSWERS, 1))[max(0, row - 2) :]:
            if word == answer:
                phone.button(f"That was the answer of board {board}").tap()
            else:
                phone.tap_colours(row, tw.score(word, answer), board)
        if word != ANSWERS[-1]:
            phone.finger.tap(phone.key("Enter"))
        if row == 2:
            expect(page.locator(".tally h2")).to_have_text("3 boards left")
            expect(phone.settle().locator(".pick").first).to_be_in_viewport()
    expect(page.get_by_role("heading", name="Solved in 5")).to_be_in_viewport()
    assert page.url.endswith("row=nymph://ggggg/bbbbb&row=dowel:///ggggg")


def test_a_mistyped_tile_is_found_on_its_board(phone):
    rows = "&row=crane:ybgbb/bbbbb/bbbyb/bbbby&row=black:ggggg/bbbbb/bbbbb/bybyb"
    page = phone.open(FOUR + rows)
    expect(page.get_by_role("alert")).to_contain_text("Board 4")
    expect(page.locator(".one").nth(3).locator(".clash")).to_have_count(2)
    expect(page.locator(".clash")).to_have_count(2)
    phone.finger.tap(phone.tile(2, 4, board=4), gap_ms=450)
    phone.tap_colours(2, ".y...", board=4)
    phone.finger.tap(phone.key("Enter"))
    expect(page.locator(".tally h2")).to_have_text("3 boards left")


def test_a_share_text_brings_its_boards(phone):
    page = phone.open("/?v=1&words=original&hard=true")
    phone.button("Paste").tap()
    page.get_by_role("textbox").fill(QUORDLE)
    for number, word in enumerate(("crane", *ANSWERS), 1):
        page.get_by_label(f"Word {number}").fill(word)
    phone.button("Use these rows").tap()
    expect(page.get_by_role("heading", name="Solved in 5")).to_be_visible()
    expect(page.locator(".one")).to_have_count(4)


def test_nerdle_has_its_own_keys(phone):
    page = phone.open("/?v=1&words=nerdle")
    expect(page.locator(".key")).to_have_text([*"1234567890", "Enter", *"+-*/=", ""])
    phone.play("48-32=16", "12/4+6=9")
    page.reload()
    phone.expect_left(len(tw.Game("nerdle").start.play("48-32=16", "12/4+6=9").candidates))
    phone.play("12/4+6=9", "12/4+6=9")
    expect(page.get_by_role("heading", name="Solved in 2")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_pasted_digits_bring_their_own_list(phone):
    page = phone.open("/?v=1&words=original")
    for row, title in (("25693=g....", "Primel"), ("crane=..y..", "Original Wordle")):
        phone.button("Paste").tap()
        page.get_by_role("textbox").fill(row)
        phone.finger.tap(phone.button("Use these rows"), gap_ms=450)
        expect(page.locator(".game")).to_have_text(title)
