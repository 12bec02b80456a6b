"""Drawn screenshots, in fonts that the letter model was not fitted to."""

import random
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageDraw

import tilewise as tw
from tilewise.screenshot import read_pixels

from painter import SCREENS, THEMES, Scene, paint, played, poster, random_scene

WON = Scene(played("crane", "moist", "quilt", "built"))
OPEN = Scene(played("whack", "fjord", "glyph", answer="vixen") + played("zebus", answer="vixen"))


def read(picture, game=None):
    image = paint(picture) if isinstance(picture, Scene) else picture
    return read_pixels(np.asarray(image), game)


def assert_read(scene, game=None):
    assert read(scene, game) == (scene.rows, ())


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("night", [0, 1])
def test_every_theme_by_day_and_night(theme, night):
    assert_read(replace(WON, theme=theme, night=night, crop="board"))


@pytest.mark.parametrize("screen", SCREENS)
def test_one_row_on_a_whole_screen_is_not_mistaken_for_the_keyboard(screen):
    assert_read(Scene(WON.rows[:1], screen=screen, theme="light", font="karla"))


@pytest.mark.parametrize(
    "trouble",
    [
        {"typed": "vi"},
        {"typed": "vixen"},
        {"typed": "vixen", "screen": "tablet", "rows": OPEN.rows + OPEN.rows[:1]},
        {"typed": "vixen", "theme": "light", "tile_pixels": 24, "blur": 0.7},
        {"crop": "rows", "margin": -0.15},
        {"crop": "rows", "margin": 0, "rows": OPEN.rows[:1]},
        {"crop": "rows", "margin": -0.15, "rows": OPEN.rows[:2]},
        {"screen": "tablet", "rows": OPEN.rows[:1]},
        {"jpeg": 12},
        {"tile_pixels": 20, "jpeg": 60},
        {"blur": 3},
        {"dimming": 0.6},
        {"saturation": 0.5, "theme": "light"},
        {"weight": 400},
        {
            "theme": "light contrast",
            "screen": "desktop",
            "message": "Impressive",
            "message_drop": -0.45,
        },
    ],
    ids=str,
)
def test_a_trouble(trouble):
    assert_read(replace(OPEN, **trouble))


@pytest.mark.parametrize("length", [3, 4, 6, 8, 11])
def test_the_length_chooses_the_list(length):
    assert_read(
        Scene(played(*random.Random(length).sample(tw.Game(length=length).start.answers, 3)))
    )


def test_a_sample_of_mixed_troubles_is_never_wrong_in_silence():
    game, exact = tw.Game(), 0
    for seed in range(12):
        scene = random_scene(random.Random(seed), game.lexicon, ["archivo", "karla"])
        rows, doubts = read(scene, game)
        assert rows == scene.rows or doubts
        exact += rows == scene.rows
    assert exact >= 11


@pytest.mark.parametrize(("theme", "screen"), [("dark", "small phone"), ("light", "desktop")])
def test_an_empty_board_has_no_rows(theme, screen):
    assert_read(Scene((), typed="cra", theme=theme, screen=screen))


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_the_list_settles_a_letter_under_a_message(theme):
    rows = played("pizza", "built")
    assert_read(Scene(rows, theme=theme, message="Great", message_drop=0))


def test_the_rules_settle_a_letter_that_the_list_cannot():
    # SPAKE, SPIKE and SPOKE look alike, but the middle tile is green.
    assert_read(Scene(played("spike", "doing"), screen="desktop", message="Great", message_drop=0))


def test_a_letter_that_nothing_settles_is_a_doubt():
    scene = Scene(
        played("solar", answer="quick"), screen="desktop", message="Great", message_drop=0
    )
    (row,), (doubt,) = read(scene)
    assert (doubt.kind, doubt.row, doubt.columns) == ("unclear", 0, (2,))
    assert {"solar", "sonar"} <= {each.word for each in (row, *doubt.others)}
    assert "SOLAR" in str(doubt)


def test_a_word_outside_the_list_is_kept_and_marked():
    scene = Scene(played("crane", "moisk", "built"))
    rows, (doubt,) = read(scene)
    assert rows == scene.rows
    assert str(doubt) == "Row 2 of the picture, MOISK, is not in the word list. Check it."


def test_rows_that_fit_no_answer_are_kept_and_marked():
    scene = Scene((tw.Row("crane", "g...."), tw.Row("built", "ggggg")))
    rows, doubts = read(scene)
    assert rows == scene.rows
    assert [(doubt.kind, doubt.row) for doubt in doubts] == [("clash", 0)]


def test_a_row_cut_off_by_the_crop_is_reported():
    image = paint(replace(WON, crop="rows", margin=0))
    rows, doubts = read(image.crop((0, image.height * 0.18, image.width, image.height)))
    assert rows == WON.rows[1:]
    assert [doubt.kind for doubt in doubts] == ["left-out"]


@pytest.mark.parametrize(
    ("theme", "colour"),
    [("dark", "#0b84ff"), ("dark", "#121213"), ("light contrast", "#25d366"), ("light", "#333")],
)
@pytest.mark.parametrize("banner", [(0,), (0, 1), (1,), (2,), (3,)], ids=str)
def test_a_covered_row_is_named_and_the_rows_beyond_it_are_read(banner, theme, colour):
    rows, doubts = read(
        replace(WON, theme=theme, banner=banner, banner_colour=colour, tile_pixels=36)
    )
    assert rows == tuple(row for line, row in enumerate(WON.rows) if line not in banner)
    assert [str(doubt) for doubt in doubts] == [
        f"Row {line + 1} of the picture is covered, cut off or still turning, and was left out."
        for line in banner
    ]


