"""Advice, hints and reviews on a phone: in the words of the library, and legible."""

from playwright.sync_api import expect

import tilewise as tw

NYT = tw.Game("nyt")
PAST = ["light"]  # the server's own history
OVERLAPS = """parts => parts.flatMap((part, at) => parts.slice(at + 1).filter(other => {
    const [a, b] = [part, other].map(it => {
        const range = new Range();
        range.selectNodeContents(it);
        return range.getBoundingClientRect();
    });
    return a.left < b.right && b.left < a.right && a.top < b.bottom - 2 && b.top < a.bottom - 2;
}).map(other => [part.textContent, other.textContent]))"""


def played(game, words, answers):
    position = game.start
    for word in words.split():
        position = position.play(word, answers)
    return position


def address(position, **more):
    rows = [("row", f"{row.word}:{row.tiles.replace('.', 'b')}") for row in position.rows]
    return "/?v=1&" + "&".join(f"{key}={value}" for key, value in [*rows, *more.items()])


def expect_review(page, review):
    expect(page.locator(".turn .badge")).to_have_text([turn.label for turn in review.turns])
    expect(page.locator(".turn > p")).to_contain_text([turn.explanation for turn in review.turns])
    for sentence in (*review.conclusion, review.key):
        expect(page.get_by_label("Summary")).to_contain_text(sentence)
    assert page.get_by_label("Summary").locator("p, button").evaluate_all(OVERLAPS) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_review_is_shown_and_shared_in_the_words_of_the_library(phone):
    position = played(NYT, "slate smile prune spine snipe", "snipe")
    review, page = tw.review(position, history=PAST), phone.open(address(position, screen="review"))
    expect_review(page, review)
    expect(page.locator(".turn").nth(3)).to_contain_text("PRUNE showed that N is not fourth")

    third, card = review.turns[2], page.locator(".turn").nth(2)
    expect(card.locator(".split").first).to_be_hidden()
    card.get_by_text("How the words split").tap()
    phone.finger.rest()
    boxes = card.locator(".split").first.locator("li")
    expect(boxes).to_have_text([" ".join(words).upper() for words in third.split.examples])

    page.evaluate("""() => {
        navigator.canShare = () => true;
        navigator.share = async ({ text }) => { window.shared = text };
    }""")
    phone.press("Share without spoilers")
    assert page.evaluate("window.shared") == review.summary


def test_a_lost_game_names_the_turn_that_lost_it_and_takes_its_answer(phone):
    position = played(tw.Game(mode="hard"), "slant shave shade shake shame share", "shape")
    page = phone.open(address(position, screen="review", hard="true"))
    page.get_by_label("What was the answer?").fill("crane")
    expect(phone.press("Use it").locator(".review")).to_contain_text("The answer cannot be CRANE")
    page.get_by_label("What was the answer?").fill("shape")
    expect_review(phone.press("Use it"), tw.review(position, answer="shape", history=PAST))
    expect(page.get_by_label("Summary")).to_contain_text("X/6")
    expect(page.get_by_label("Summary")).to_contain_text("Guess 2, SHAVE, walked into the trap")
    phone.faults.clear()  # Chromium logs the refused answer


def test_a_game_on_two_boards_leads_to_its_review(phone):
    position = played(tw.Game(boards=2), "slate crony pilot abbey", "pilot abbey")
    phone.open(address(position, boards=2, max_guesses=7))
    page = phone.go("Review my game")
    expect_review(page, tw.review(position, history=PAST))
    expect(page.locator(".turn").first.locator(".each-board .tiles")).to_have_count(2)


def test_the_count_is_of_likely_words_and_the_advice_says_why(phone):
    position = NYT.after("crane=..y..")
    advice, page = tw.suggest(position, history=PAST), phone.open(address(position))
    expect(page.locator(".tally h2")).to_have_text("188 likely words and 1,296 rare")
    best, *others = advice.suggestions
    expect(page.locator(".pick .why")).to_have_text([best.reason, *(it.why for it in others)])
    expect(page.locator(".pick .cost b").first).to_have_text(f"{best.expected_guesses:.2f}")

    page.get_by_role("radio", name="Hints").check()
    expect(page.locator(".nudge h2")).to_have_text(tw.hint(position, level=2, history=PAST).nudge)
    assert advice.best.upper() not in page.locator("main").inner_text()
    expect(phone.press("Show the best guess").locator(".hint .word")).to_have_text(
        advice.best.upper()
    )


def test_the_last_guess_shows_chances_of_winning_and_only_words_that_have_one(phone):
    position = played(NYT, "slate dumpy match batch catch", "watch")
    page = phone.open(address(position))
    offered = page.locator(".pick .word").all_inner_texts()
    assert {"WATCH", "HATCH"} <= set(offered)
    assert set(map(str.lower, offered)) <= {*position.answers, *position.others}
    expect(page.locator(".pick .cost")).to_contain_text(["% to win"] * len(offered))


def test_a_word_that_is_left_by_a_slip_is_offered_without_confidence(phone):
    page = phone.open(address(NYT.after("crane=.yg..", "split=..y..", "board=..ggg")))
    expect(page.locator(".pick .badge")).to_have_text("If the colours are right")
    assert "100%" not in page.locator("main").inner_text()
    assert page.locator(".pick :is(.word, .badge, .why)").evaluate_all(OVERLAPS) == []
    page.locator(".pick").tap()
    assert phone.board()[3].startswith("lyard")
