import re

import pytest
from playwright.sync_api import expect

import tilewise as tw

ORIGINAL = "/?v=1&words=original"
SHARE = "Wordle 1,234 3/6*\n\n⬛⬛⬛⬛⬛\n🟨🟨⬛🟩⬛\n🟩🟩🟩🟩🟩"


def left_after(*rows):
    return tw.Game("original").after(*rows).remaining


def test_a_whole_game_by_touch_leads_to_its_review(phone):
    page = phone.open(ORIGINAL)
    for number, (word, left) in enumerate([("slate", 221), ("round", 4), ("crony", 1)], 1):
        phone.tap_word(word)
        phone.tap_colours(number, tw.score(word, "irony"))
        phone.key("Enter").tap()
        phone.expect_left(left)
        expect(page.locator(".keyboard")).to_be_in_viewport(ratio=1)
    phone.settle().locator(".pick", has_text="IRONY").tap()
    phone.button("That was the answer").tap()
    expect(page.get_by_role("heading", name="Solved in 4")).to_be_in_viewport()
    assert page.url.endswith("row=slate:bbbbb&row=round:yybgb&row=crony:bgggg&row=irony:ggggg")

    page.get_by_role("link", name="Review my game").tap()
    words = ["slate", "round", "crony", "irony"]
    review = tw.review(tw.Game("original"), words, history=["light"])
    expect(page.get_by_label("Summary")).to_contain_text(review.conclusion[-1])
    expect(page.locator(".turn")).to_have_count(4)


def test_the_best_guess_is_in_sight_late_in_a_game(phone):
    page = phone.open(f"{ORIGINAL}&row=crane:bbbbb&row=spilt:bbybg&row=digit:bggbg&row=fight:bgggg")
    word, dock = (page.locator(it).first.bounding_box() for it in (".pick .word", ".dock"))
    assert word["y"] + word["height"] < dock["y"]


def test_a_released_address_of_a_review_still_opens(phone):
    page = phone.open("/review?v=1&words=original&row=slate:bbbbb&row=irony:ggggg")
    expect(page.locator(".turn")).to_have_count(2)
    page.get_by_role("link", name="Back to the board").tap()
    expect(page.get_by_role("heading", name="Solved in 2")).to_be_visible()


def test_the_advice_is_the_librarys_and_everyday_words_are_one_switch(phone):
    page = phone.open("/?v=1&words=nyt&row=tarse:bbygb")
    position = tw.Game().after("tarse=..yg.")
    for familiar in (True, False):
        page.get_by_label("Everyday words only").set_checked(familiar)
        advised = tw.suggest(position, familiar=familiar, history=["light"]).suggestions
        expect(page.locator(".pick .word")).to_have_text([it.word.upper() for it in advised])
        expect(page.locator(".cost b")).to_have_text([f"{it.cost:.2f}" for it in advised])
    phone.expect_left(position.remaining)


def test_the_first_load_is_small_and_has_no_chart_code(phone):
    page = phone.open("/")
    expect(page.locator(".pick")).to_have_count(5)
    sizes = page.evaluate("performance.getEntries().map(entry => entry.transferSize ?? 0)")
    assert 10_000 < sum(sizes) < 150_000
    assert not [url for url in phone.requests if re.search("vega|chart|explorer", url)]


def test_the_e_key_is_yellow_after_speed_against_abide(phone):
    phone.open(f"{ORIGINAL}&row=speed={tw.score('speed', 'abide')}")
    expect(phone.key("E")).to_have_attribute("data-tile", "y")
    expect(phone.key("E")).to_have_accessible_name("E, wrong place")
    expect(phone.key("S")).to_have_attribute("data-tile", ".")


def test_the_board_takes_rows_before_any_reply(phone):
    page, held = phone.page, []
    page.route("**/api/**", lambda route: held.append(route))
    page.goto(f"{ORIGINAL}&row=slate:bbbbb")
    expect(phone.tile(1, 1)).to_have_text("S")
    phone.play("round", "irony")
    phone.tap_word("cr")
    page.unroute("**/api/**")
    phone.expect_left(4)
    assert phone.board() == ["slate=.....", "round=yy.g.", "cr=.."]


def test_an_answer_that_the_list_lacks_is_a_win_with_a_review(phone):
    words = ("crane", "mount", "zonut")
    rows = "".join(f"&row={word}:{tw.score(word, 'zonut')}" for word in words)
    page = phone.open(f"/?v=1&words=english{rows}")
    expect(page.get_by_role("heading", name="Solved in 3")).to_be_visible()
    page.get_by_role("link", name="Review my game").tap()
    expect(page.locator(".turn")).to_have_count(3)


