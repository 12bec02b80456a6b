"""A game in each of the other languages, by touch alone."""

import pytest
from playwright.sync_api import expect

import tilewise as tw
from tilewise.tiles.folding import letters_of


@pytest.mark.parametrize(
    ("language", "first", "answer", "top_keys"),
    [
        ("spanish", "señor", "árbol", "QWERTYUIOP"),
        ("french", "leçon", "étage", "AZERTYUIOP"),
        ("german", "grüße", "löwen", "QWERTZUIOPÜ"),
        ("portuguese", "lição", "saúde", "QWERTYUIOP"),
        ("italian", "virtù", "città", "QWERTYUIOP"),
        ("dutch", "ijzer", "ruïne", "QWERTYUIOP"),
    ],
)
def test_following_the_advice_wins(phone, language, first, answer, top_keys):
    game = tw.Game(language)
    page = phone.open("/")
    phone.choose(**{"Word list": language})
    expect(page.locator(".keyboard > div").first).to_have_text(top_keys)
    expect(page.locator(".keyboard")).to_be_in_viewport(ratio=1)

    for letter in letters_of(game.word(first)):
        phone.key(game.capitals(letter)).tap()
    now = game.start.play(first, answer)
    while not now.won:
        phone.tap_colours(len(now.rows), now.rows[-1].tiles)
        phone.press("Enter")
        advised = tw.suggest(now).best
        pick = page.locator(".pick").first
        expect(pick).to_contain_text(game.capitals(advised))
        pick.tap()
        now = now.play(advised, answer)
    phone.press("That was the answer")
    expect(page.get_by_role("heading", name=f"Solved in {len(now.rows)}")).to_be_in_viewport()
