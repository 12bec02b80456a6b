"""A game by touch alone. No control may move or change its meaning under a finger."""

from playwright.sync_api import expect

NYT = "/?v=1&words=nyt&row=crane:bbybb&row=dolts:bybbb"
ORIGINAL = "/?v=1&words=original"


def test_enter_on_the_winning_row_wins(phone):
    page = phone.open(NYT)
    phone.play("bayou", "bayou")
    expect(page.get_by_role("heading", name="Solved in 3")).to_be_in_viewport()
    assert phone.board() == ["crane=..y..", "dolts=.y...", "bayou=ggggg"]


def test_a_game_is_lost_and_a_row_retyped(phone):
    page = phone.open(f"{ORIGINAL}&row=fight:bgggg&row=light:bgggg&row=might:bgggg")
    for word in ("night", "right", "sight"):
        phone.play(word, "wight")
    expect(page.get_by_role("heading", name="Out of guesses")).to_be_in_viewport(ratio=1)

    phone.finger.tap(phone.button("Edit row 5"))
    phone.finger.tap(phone.button("Backspace"), times=5, gap_ms=30)
    phone.tap_word("eight")
    phone.finger.tap(phone.key("Enter"), times=2)
    expect(page.get_by_role("heading", name="Out of guesses")).to_be_visible()
    assert phone.board()[3:] == ["night=.gggg", "eight=.gggg", "sight=.gggg"]


def test_a_double_tap_does_what_one_does(phone):
    page = phone.open(NYT)
    phone.finger.tap(phone.button("Edit row 1"), times=2)
    assert phone.board() == ["crane=..y..", "dolts=.y..."]
    phone.button("Cancel").tap()

    phone.tap_word("bayou")
    phone.finger.tap(phone.button("That was the answer"), times=2)
    expect(page.get_by_role("heading", name="Solved in 3")).to_be_visible()
    expect(phone.button("Cancel")).to_be_hidden()

    phone.finger.tap(phone.button("Settings"), times=2, gap_ms=60)
    phone.button("Done").tap()
    phone.page.wait_for_timeout(450)

    phone.button("Paste").tap()
    page.get_by_role("textbox").fill("slate=..... round=yy.g.")
    phone.finger.tap(phone.button("Use these rows"), times=2)
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert phone.board() == ["slate=.....", "round=yy.g."]


def test_a_swipe_that_starts_on_a_key_types_nothing(phone):
    phone.open(ORIGINAL)
    phone.finger.swipe(phone.key("G"), down=-90)
    phone.finger.swipe(phone.key("G"), right=60)
    phone.page.wait_for_timeout(300)
    phone.finger.tap(phone.key("O"), times=2, gap_ms=40)
    assert phone.board() == ["oo=.."]


def test_two_keys_pressed_together_leave_a_well_formed_row(phone):
    phone.open(ORIGINAL)
    for pair in ("CR", "AN", "EX"):
        phone.finger.tap(*map(phone.key, pair))
    assert phone.board() == ["crane=....."]


def test_a_folded_keyboard_keeps_its_enter_and_the_tools_stay_put(phone):
    page = phone.open(ORIGINAL)
    places = [it.bounding_box() for it in (phone.button("Undo"), phone.key("Enter"))]
    phone.finger.tap(phone.button("Keyboard"))
    expect(phone.key("Q")).to_be_hidden()
    page.locator(".pick").first.tap()
    assert [it.bounding_box() for it in (phone.button("Undo"), phone.key("Enter"))] == places
    phone.finger.tap(phone.key("Enter"))
    assert "row=" in page.url
