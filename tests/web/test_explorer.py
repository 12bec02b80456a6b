import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import tilewise as tw

SET_THEME = "(root, [theme, contrast]) => Object.assign(root.dataset, {theme, contrast})"
WON = "words=original&row=slate:bbbbb&row=round:yybgb&row=irony:ggggg"


def test_sliders_move_the_table_and_the_histogram(desk):
    page = desk.open("/?v=1&screen=explore/words&words=nyt-2022&answers_only=true")
    leader = page.locator("tbody tr:not(.marked)").first
    expect(leader).to_have_text("1SLATEcan win2.924")
    page.get_by_label("In place points").fill("1")
    page.get_by_label("Elsewhere points").fill("4")
    game = tw.Game("nyt-2022")
    ranking = tw.rank(game, by="points", green=1, yellow=4, answers_only=True, tries=["fuzzy"])
    expect(leader).to_contain_text(f"{ranking.best.score:.3f}")
    expect(page.locator(".plot")).to_contain_text(ranking.best.word.upper())

    page.get_by_label("Look up a word").fill("Fuzzy")
    page.keyboard.press("Enter")
    expect(page.locator(".marked")).to_contain_text(f"{ranking.tried[0].place:,}FUZZY")
    page.wait_for_url("**/*try=Fuzzy*")
    page.reload()
    expect(page.get_by_label("Elsewhere points")).to_have_value("4")
    expect(page.locator(".plot")).to_contain_text("FUZZY")


def test_letter_charts_draw_and_have_tooltips(desk):
    page = desk.open("/?v=1&screen=explore/letters&words=nyt-2022&compare=guesses")
    expect(page.locator(".plot svg")).to_have_count(4)
    page.locator(".mark-rect path").first.hover()
    expect(page.locator("#vg-tooltip-element")).to_contain_text("10.7%")
    page.get_by_text("The same as a table").click()
    expect(page.locator("main tbody tr").first).to_contain_text("E1,230")
    expect(page.locator("caption").last).to_contain_text("Every allowed guess")


def test_an_opening_set_is_completed(desk):
    page = desk.open("/?v=1&screen=explore/sets&words=original&word=crane&count=2")
    added = tw.openers(tw.Game("original"), ["crane"], count=2).words[1]
    expect(page.locator(".set .tiles")).to_have_text(["CRANE", added.upper()])
    expect(page.locator(".set .badge")).to_have_text(["yours", "added"])
    expect(page.locator(".plot svg")).to_have_count(2)


def test_strategies_are_compared(desk):
    page = desk.open("/?v=1&screen=explore/strategies&words=original&strategy=position-product")
    page.get_by_label("Perfect play").check()
    rows = page.locator("tbody tr")
    expect(rows).to_contain_text([f"SALET{7920 / 2315:.3f}", f"SAINT{8835 / 2315:.3f}820"])


def test_the_best_tree_can_be_walked_and_back_climbs_it(phone):
    page = phone.open("/?v=1&screen=explore/tree&words=original")
    expect(page.locator(".figures")).to_contain_text("3.421")
    for letter in "SALET":
        phone.button(f"{letter}, any colour").tap()
    expect(page.locator(".branch")).to_have_count(1)
    page.locator(".branch").tap()
    expect(page.locator(".figures")).to_contain_text("221 answers left")
    page.go_back()
    expect(page.get_by_role("heading", name="Start with SALET")).to_be_visible()


def test_best_play_is_walked_to_a_win_and_its_counts_add_up(phone):
    page = phone.open("/?v=1&screen=explore/tree&words=original&step=salet:bgggg")
    counts = page.locator(".branch small").all_inner_texts()
    left = page.locator(".figures b").first.inner_text()
    assert sum(int(text.split()[0]) for text in counts) == int(left)
    phone.finger.tap(page.locator(".branch", has_text="Won in 2"))
    expect(page.get_by_role("heading", name="Won in 2")).to_be_visible()
    page.reload()
    expect(page.locator(".step")).to_have_text(["SALET", "VALET"])


def test_a_mistyped_look_up_keeps_the_ranking_and_the_game(phone):
    page = phone.open("/?v=1&screen=explore/words&words=english")
    leader = page.locator("tbody tr").first.inner_text()
    page.get_by_label("Look up a word").fill("planet")
    phone.finger.tap(phone.button("Find"))
    expect(page.locator(".slip")).to_contain_text("PLANET has 6 letters")
    assert phone.settle().locator("tbody tr").first.inner_text() == leader
    expect(page.locator(".plot svg")).to_be_visible()
    phone.faults[:] = [fault for fault in phone.faults if "422" not in fault]


def test_a_bad_word_in_a_look_up_costs_only_itself(phone):
    page = phone.open("/?v=1&screen=explore/words&words=original&try=adieu&try=cat&try=fuzzy")
    expect(page.locator(".marked .word")).to_have_text(["ADIEU", "FUZZY"])
    expect(page.locator(".slip")).to_contain_text("CAT has 3 letters")
    phone.faults[:] = [fault for fault in phone.faults if "422" not in fault]


