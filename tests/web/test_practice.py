from playwright.sync_api import expect

import tilewise as tw
from tilewise.game.practice import draw_answers

PRACTICE = "/?v=1&screen=practice&words=original&seed=7"
[ANSWER] = draw_answers(tw.Game("original"), 7)


def guess(phone, word):
    phone.tap_word(word)
    phone.finger.tap(phone.key("Enter"))
    return phone.settle()


def test_a_game_with_a_hint_leads_to_its_review_and_is_kept_apart(phone):
    page = phone.open(PRACTICE)
    guess(phone, "slatx")
    expect(page.locator(".toast")).to_contain_text("SLATX is not")
    phone.button("Backspace").tap()
    guess(phone, "e")
    assert phone.board() == [f"slate={tw.score('slate', ANSWER)}"]

    page.reload()
    page.get_by_label("Hints").tap()
    expect(phone.button("Show the best guess")).to_be_visible()
    assert ANSWER not in page.url + page.content().lower()
    guess(phone, ANSWER)
    expect(page.locator(".finale")).to_contain_text("Solved in 2")
    expect(page.locator(".finale")).to_contain_text("Kept in My games")
    page.get_by_role("link", name="Review my game").tap()
    expect(page.locator(".turn")).to_have_count(2)

    page.get_by_role("link", name="My games").tap()
    expect(page.get_by_text("No daily games yet")).to_be_visible()
    page.get_by_role("radio", name="Practice").tap()
    expect(page.locator(".recent")).to_contain_text(ANSWER.upper())


def test_giving_up_shows_the_answer_and_ends_the_game(phone):
    page = phone.open(PRACTICE)
    phone.press("Give up")
    phone.press("Show the answer")
    expect(page.locator(".finale")).to_contain_text(f"The answer was {ANSWER.upper()}.")
    page.reload()
    expect(phone.button("Give up")).to_be_disabled()
    assert "[lost]" in phone.games()[0]
    phone.button("New game").tap()
    phone.expect_left(3166)  # the player's own rules, and not the link's
    assert "seed=7&" not in f"{page.url}&"


def test_absurdle_dodges_until_it_is_cornered(phone):
    page = phone.open(PRACTICE)
    page.get_by_role("radio", name="Absurdle").tap()
    expect(page.locator(".game")).to_contain_text("Absurdle")
    for word, left in (("arise", 168), ("yauld", 15), ("tench", 1)):
        guess(phone, word)
        phone.expect_left(left)
    page.get_by_label("Everything").tap()
    page.locator(".pick", has_text="WHOOP").tap()
    phone.finger.tap(phone.key("Enter"))
    expect(page.get_by_role("heading", name="Solved in 4")).to_be_visible()
