"""A game is kept once: no way of ending, mending or replaying it doubles or loses it."""

import json

import pytest
from playwright.sync_api import expect

NEARLY = "/?v=1&words=nyt&row=crane:bbybb&row=dolts:bybbb"
BAYOU = "2026-03-02 crane dolts bayou [list nyt]"
MENDED = "2026-03-02 crane molts bayou [list nyt]"
PRACTICE = "/?v=1&screen=practice&words=original&seed=7"

pytestmark = pytest.mark.usefixtures("without_advice")


@pytest.fixture
def won(phone):
    """A player who has just won, late on 2 March."""
    phone.set_clock("2026-03-02 23:30")
    phone.open(NEARLY)
    phone.play("bayou", "bayou")
    assert phone.games() == [BAYOU]
    return phone


def after_midnight(phone):
    phone.set_clock("2026-03-03 00:10")
    return phone


def next_week_from_the_list(phone):
    phone.set_clock("2026-03-09 12:00")
    phone.open("/")
    phone.go("My games").locator(".recent button").tap()
    phone.finger.rest()
    expect(phone.press("Mend").locator(".whose")).to_contain_text("2 Mar 2026")
    return phone


def next_week_from_its_review(phone):
    phone.set_clock("2026-03-09 12:00")
    phone.open(f"{NEARLY}&row=bayou:ggggg&screen=review&date=2026-03-02")
    phone.go("Back to the board")
    return phone


def from_a_second_tab(phone):
    other = phone.another_tab()
    other.open("/")
    return other


def after_new_and_back(phone):
    phone.press("New").go_back()
    phone.settle()
    return phone


@pytest.mark.parametrize(
    "way",
    [
        after_midnight,
        next_week_from_the_list,
        next_week_from_its_review,
        from_a_second_tab,
        after_new_and_back,
    ],
)
def test_a_mend_replaces_its_game(won, way):
    phone = way(won)
    # The answer changes, so nothing but the page's own record ties the mend to its game.
    phone.retype(3, "yahoo")
    phone.retype(2, "molts")
    assert phone.games() == [MENDED.replace("bayou", "yahoo")]


def test_two_tabs_that_mend_one_game_leave_the_last_mend(won):
    from_a_second_tab(won).retype(3, "yahoo")
    won.retype(2, "molts")
    assert won.games() == [MENDED]


def test_a_game_that_another_tab_keeps_during_a_slow_reply_is_not_lost(phone):
    phone.set_clock("2026-03-02 12:00")
    held = []
    phone.page.route("**/api/v1/log?*", lambda route: held.append(route), times=1)
    other = phone.another_tab().open("/?v=1&screen=explore")
    phone.open(NEARLY).bring_to_front()
    with phone.page.expect_request("**/api/v1/log?*"):
        phone.play("bayou", "bayou")
    other.evaluate("localStorage['tilewise.games.v1'] = '2026-03-01 slate irony\\n'")
    phone.page.wait_for_function("() => localStorage['tilewise.games.v1']")
    held[0].continue_()
    assert phone.games() == ["2026-03-01 slate irony", BAYOU]


def test_a_game_that_is_typed_in_again_is_kept_once_and_may_replace_the_first(won):
    won.press("New")
    for word in ("crane", "molts", "bayou"):
        won.play(word, "bayou")
    expect(won.page.locator(".kept")).to_contain_text("has this game already")
    assert won.games() == [BAYOU]
    won.press("Replace it")
    assert won.games() == [MENDED]


def test_a_win_by_a_slip_of_the_finger_is_taken_back(won):
    won.press("Undo")
    assert won.games() == []
    won.play("yahoo", "yahoo")
    assert won.games() == [BAYOU.replace("bayou", "yahoo")]


def test_undo_at_an_earlier_position_leaves_the_game_kept(won):
    won.page.go_back()
    won.press("Undo")
    assert won.games() == [BAYOU]


def test_a_game_is_kept_under_the_language_that_it_is_switched_to(phone):
    phone.set_clock("2026-03-02 12:00")
    phone.open("/?v=1&words=nyt&row=señor:bbbbb")
    phone.play("playa", "playa")
    phone.settle()
    phone.press("Switch to Spanish")
    assert phone.games() == ["2026-03-02 señor playa [list spanish]"]