@pytest.mark.parametrize("count", [1, 6])
def test_a_covered_first_row_is_named_on_a_bare_or_a_full_board(count):
    game = played("crane", "moist", "quilt", "guilt", "spilt", "built")[:count]
    rows, (doubt,) = read(Scene(game, banner=(0,), tile_pixels=36))
    assert (rows, doubt.kind, doubt.line) == (game[1:], "left-out", 0)


def test_a_board_with_too_few_rows_has_lost_its_first():
    image = paint(replace(WON, crop="board", margin=0.5))
    rows, (doubt,) = read(image.crop((0, image.height * 0.21, image.width, image.height)))
    assert (rows, doubt.kind, doubt.line) == (WON.rows[1:], "left-out", 0)


def test_a_banner_under_the_winning_row_hides_nothing():
    assert_read(replace(WON, banner=(4,), tile_pixels=36))


def test_a_doubt_counts_the_rows_as_the_board_does():
    scene = Scene(played("crane", "moisk", "built"), banner=(0,), tile_pixels=36)
    unlisted, _ = read(scene).doubts
    assert (unlisted.row, str(unlisted)[:27]) == (0, "Row 2 of the picture, MOISK")


@pytest.mark.parametrize("theme", ["hollow", "all outlines", "light outlines"])
@pytest.mark.parametrize("words", ["crane moist pilot", "crane dumpy moist"])
def test_grey_tiles_that_are_outlines(theme, words):
    assert_read(Scene(played(*words.split(), answer="pilot"), theme=theme, tile_pixels=44))


def test_outlines_that_may_be_grey_or_only_typed_are_a_doubt():
    scene = Scene(played("moist", "crane", answer="pilot"), theme="all outlines", tile_pixels=44)
    rows, (doubt,) = read(scene)
    assert (rows, doubt.kind, doubt.line) == (scene.rows[:1], "left-out", 1)
    assert_read(replace(scene, theme="hollow"))


@pytest.mark.parametrize("lifts", [(0, 0.1, -0.08, 0.25, 0), (0, 0.45, 0.55, 0.45, 0.55)])
def test_a_jumping_row_is_right_or_marked(lifts):
    rows, doubts = read(replace(WON, lifts=lifts))
    assert rows[:2] == WON.rows[:2]
    assert rows == WON.rows or doubts


def test_a_picture_without_colour_is_not_read_as_all_grey():
    assert read(replace(WON, saturation=0)).doubts


def test_a_second_board_is_reported():
    both = np.hstack([paint(replace(scene, crop="board", margin=0.6)) for scene in (WON, OPEN)])
    assert [doubt.kind for doubt in read(both).doubts] == ["boards"]


def test_sums():
    rows = played("48-32=16", "9*7+2=65", "10/5+7=9")
    assert_read(Scene(rows, theme="sums"), tw.Game("nerdle"))
    with pytest.raises(tw.InputError, match="signs that English does not use"):
        read(Scene(rows, theme="sums"))


def test_accents_come_from_the_list_and_are_a_doubt_where_they_matter():
    game = tw.Game(["señor", "größe", "bären", "baren", "blume"])
    rows, doubts = read(Scene(played("señor", "bären", "blume")), game)
    assert rows[0].word == "señor"
    assert [(doubt.row, doubt.columns) for doubt in doubts] == [(1, (1,))]


def test_a_list_that_ignores_accents_keeps_its_spelling():
    game = tw.Game(["saúde", "tênis", "termo"], ignore_accents=True)
    assert_read(Scene(played(game.word("saude"), "termo")), game)


def test_a_list_in_another_alphabet_is_refused():
    with pytest.raises(tw.InputError, match="letters A to Z"):
        read(WON, tw.Game(["слово", "буква"]))


def test_another_length_than_the_lists_is_refused():
    with pytest.raises(tw.InputError, match=r"have 4 tiles, but .* have 5 letters"):
        read(Scene(played("word", "game")), tw.Game())


def test_squares_without_letters_are_refused():
    with pytest.raises(tw.InputError, match="like a shared result"):
        read(Scene(tuple(tw.Row("     ", row.tiles) for row in WON.rows), crop="rows", margin=0.05))


def keyboard():
    image = paint(replace(WON, screen="desktop"))
    return image.crop((0, 600, image.width, image.height))


def text():
    image = Image.new("RGB", (500, 300), "white")
    ImageDraw.Draw(image).text((9, 9), "GOOD MOOD, ODD WOOD\n" * 6, "black", font_size=40)
    return image


@pytest.mark.parametrize(
    "picture",
    [
        keyboard,
        text,
        lambda: np.zeros((1, 1, 3), np.uint8),
        lambda: np.full((300, 200, 4), 255, np.uint8),
        lambda: np.random.default_rng(0).integers(256, size=(200, 300, 3), dtype=np.uint8),
    ],
)
def test_a_picture_with_no_board_is_refused(picture):
    with pytest.raises(tw.InputError, match="No board"):
        read(picture())


@pytest.mark.parametrize("seed", range(8))
def test_a_poster_is_refused(seed):
    with pytest.raises(tw.InputError, match="No board"):
        read(poster(seed))


@pytest.mark.parametrize("shape", [(1, 5_000_000), (5_000_000, 1), (40_000, 90)])
def test_an_absurd_shape_is_refused(shape):
    with pytest.raises(tw.LimitError, match="50 times the other"):
        read_pixels(np.broadcast_to(np.uint8(0), (*shape, 3)))


def test_too_many_pixels_are_refused():
    with pytest.raises(tw.LimitError, match="8,000 by 7,000"):
        read_pixels(np.broadcast_to(np.uint8(0), (7000, 8000, 3)))
