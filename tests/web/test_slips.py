"""Small things that a player meets on a phone."""

import datetime
import re

import pytest
from playwright.sync_api import expect

import tilewise as tw

ORIGINAL = "/?v=1&words=original"
EIGHT = f"{ORIGINAL}&boards=8&max_guesses=13"
FOR_THE_TERMINAL = re.compile(r"--\w|\w=\S|\w:[gyb]{3}|\w_\w")


def rows_of(words, *answers):
    def tiles(word, answer):
        earlier = words[: words.index(word)]
        return "" if answer in earlier else tw.score(word, answer).replace(".", "b")

    return "".join(f"&row={word}:{'/'.join(tiles(word, it) for it in answers)}" for word in words)


def test_quick_backspaces_stop_at_the_start_of_the_row(phone):
    page = phone.open(f"{ORIGINAL}&row=slate:bbbbb")
    phone.tap_word("ro")
    phone.finger.tap(phone.button("Backspace"), times=5, gap_ms=30)
    phone.tap_word("cr")
    assert phone.board() == ["slate=.....", "cr=.."]
    for _ in range(5):
        page.keyboard.press("Backspace")
    assert phone.board() == ["slate=....."]


def test_text_pasted_over_a_finished_game_gets_none_of_its_words(phone):
    page = phone.open(ORIGINAL + rows_of(["slate", "irony"], "irony"))
    phone.button("Paste").tap()
    page.get_by_role("textbox").fill("Wordle 1,234 2/6\n🟨🟨⬛🟩⬛\n🟩🟩🟩🟩🟩")
    expect(page.get_by_label("Word 1")).to_have_value("", timeout=3000)


def test_back_closes_the_list_of_words_and_leaves_the_rows(phone):
    page = phone.open(ORIGINAL)
    phone.play("slate", "irony")
    phone.press("See all")
    page.evaluate("history.back()")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert phone.board() == ["slate=....."]
    page.go_back()
    phone.expect_board()


@pytest.mark.parametrize("word", ["education", "information"])
def test_the_notice_of_a_clash_fits_a_phone_with_long_words(phone, word):
    page = phone.open(f"/?v=1&words=english&row={word}:{'g' * (len(word) - 1)}y")
    expect(page.locator(".correction").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize("width", [640, 844])
def test_in_landscape_the_row_the_keys_and_the_advice_are_all_in_view(phone, width):
    phone.page.set_viewport_size({"width": width, "height": 360})
    page = phone.open(ORIGINAL + rows_of(["slate", "round", "crony"], "irony"))
    for part in (".tiles.open", ".keyboard", ".pick .word"):
        expect(page.locator(part).first).to_be_in_viewport(ratio=0.95)


def test_several_boards_count_the_guesses_and_keep_all_rows_at_the_end(phone):
    words = ["crane", "moist", "black", "nymph"]
    page = phone.open(f"{ORIGINAL}&boards=2{rows_of(words[:3], 'black', 'nymph')}")
    expect(page.get_by_text("Guess 4 of 7")).to_be_in_viewport()
    phone.tap_word("nymph")
    phone.press("That was the answer of board 2")
    phone.press("All rows")
    expect(page.locator(".one .tiles")).to_have_count(7)


def test_eight_boards_show_their_guesses_in_settings(phone):
    page = phone.open(EIGHT)
    phone.press("Settings")
    expect(page.get_by_role("combobox", name="Guesses")).to_have_value("13")


def test_a_boards_cup_has_a_label_and_switches_off(phone):
    phone.open(EIGHT)
    phone.tap_word("crane")
    cup = phone.button("That was the answer of board 1")
    for colour in "g.":
        cup.tap()
        expect(phone.tile(1, 1, board=1)).to_have_attribute("data-tile", colour)
    expect(cup).to_have_text("Won")


def test_the_margin_counts_likely_words(phone):
    page = phone.open("/?v=1&words=nyt&row=crane:bbybb")
    likely = tw.Game().after("crane=..y..").remaining
    expect(page.locator(".row .left").first).to_have_text(f"{likely} likely")


def test_when_only_a_rare_word_fits_the_slip_and_the_word_are_each_one_tap_away(phone):
    page = phone.open("/?v=1&words=nyt&row=crane:bygbb&row=split:bbybb&row=board:bbggg")
    expect(page.locator(".findings")).to_contain_text("Only a rare word fits")
    expect(page.get_by_role("button", name="LYARD").first).to_be_visible()
    word, dock = (page.locator(it).first.bounding_box() for it in (".chip", ".dock"))
    assert word["y"] + word["height"] <= dock["y"]
    page.locator(".correction").first.tap()
    expect(page.get_by_role("button", name="GUARD").first).to_be_visible()


def test_absurdle_brings_its_own_list_unless_another_was_chosen(phone):
    page = phone.open("/")
    assert "words=absurdle" in phone.choose(Boards="absurdle").url
    assert "words=nyt" in phone.choose(Boards="1").url
    phone.go("Practice").get_by_role("radio", name="Absurdle").tap()
    page.wait_for_url("**/*words=absurdle*")
    phone.go("Play")
    phone.choose(Word="original")
    assert "words=original" in phone.choose(Boards="absurdle").url


def test_text_that_is_no_game_is_refused_without_flags_or_notation(phone, without_advice):
    page = phone.open(ORIGINAL)
    phone.press("Paste")
    for text in ("crane", "hello there", "crane=..q..", "=..y..", "🟩🟩🟩🟩🟩\n🟩🟩🟩"):
        with page.expect_response("**/paste?*"):
            page.get_by_role("textbox").fill(text)
        assert not FOR_THE_TERMINAL.search(phone.settle().get_by_role("alert").inner_text())
    phone.expect_refusals()


@pytest.mark.parametrize(
    "query",
    [
        "words=nyt&row=étage:bbbbb",
        "words=original&row=crane:ggggb&row=crane:bbbbb",
        "words=original&row=crane",
        "words=original&length=7",
        "words=original&boards=2&hard=true",
        "words=original&screen=review&row=crane:bbbbb&answer=cigar",
    ],
)
def test_no_warning_or_refusal_shows_a_flag_or_row_notation(phone, without_advice, query):
    page = phone.open(f"/?v=1&{query}")
    expect(page.locator(".notice").first).to_be_visible()
    assert not FOR_THE_TERMINAL.search(page.locator("main").inner_text())
    phone.expect_refusals()


def test_a_row_of_another_language_offers_its_list_and_keeps_the_rows(phone):
    page = phone.open("/?v=1&words=nyt&row=señor:bbybb")
    phone.press("Switch to Spanish")
    expect(page.locator(".game")).to_have_text("Spanish")
    expect(phone.key("Ñ")).to_have_attribute("data-tile", "y")
    assert phone.board() == ["señor=..y.."]
    expect(page.locator(".findings .notice")).to_have_count(0)


def test_a_letter_under_its_own_green_starts_green_whatever_its_accent(phone):
    phone.open("/?v=1&words=french&row=étage:gbbbb")
    phone.tap_word("e")
    assert phone.board()[1] == "e=g"


@pytest.mark.parametrize(("days_later", "end"), [(31, "."), (32, ", over a month ago.")])
def test_the_switch_for_past_answers_says_how_far_they_go(phone, days_later, end):
    last = tw.answers().last
    phone.set_clock(f"{last + datetime.timedelta(days_later)} 12:00")
    phone.open("/?v=1&words=nyt")
    said = rf"known to {last.day} {last:%b}t? {last.year}{re.escape(end)}"
    expect(phone.press("Settings").get_by_role("dialog")).to_contain_text(re.compile(said))