def test_a_slip_in_a_pasted_game_is_blamed_on_the_word(phone):
    page = phone.open(ORIGINAL)
    phone.button("Paste").tap()
    page.get_by_role("textbox").fill(SHARE)
    for number, word in enumerate(("slate", "roumd", "irony"), 1):
        page.get_by_label(f"Word {number}").fill(word)
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Check the words. ROUMD is not an allowed")
    expect(page.locator(".correction")).to_have_count(0)
    phone.button("Retype ROUMD").tap()
    phone.finger.tap(phone.button("Backspace"), times=2)
    phone.tap_word("nd")
    phone.key("Enter").tap()
    expect(page.get_by_role("heading", name="Solved in 3")).to_be_visible()


def test_share_says_that_its_link_gives_the_words_away(phone):
    page = phone.open(f"{ORIGINAL}&row=slate:bbbbb")
    phone.button("Share").tap()
    expect(page.get_by_role("dialog")).to_contain_text("can give the answer away")


def test_tiles_differ_in_more_than_colour(phone):
    phone.open(f"{ORIGINAL}&row=noted:ygbgb")
    mark = "tile => ['content', 'borderRadius'].map(key => getComputedStyle(tile, '::after')[key])"
    assert len({tuple(phone.tile(1, place).evaluate(mark)) for place in (1, 2, 3)}) == 3


def test_keyboard_alone_types_colours_edits_and_undoes(desk):
    page = desk.open(ORIGINAL)
    page.keyboard.type("leasx")
    page.keyboard.press("Backspace")
    page.keyboard.type("T1\n")
    desk.expect_left(106)
    desk.settle().locator(".pick").first.focus()
    best = page.locator(".pick .word").first.inner_text().lower()
    page.keyboard.press("Enter")
    assert desk.board() == ["least=y....", f"{best}=....."]
    page.keyboard.press("Control+z")

    desk.button("Edit row 1").focus()
    page.keyboard.press("Enter")
    for _ in range(5):
        page.keyboard.press("Backspace")
    page.keyboard.type("audio\n")
    desk.expect_left(435)
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    assert desk.board() == ["audio=g...."]
    page.keyboard.press("Control+z")
    page.keyboard.press("Control+z")
    desk.expect_left(106)


def test_reload_and_back_keep_the_game(phone):
    page = phone.open(f"{ORIGINAL}&hard=true")
    for word in "slate", "round":
        phone.play(word, "irony")
    phone.button("Edit row 1").tap()
    phone.button("Delete row 1").tap()
    phone.expect_left(left_after("round=yy.g."))
    page.reload()
    expect(phone.settle().locator(".game")).to_have_text("Original Wordle · hard")
    assert phone.board() == ["round=yy.g."]
    phone.button("New").tap()
    phone.expect_left(2315)
    page.go_back()
    page.go_back()
    phone.expect_left(4)
    assert phone.board() == ["slate=.....", "round=yy.g."]
    page.get_by_role("link", name="Explore").tap()
    page.get_by_role("link", name="Play", exact=True).tap()
    phone.expect_left(4)


def test_pasted_share_text_gives_colours_and_hard_mode(desk):
    page = desk.open(f"{ORIGINAL}&row=slate:bbbbg")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("text => navigator.clipboard.writeText(text)", SHARE)
    page.keyboard.press("Control+v")
    expect(page.get_by_label("Word 1")).to_have_value("SLATE")
    page.get_by_label("Word 2").fill("Round ")
    page.get_by_label("Word 3").fill("irony")
    desk.button("Use these rows").click()
    expect(page.get_by_role("heading", name="Solved in 3")).to_be_visible()
    assert desk.board() == ["slate=.....", "round=yy.g.", "irony=ggggg"]
    assert "hard=true" in page.url


def test_rows_that_clash_are_marked_and_one_tap_mends_them(phone):
    page = phone.open(f"{ORIGINAL}&row=crane:gbbbb&row=jumpy:bbbbb&row=cloth:bbbbb")
    expect(page.get_by_role("alert")).to_contain_text("Row 1 and row 3 contradict each other")
    assert page.locator(".row").evaluate_all("rows => rows.map(r => r.matches('.clash'))")[:3] == [
        True,
        False,
        True,
    ]
    page.locator(".correction").first.tap()
    phone.expect_left(left_after(*phone.board()))
    expect(page.locator(".clash, [role=alert]")).to_have_count(0)


