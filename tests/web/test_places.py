"""Today's game, practice, a game that is looked at and the explorer's list stay apart."""

import json
import random
import time

import pytest
from playwright.sync_api import expect

FRIENDS = "/?v=1&words=english&row=crane:bbybb&row=dolts:bybbb"
WON = f"{FRIENDS}&row=bayou:ggggg"

pytestmark = pytest.mark.usefixtures("without_advice")


def begin_in_hard_mode(phone):
    phone.open("/")
    phone.choose(Mode="Hard")
    phone.play("slate", "irony")
    phone.tap_word("ro")


def open_a_friends_link(phone):
    phone.open(FRIENDS)
    phone.play("bayou", "bayou")


def open_a_link_to_other_rules(phone):
    phone.open("/?v=1&words=primel")
    phone.play("25693", "25693")


def open_an_old_review(phone):
    phone.open(f"{WON}&screen=review&date=2025-03-02")
    phone.go("Back to the board")


def tap_absurdle_in_practice(phone):
    phone.go("Practice").get_by_role("radio", name="Absurdle").tap()
    expect(phone.page.locator(".game")).to_contain_text("Absurdle")


def choose_a_list_in_explore(phone):
    phone.go("Explore")
    phone.choose(Word="primel")
    phone.go("My games")
    expect(phone.go("Explore").locator(".game")).to_contain_text("Primel")


@pytest.mark.parametrize(
    "detour",
    [
        open_a_friends_link,
        open_a_link_to_other_rules,
        open_an_old_review,
        tap_absurdle_in_practice,
        choose_a_list_in_explore,
    ],
)
def test_todays_game_and_its_rules_outlast_a_detour(phone, detour):
    begin_in_hard_mode(phone)
    detour(phone)
    phone.go("Play")
    phone.expect_board("slate=.....", "ro=..")
    page = phone.open("/")
    phone.expect_board("slate=.....", "ro=..")
    phone.press("New")
    phone.expect_board()
    assert page.url.endswith("?v=1&words=nyt&hard=true")


def test_new_after_a_link_has_the_players_own_rules(phone):
    phone.open("/")
    phone.choose(Mode="Hard")
    page = phone.open(WON)
    phone.press("New game")
    phone.expect_board()
    assert page.url.endswith("?v=1&words=nyt&hard=true")
    phone.press("Undo")
    expect(page.get_by_role("heading", name="Solved in 3")).to_be_visible()


def test_new_on_a_link_leads_back_to_an_unfinished_game(phone):
    begin_in_hard_mode(phone)
    page = phone.open(WON)
    expect(page.get_by_role("link", name="Back to my game")).to_be_in_viewport()
    phone.press("New")
    phone.expect_board("slate=.....", "ro=..")


def test_a_friends_practice_link_leaves_ones_own_practice_alone(phone):
    phone.open("/?v=1&screen=practice&words=original&seed=7")
    phone.tap_word("slate")
    page = phone.press("Enter")
    own = phone.board()
    phone.open("/?v=1&screen=practice&words=english&seed=8")
    phone.go("Practice")
    phone.expect_board(*own)
    assert "seed=7" in page.url


def test_a_game_in_hand_in_storage_of_version_1_opens_whole(phone):
    query = "?v=1&words=original&hard=true&row=slate:bbbbb"
    draft = {"letters": ["r", "o"], "tiles": [["y", "y"]]}
    stored = {
        "places": {"": {"query": query, "game": "words=original", "time": time.time() * 1000}},
        "drafts": {"": {"setting": " 5 1 slate:bbbbb", "draft": draft, "edit": None}},
        "preferences": {"game": {"words": "original", "hard": True, "length": False}},
    }
    page = phone.open("/?v=1&screen=games")
    for name, value in stored.items():
        page.evaluate("([k, v]) => localStorage[k] = v", [f"tilewise.{name}.v1", json.dumps(value)])
    phone.open(WON)
    phone.open("/")
    phone.expect_board("slate=.....", "ro=yy")
    expect(page.locator(".whose")).to_be_hidden()
    assert phone.press("New").url.endswith("?v=1&words=original&hard=true")


def test_a_game_stays_all_day_and_yesterdays_half_typed_row_does_not(phone):
    phone.set_clock("2026-03-02 08:00")
    phone.open("/")
    phone.play("slate", "irony")
    phone.set_clock("2026-03-02 20:00")
    phone.open("/")
    phone.expect_board("slate=.....")
    phone.press("New")
    phone.tap_word("cra")
    phone.set_clock("2026-03-03 08:00")
    phone.open("/")
    phone.expect_board()


@pytest.mark.parametrize(
    ("rules", "title"),
    [
        ("words=nerdle&hard=true&length=8", "Nerdle · hard"),
        ("words=german&boards=2&max_guesses=7", "German · 2 boards"),
    ],
)
def test_rules_in_any_order_are_drawn_once(phone, rules, title):
    page = phone.page
    page.goto(f"/?v=1&{rules}")
    expect(page.locator(".game")).to_have_text(title)
    assert len([url for url in phone.requests if "/position" in url]) <= 4


@pytest.mark.parametrize(("seed", "screen"), [(1, ""), (2, ""), (3, "practice")])
def test_a_random_walk_through_settings_always_comes_to_rest(phone, seed, screen):
    chance = random.Random(seed)
    fields = {
        "Word": ["nyt", "original", "english", "nerdle-mini", "primel", "german", "turkish"],
        "Boards": ["1", "2", "8", "absurdle"],
        "Letters": ["4", "5", "9"],
        "Mode": ["Normal", "Hard", "Strict"],
    }
    page = phone.open(f"/?v=1&screen={screen}")
    for _ in range(8):
        phone.press("Settings")
        for label in chance.sample(sorted(fields), 2):
            value = chance.choice(fields[label])
            if label == "Mode" and page.get_by_label(value, exact=True).is_enabled():
                page.get_by_label(value, exact=True).check()
            elif label != "Mode" and page.get_by_role("combobox", name=label).is_enabled():
                page.get_by_role("combobox", name=label).select_option(value)
        phone.requests.clear()
        phone.press("Done")
        expect(page.locator(".game")).to_be_visible()
        assert len([url for url in phone.requests if "/api/" in url]) <= 4, page.url
        assert page.evaluate("document.documentElement.scrollWidth") == 360, page.url
