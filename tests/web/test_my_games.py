"""My games: the statistics, the list, import and export, and storage that cannot be relied on."""

import datetime
import re

import pytest
from playwright.sync_api import expect

import tilewise as tw
from tilewise.web.assets import STATIC

STORE = "tilewise.games.v1"
NEARLY = "/?v=1&words=nyt&row=crane:bbybb&row=dolts:bybbb"
# As version 1 of the browser's storage holds them. They must open in every later release.
STORED = """# tilewise games, version 1
2026-03-01 crane dolts bayou [list nyt]
2026-03-02 slate round irony [list nyt] [hard]
"""
DOUBLED = f"""{STORED}2026-03-02 stale round irony [list nyt] [hard]
2026-03-02 crane moist [list original] [practice]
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


def choose_file(phone, data, name="games.txt"):
    with phone.page.expect_file_chooser() as chooser:
        phone.press("Import")
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})
    expect(phone.page.get_by_role("dialog")).to_be_visible()
    return phone.settle().get_by_role("dialog")


def open_game(phone, name):
    phone.page.locator(".recent button", has_text=name).tap()
    phone.finger.rest()
    return phone.page.get_by_role("dialog")


def test_a_finished_game_is_counted_exported_and_reviewed(phone):
    page = phone.open(NEARLY)
    phone.play("bayou", "bayou")
    phone.go("My games")
    expect(page.locator(".recent li")).to_have_text(["3BAYOUToday"])
    expect(page.locator(".form")).to_contain_text(re.compile(r"Skill \d+ of 99"))
    assert not [url for url in phone.requests if "vega" in url]
    stats = tw.stats(export(phone), reviews=0)
    assert (stats.games, stats.mean) == (1, 3)
    open_game(phone, "BAYOU")
    expect(phone.press("Review").locator(".turn")).to_have_count(3)
    expect(page.locator(".review header").first).to_contain_text("Today")


def test_an_old_review_shows_its_date_and_is_not_called_todays(phone):
    with_stored(phone, STORED)
    open_game(phone, "IRONY")
    review = phone.press("Review").locator(".review")
    expect(review).to_contain_text("hard · 2 Mar 2026")
    assert "today" not in review.inner_text().lower()


@pytest.mark.parametrize(("today", "streak"), [("2026-03-03", 2), ("2026-03-04", 0)])
def test_a_missed_day_ends_the_streak_by_the_devices_clock(phone, today, streak):
    phone.set_clock(f"{today} 12:00")
    figures = with_stored(phone, STORED).locator(".record .figures")
    expect(figures).to_have_text(f"2 played100% won{streak} streak2 best streak")


def test_doubles_of_version_1_open_whole_and_are_merged_only_on_request(phone):
    page = with_stored(phone, DOUBLED, NEARLY)
    phone.play("bayou", "bayou")
    expect(phone.go("My games").locator(".recent li")).to_have_count(4)
    whole = stored(phone)
    assert whole.startswith(DOUBLED)
    expect(page.locator(".notice")).to_contain_text("1 entry repeats a game")
    phone.press("Merge them")
    expect(page.locator(".recent li")).to_have_count(3)
    assert stored(phone) == whole.replace(STORED.splitlines(True)[2], "")
    phone.press("Undo")
    assert stored(phone) == whole


def test_an_import_is_seen_first_adds_only_what_is_new_and_can_be_undone(phone):
    page = with_stored(phone, STORED)
    lines = ["1 March 2026: CRANE, DOLTS, BAYOU", "2026-03-03 crane moist", "2026-03-04 crane mo"]
    data = "\r\n".join(lines).encode("utf-16")
    sheet = choose_file(phone, data)
    for said in ("Found 2 games", "1 is in My games already", "Line 3: 2026-03-04 crane mo"):
        expect(sheet).to_contain_text(said)
    assert stored(phone) == STORED
    phone.press("Add 1 game")
    expect(page.locator(".recent .word")).to_have_text(["MOIST", "IRONY", "BAYOU"])

    expect(choose_file(phone, data)).to_contain_text("2 are in My games already")
    expect(sheet.get_by_role("button")).to_have_count(1)
    phone.press("Close")
    phone.press("Undo")
    assert stored(phone) == STORED


def test_undo_is_withdrawn_once_another_tab_has_kept_a_game(phone):
    with_stored(phone, STORED)
    choose_file(phone, b"2026-03-03 crane moist")
    phone.press("Add 1 game")
    other = phone.another_tab()
    other.open(NEARLY)
    other.play("bayou", "bayou")
    expect(phone.page.locator(".recent li")).to_have_count(4)
    expect(phone.button("Undo")).to_have_count(0)


def test_an_import_asks_for_the_letters_the_player_and_the_order_of_day_and_month(phone):
    phone.open("/?v=1&screen=games")
    table = "Date,Player,Answer,Score,Mood\n01/02/2025,Zoë,bayou,3,ok\n01/02/2025,Bo,bayou,5,ok\n"
    sheet = choose_file(phone, table.encode("cp1252"), "games.csv")
    for answer in ("Western", "Zoë", "Month first"):
        phone.press(answer)
    expect(sheet).to_contain_text("Not read: the column “Mood”")
    page = phone.press("Add 1 game")
    expect(page.locator(".recent li")).to_have_text(["3BAYOU2 Jan 2025"])
    phone.expect_refusals()


def test_a_file_without_games_is_told_what_one_can_look_like_and_each_example_reads(phone):
    phone.open("/?v=1&screen=games")
    examples = choose_file(phone, b"June 2026\nbring pizza to the party").locator("pre")
    expect(examples).to_have_count(4)
    for example in examples.all_inner_texts():
        phone.press("Close")
        expect(choose_file(phone, example.encode())).to_contain_text("Found 1 game")
    assert stored(phone) is None


def test_a_picture_chosen_by_mistake_gets_one_sentence(phone):
    phone.open("/?v=1&screen=games")
    sheet = choose_file(phone, (STATIC / "icons/icon-192.png").read_bytes(), "photo.png")
    expect(sheet).to_have_text("ImportThe file is a picture, not a file of games.")
    phone.expect_refusals()


def test_a_game_that_is_moved_stays_on_its_new_day_when_its_board_is_mended(phone):
    phone.set_clock("2026-03-05 12:00")
    page = phone.open(NEARLY)
    phone.play("bayou", "bayou")
    phone.go("My games")
    open_game(phone, "BAYOU").get_by_label("Its day").fill("2026-02-01")
    page.get_by_label("from the archive").tap()
    phone.press("Move it")
    page.get_by_role("radio", name="Archive").tap()
    expect(page.locator(".recent li")).to_have_text(["3BAYOU1 Feb 2026"])
    phone.go("Play")
    phone.retype(3, "yahoo")
    assert phone.games() == ["2026-02-01 crane dolts yahoo [list nyt] [archive]"]


def test_a_game_with_only_a_score_can_be_given_its_rows(phone):
    with_stored(phone, f"{STORED}2026-03-03 [turns 2]\n")
    open_game(phone, "Unknown word")
    phone.press("Add its rows")
    for word in ("crane", "moist"):
        phone.play(word, "moist")
    assert phone.games() == [*STORED.splitlines()[1:], "2026-03-03 crane moist [list nyt]"]


def test_the_list_keeps_its_place_through_a_removal_and_a_review(phone):
    words = tw.Game("original").lexicon.answers[:40]
    days = (datetime.date(2026, 1, 1) + datetime.timedelta(at) for at in range(40))
    text = "".join(f"{day} crane {word}\n" for day, word in zip(days, words, strict=True))
    page = with_stored(phone, text)
    phone.press("Show more")
    gone, above = words[10].upper(), page.locator(".recent li", has_text=words[11])
    open_game(phone, gone)
    top = above.bounding_box()["y"]
    phone.press("Remove")
    expect(page.locator(".recent li")).to_have_count(39)
    assert phone.settle() and above.bounding_box()["y"] == pytest.approx(top, abs=2)
    open_game(phone, words[11])
    phone.press("Review").go_back()
    phone.settle()
    expect(above).to_be_in_viewport()


def test_everything_can_be_removed(phone):
    page = with_stored(phone, DOUBLED, NEARLY)
    phone.play("bayou", "bayou")
    phone.go("My games")
    phone.press("Remove all my games…")
    phone.press("Remove them all")
    expect(page.locator(".games")).to_contain_text("No daily games yet")
    assert stored(phone) == ""
    assert "irony" not in page.evaluate("JSON.stringify(localStorage)")
    phone.press("Undo")
    assert stored(phone).startswith(DOUBLED)


def test_export_uses_the_share_sheet_where_that_takes_files(phone):
    phone.page.add_init_script(
        """navigator.canShare = ({ files }) => Boolean(files);
        navigator.share = async ({ files }) => { window.shared = await files[0].text() };"""
    )
    page = with_stored(phone, STORED)
    phone.press("Export")
    assert page.wait_for_function("() => window.shared").json_value() == STORED


@pytest.mark.parametrize(
    ("granted", "standalone", "said"),
    [
        ("true", "undefined", "^$"),
        ("false", "undefined", "may clear your games"),
        ("false", "false", "after seven days.*Home Screen.*its own storage"),
        ("false", "true", "may clear your games"),
    ],
)
def test_the_player_is_told_when_the_browser_may_clear_the_games(phone, granted, standalone, said):
    phone.page.add_init_script(
        f"navigator.storage.persist = async () => {granted}; navigator.standalone = {standalone}"
    )
    expect(with_stored(phone, STORED).locator(".risk")).to_have_text(re.compile(said))


def test_damaged_storage_loses_nothing(phone):
    damaged = STORED.replace("slate round", "sla\ufffd\x00")[:-3]
    page = with_stored(phone, damaged, NEARLY)
    phone.play("yahoo", "yahoo")
    expect(page.locator(".kept")).to_contain_text("Kept in My games")
    phone.go("My games")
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