def test_spoiler_levels_show_no_more_than_was_asked(phone):
    page = phone.open(f"{ORIGINAL}&row=slate:bbbbb&row=round:yybgb")
    expect(page.locator(".chip").first).to_contain_text("25%")
    best = page.locator(".pick .word").first.inner_text()
    page.get_by_label("Count").tap()
    phone.requests.clear()
    page.reload()
    phone.expect_left(4)
    page.get_by_label("Hints").tap()
    expect(page.get_by_role("heading", name="Try a guess with")).to_be_visible()
    assert not re.search(f"IRONY|{best}", page.locator("main").inner_text())
    assert not [url for url in phone.requests if re.search("suggest|candidates|level=3", url)]
    phone.finger.tap(phone.button("Show the best guess"), gap_ms=450)
    phone.button(f"Play {best}").tap()
    assert phone.board()[2].startswith(best.lower())


def test_a_trap_is_named_and_past_answers_count(phone):
    page = phone.open(f"{ORIGINAL}&row=crane:bbbbb&row=dumpy:bbbbb&row=wight:bgggg")
    expect(page.locator(".notice")).to_contain_text("A trap. _IGHT")
    phone.button("See all").tap()
    expect(page.locator("dialog .chip").nth(3)).to_have_text(re.compile(r"^LIGHT \d\.\d% past"))


def test_a_seven_letter_game(phone):
    page = phone.open(f"{ORIGINAL}&row=crane:bbbbb")
    phone.button("Settings").tap()
    page.get_by_role("combobox", name="Letters").select_option("7")
    phone.button("Done").tap()
    expect(page.locator(".game")).to_have_text("English · 7 letters")
    phone.tap_word("painter")
    phone.tap_colours(1, tw.score("painter", "picture"))
    phone.key("Enter").tap()
    phone.tap_word("picture")
    phone.button("That was the answer").tap()
    expect(page.get_by_role("heading", name="Solved in 2")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_list_given_at_start_up_brings_its_own_letters(phone):
    page = phone.open("/?words=turkish")
    for letter in "KIRİK":
        phone.key(letter).tap()
    phone.tap_colours(1, "ggg.g")
    phone.key("Enter").tap()
    expect(page.locator(".chip")).to_have_text(["KIRIK"])


def test_a_slow_reply_never_overwrites_a_newer_one(phone):
    page, held = phone.open(f"{ORIGINAL}&row=audio:bbbbb"), []
    # Without this the browser would drop the stale request, and the page's own guard go untested.
    page.evaluate("() => { const real = fetch; window.fetch = url => real(url) }")
    page.route("**/position?*audio:ybbbb", lambda route: held.append(route))
    with page.expect_request("**/position?*audio:ybbbb"):
        phone.tile(1, 1).tap()
    assert phone.board() == ["audio=y...."]
    expect(page.locator(".tally b")).to_have_css("font-weight", "400")
    phone.tile(1, 1).tap()
    phone.expect_left(newer := left_after("audio=g...."))
    with page.expect_request_finished(lambda request: "audio:ybbbb" in request.url):
        held[0].continue_()
    page.wait_for_timeout(100)
    assert phone.settle().locator(".tally b").inner_text() == str(newer)


def test_without_the_server_the_page_says_so_and_keeps_the_rows(phone):
    page = phone.open(f"{ORIGINAL}&row=slate:bbbbb")
    page.route("**/api/**", lambda route: route.abort())
    phone.tap_word("round")
    phone.tap_colours(2, "yy.g.")
    phone.key("Enter").tap()
    expect(page.get_by_role("alert")).to_contain_text("The server cannot be reached")
    expect(page.locator(".pick, .chip")).to_have_count(0)
    assert phone.board() == ["slate=.....", "round=yy.g."]
    assert "ERR_FAILED" in phone.faults.pop()
    page.unroute("**/api/**")
    phone.button("Try again").tap()
    phone.expect_left(4)


@pytest.mark.parametrize(
    ("query", "shown"),
    [("v=2&row=crane:bbbbb", "a newer tilewise"), ("v=1&words=<img src=x>", "<img src=x>")],
)
def test_a_link_that_cannot_be_opened_says_why_as_text(phone, query, shown):
    page = phone.open(f"/?{query}")
    expect(page.get_by_role("alert")).to_contain_text(shown)
    expect(page.locator("main img")).to_have_count(0)
    phone.expect_refusals()