def test_the_best_starter_is_on_a_phones_first_screen_and_no_colour_is_named(phone):
    page = phone.open("/?v=1&screen=explore/words&words=original")
    best = tw.rank(tw.Game("original"), by="points").best.word.upper()
    expect(page.get_by_role("img", name=best, exact=True)).to_be_in_viewport(ratio=1)
    assert not re.search("(?i)green|yellow", page.locator(".controls").inner_text())


def test_best_play_keeps_its_place_across_topics(phone):
    page = phone.open("/?v=1&screen=explore/tree&words=original&step=salet:bbbbb")
    for topic in ("Letters", "Best play"):
        page.get_by_role("link", name=topic).tap()
        expect(page.locator(".topics [aria-current]")).to_have_text(topic)
    expect(phone.settle().locator(".step")).to_have_text(["SALET"])


def test_one_strategys_refusal_leaves_the_other_results(phone):
    strategies = "strategy=optimal&strategy=position-product"
    page = phone.open(f"/?v=1&screen=explore/strategies&words=original&opener=crane&{strategies}")
    expect(page.get_by_role("alert")).to_contain_text("Perfect play after your own opener")
    expect(page.locator("tbody tr")).to_contain_text(["Commonest letters in each place"])
    phone.faults[:] = [fault for fault in phone.faults if "422" not in fault]


def test_the_card_is_the_librarys_plan_and_fits_a_phone_and_prints_alone(phone):
    page = phone.open("/?v=1&screen=explore/plan&words=original&opener=slate")
    plan = tw.plan(tw.Game("original"), opener="slate")
    expect(page.locator(".plan .word")).to_have_text([rule.word.upper() for rule in plan.rules])
    expect(page.locator(".plan small")).to_contain_text([rule.when for rule in plan.rules])
    expect(page.locator(".plan")).to_contain_text(f"Saves {plan.mean_without - plan.mean:.2f}")
    expect(page.locator(".plan")).to_be_in_viewport(ratio=1)

    page.get_by_label("Your own opener").fill("Adieu")
    phone.finger.tap(phone.button("Use"))
    expect(page.locator(".plan h2")).to_contain_text("ADIEU")
    page.wait_for_url("**/*opener=Adieu*")
    page.emulate_media(media="print")
    assert page.locator("body").inner_text().split() == page.locator(".plan").inner_text().split()


def test_product_scores_fit_their_cells_and_the_chart_has_a_name(phone):
    page = phone.open("/?v=1&screen=explore/words&words=original&by=letter-product")
    assert page.locator(".table").evaluate("it => it.scrollWidth <= it.clientWidth")
    expect(page.get_by_label("How all 12,972 words score")).to_be_visible()


def test_quick_ticks_ask_once_and_the_reply_warns_in_plain_words(phone):
    page = phone.open("/?v=1&screen=explore/strategies&words=turkish&hard=true&strategy=random")
    page.get_by_label("Always start with").fill("kitap şeker")
    phone.requests.clear()
    page.locator("fieldset").evaluate("""it => {
        [...it.querySelectorAll('input')].slice(-2).forEach(box => box.click());
        document.querySelector('form.inline').requestSubmit() }""")
    expect(page.locator("main")).to_contain_text("hard mode forbade an opener")
    assert len([url for url in phone.requests if "/simulate" in url]) == 1
    assert "position-product" not in phone.settle().locator("main").inner_text()


@pytest.mark.parametrize(
    ("path", "then"),
    [
        ("/?words=original&row=crane:bbbbb&row=firma:bgbbb&row=wight:bgggg", None),
        ("/?words=original&row=crane:gbbbb&row=cloth:bbbbb", None),
        (f"/?{WON}", "Settings"),
        (f"/?v=1&screen=review&{WON}", None),
        ("/?v=1&screen=explore/words&words=original&try=adieu", None),
        ("/?v=1&screen=explore/plan&words=original&opener=slate", None),
        ("/?v=1&screen=explore/letters&words=turkish", None),
        ("/?v=1&screen=explore/sets&words=turkish", None),
        ("/?v=1&screen=explore/strategies&words=turkish", None),
        ("/?v=1&screen=explore/tree&words=original&step=salet:bbbbb&step=courd:bbbbb", None),
    ],
)
def test_every_screen_fits_a_phone_and_passes_axe_in_every_theme(phone, path, then):
    page = phone.open(path)
    if then:
        phone.button(then).tap()
        phone.settle()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.emulate_media(reduced_motion="reduce")
    # Axe would fetch the imported styles again, from the wrong folder.
    found = Axe().run(page, options={"preload": False}).response["violations"]
    for theme in ("dark normal", "light high", "dark high"):
        page.locator("html").evaluate(SET_THEME, theme.split())
        found += page.evaluate("axe.run({runOnly: 'color-contrast', preload: false})")["violations"]
    assert [(it["id"], [node["html"] for node in it["nodes"]]) for it in found] == []
