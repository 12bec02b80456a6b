import datetime
import re
from urllib.parse import parse_qs, urlsplit

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import tilewise as tw
from tilewise.logbook import parse_games

from .test_my_games import with_stored

# Few different positions, so that the reviews are quick.
LINES = ["trace sound irony", "trace mound pound hound found", "trace shale shake shape"]
GAMES = "".join(
    f"{datetime.date(2025, 3, 1 + day)} {LINES[day % len(LINES)]}\n" for day in range(21)
)
PATIENCE_MS = 240_000


def from_an_import_to_a_card(phone):
    """By touch alone, from any screen. The static site's tests do this offline."""
    page, report = phone.page, tw.coach(parse_games(GAMES))
    habit = next(it for it in report.habits if it.named and it.drilled)
    page.get_by_role("link", name="My games").first.tap()
    with page.expect_file_chooser() as chooser:
        phone.button("Import").tap()
    chooser.value.set_files({"name": "a.txt", "mimeType": "text/plain", "buffer": GAMES.encode()})
    phone.button("Add 21 games").tap(timeout=PATIENCE_MS)
    titles = [it.title for it in report.habits if it.named]
    expect(page.locator(".habit h3")).to_have_text(titles, timeout=PATIENCE_MS)
    item = page.locator(".habit", has_text=habit.title)
    expect(item).to_contain_text(habit.rule)
    item.locator("summary").tap()
    expect(item.get_by_text(habit.example.explanation)).to_be_visible()

    phone.finger.rest()
    item.get_by_role("link", name="Drill it").tap()
    expect(page.locator("h1")).to_have_text(habit.title, timeout=PATIENCE_MS)
    [seed] = parse_qs(urlsplit(page.url).query)["seed"]
    own, fresh = report.drills(habit.kind, count=2, seed=int(seed))
    for drill, guess in (own, own.played), (fresh, fresh.best):
        expect(page.locator(".drill header")).to_contain_text(
            "your game" if drill.played else "a new position", timeout=PATIENCE_MS
        )
        phone.expect_board(*map(str, drill.position.rows))
        phone.tap_word(guess)
        phone.finger.tap(phone.key("Enter"))
        attempt = drill.attempt(guess)
        expect(page.locator(".verdict")).to_contain_text(f"{attempt.label}{attempt.explanation}")
        expect(phone.button("Next")).to_be_in_viewport()
        phone.finger.rest()
        phone.button("Next").tap()
    expect(page.locator(".drill header")).to_contain_text("3 of 8", timeout=PATIENCE_MS)
    phone.finger.rest()
    phone.button("Finish").tap()
    expect(page.locator("main")).to_contain_text("a good guess in 1 of 2 positions")

    phone.finger.rest()
    page.get_by_role("link", name="Make my card").tap()
    words = [rule.word.upper() for rule in tw.plan(tw.Game(), opener="trace").rules]
    expect(page.locator(".plan .word")).to_have_text(words, timeout=PATIENCE_MS)


def test_by_touch_from_an_import_to_a_habit_its_drill_and_a_card(phone):
    phone.open("/")
    phone.play("crane", "bayou")
    from_an_import_to_a_card(phone)
    phone.go("Play")
    phone.expect_board("crane=..y..")


def test_only_new_games_are_reviewed_after_a_restart_and_removal_takes_the_marks(phone):
    page = with_stored(phone, GAMES)
    expect(page.locator(".coaching")).to_contain_text("Over 21 games")
    page.evaluate("localStorage['tilewise.games.v1'] += '2025-04-01 trace sound moody\\n'")
    # A page starts with a batch of one.
    with page.expect_response("**/marks?*reviews=1") as first:
        page.reload()
    assert (first.value.json()["done"], first.value.json()["due"]) == (22, 0)
    expect(page.locator(".coaching")).to_contain_text("Over 22 games")

    phone.press("Remove all my games…")
    phone.press("Remove them all")
    expect(page.locator(".coaching")).to_be_hidden()
    page.wait_for_function("() => localStorage['tilewise.marks.v1'] === '\"\"'")


def test_a_few_games_name_no_habit_but_can_be_tried_again(phone):
    page = with_stored(phone, "2025-03-02 stare shave shade shake shape [hard]\n")
    expect(page.locator(".coaching")).to_contain_text("Too few games")
    assert not page.locator(".habit").count()
    phone.go("Retry costly turns")
    phone.tap_word("fuzzy")
    phone.finger.tap(phone.key("Enter"))
    expect(page.locator(".toast")).to_contain_text("hard mode")
    phone.press("Show me")
    expect(page.locator(".verdict .badge")).to_have_text("Best")
    assert not re.search("--|=", page.locator("main").inner_text())


def test_a_drill_without_games_leads_back(phone):
    expect(phone.open("/?v=1&screen=drill").locator("h1")).to_have_text("Nothing to drill yet")
    phone.go("To my games")


def test_the_coach_and_a_drill_fit_a_phone_and_pass_axe(phone):
    page = with_stored(phone, GAMES)
    page.emulate_media(reduced_motion="reduce")

    def check():
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        found = Axe().run(page, options={"preload": False}).response["violations"]
        assert [(it["id"], [node["html"] for node in it["nodes"]]) for it in found] == []

    page.locator(".habit summary").first.tap()
    check()
    phone.finger.rest()
    page.get_by_role("link", name="Drill it").first.tap()
    phone.press("Show me")
    check()