def test_a_game_that_ends_after_midnight_has_the_day_on_which_it_began(phone):
    phone.set_clock("2026-03-02 23:55")
    phone.open("/")
    phone.play("crane", "bayou")
    phone.set_clock("2026-03-03 00:05")
    phone.play("dolts", "bayou")
    phone.play("bayou", "bayou")
    assert phone.games() == [BAYOU]


def test_a_game_that_ends_before_the_engine_answers_is_kept_on_the_next_visit(phone):
    phone.set_clock("2026-03-02 12:00")
    page = phone.open(NEARLY)
    page.evaluate("() => { window.fetch = () => new Promise(() => {}) }")
    phone.play("bayou", "bayou")
    page.close()
    later = phone.another_tab()
    later.set_clock("2026-03-05 12:00")
    expect(later.open("/?v=1&screen=games").locator(".recent li")).to_have_count(1)
    assert later.games() == [BAYOU]


def test_a_game_from_a_link_is_kept_only_on_request(phone):
    phone.set_clock("2026-03-02 12:00")
    phone.open(f"{NEARLY}&row=bayou:ggggg")
    phone.retype(2, "molts")
    assert phone.games() == []
    phone.press("Keep in My games")
    assert phone.games() == [MENDED]


def test_the_answer_given_for_a_lost_game_is_kept(phone):
    phone.set_clock("2026-03-02 12:00")
    page = phone.open(f"{NEARLY}&max_guesses=3")
    phone.play("yahoo", "bayou")
    phone.settle()
    phone.go("Review my game").get_by_label("What was the answer?").fill("bayou")
    phone.press("Use it")
    assert phone.games() == [
        "2026-03-02 crane dolts yahoo [answer bayou] [lost] [list nyt] [guesses 3]"
    ]
    phone.go("Play")
    expect(page.locator(".finale")).to_contain_text("The answer was BAYOU")


@pytest.mark.parametrize("ledger", ["kept", "cleared"])
def test_giving_up_is_a_loss_and_a_replayed_link_does_not_count_again(phone, ledger):
    page = phone.open(PRACTICE)
    phone.tap_word("slate")
    phone.press("Enter")
    phone.press("Give up")
    answer = phone.press("Show the answer").locator(".finale p").first.inner_text()[-6:-1]
    [lost] = phone.games()
    assert f"slate [answer {answer.lower()}] [lost]" in lost

    phone.press("New game")
    if ledger == "cleared":
        page.evaluate("localStorage.removeItem('tilewise.own-game.v1')")
    phone.open(PRACTICE)
    phone.tap_word(answer)
    expect(phone.press("Enter").locator(".kept")).to_contain_text("Only your first try")
    assert phone.games() == [lost]
    expect(phone.go("My games").locator(".recent li")).to_have_count(0)
    page.get_by_role("radio", name="Practice").tap()
    expect(page.locator(".record .figures")).to_contain_text("1 played0% won")


def test_a_pasted_game_from_the_archive_is_no_daily_game(phone):
    page = phone.open("/")
    phone.press("Paste").get_by_role("textbox").fill(
        "Archive March 2, 2026\nWordle 1,717 2/6\n⬛⬛🟨⬛⬛\n🟩🟩🟩🟩🟩"
    )
    for number, word in enumerate(["crane", "bayou"], 1):
        page.get_by_label(f"Word {number}").fill(word)
    phone.press("Use these rows")
    assert phone.games() == ["2026-03-02 crane bayou [list nyt] [archive]"]


def test_the_game_last_kept_in_storage_of_version_1_is_mended_in_place(phone):
    phone.set_clock("2026-03-02 12:00")
    query = f"{NEARLY[1:]}&row=bayou:ggggg"
    own = {"rows": " crane:bbybb dolts:bybbb bayou:ggggg", "date": "2026-03-02", "entry": BAYOU}
    page = phone.open("/?v=1&screen=games")
    place = {"query": query, "game": "words=nyt", "time": page.evaluate("Date.now()")}
    stored = {
        "games": f"# tilewise games, version 1\n{BAYOU}\n",
        "own-game": json.dumps({"": own}),
        "places": json.dumps({"": place}),
    }
    for name, value in stored.items():
        page.evaluate("([key, text]) => localStorage[key] = text", [f"tilewise.{name}.v1", value])
    expect(phone.open("/").locator(".kept")).to_contain_text("Kept in My games")
    phone.retype(3, "yahoo")
    assert phone.games() == [BAYOU.replace("bayou", "yahoo")]
