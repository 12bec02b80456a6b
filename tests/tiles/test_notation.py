import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tilewise as tw
from tilewise.cli.options import join_dashed_tiles
from tilewise.tiles.notation import Share, is_share_header, parse_rows, parse_share

from support import QUORDLE, invoke, invoke_json

GRID = "🟨🟩⬛🟩⬛\n🟩🟩🟩🟩🟩"
TILES = ("yg.g.", "ggggg")
SHORTCODES = {
    "🟩": ":large_green_square:",
    "🟨": ":large_yellow_square:",
    "🟧": ":large_orange_square:",
    "🟦": ":large_blue_square:",
    "⬛": ":black_large_square:",
    "⬜": ":white_large_square:",
}
THEMES = ["🟩🟪⬛", "🟢🟡⚫", "💚💛🤍", "🟩🟨⬛", "🟩🟨⬜", "🟧🟦⬛", "🟧🟦⬜"]
MANGLINGS = [
    str,
    lambda text: text.translate(str.maketrans(SHORTCODES)),
    lambda text: text.replace("⬛", "⬛\ufe0f").replace("⬜", "⬜\ufe0f"),
    lambda text: text.replace("\n", "\r\n\r\n"),
    lambda text: text.replace("\n", " "),
    lambda text: text.replace("\n", "\n> "),
    lambda text: text.translate({ord(square): f"{square} " for square in "".join(THEMES)}),
    lambda text: f"[12/25, 9:14] Phew 🟩\n{text} so close!\nYour turn",
]


@st.composite
def games(draw):
    length = draw(st.integers(3, 11))
    words = st.text("abgxyzöıщ", min_size=length, max_size=length)
    tiles = st.text("gy.", min_size=length, max_size=length).filter(lambda t: set(t) != {"g"})
    return tuple(draw(st.lists(st.builds(tw.Row, words, tiles), min_size=1, max_size=6)))


@pytest.mark.parametrize(
    "typed",
    [
        "NOTED=YG.G.",
        "noted:ygbgb",
        "noted=ygxgx",
        "noted=yg-g-",
        "noted=yg_g_",
        "noted=12020",
        "noted=🟨🟩⬛🟩⬛",
        "noted=🟨🟩⬜🟩⬜",
        "noted=🟦🟧⬛🟧⬛",
        "noted=🟨🟩⬛\ufe0f🟩⬛\ufe0f",
        "noted ygbgb",
        "noted.YGBGB",
        "noted = yg.g.",
        "noted: yg.g.,",
        "noted🟨🟩⬛🟩⬛",
        "noted " + "🟨🟩⬛🟩⬛".translate(str.maketrans(SHORTCODES)),
    ],
)
def test_every_spelling_of_a_row(typed):
    for arguments in ([typed], typed.split()):
        assert tw.Game().after(*arguments).rows == (tw.Row("noted", "yg.g."),)


@pytest.mark.parametrize("typed", ["crane...y.", "crane....y.", "crane=…y.", "crane —-y-"])
def test_dots_and_dashes_as_phones_change_them(typed):
    assert parse_rows([typed]) == (tw.Row("crane", "...y."),)


@given(games(), st.sampled_from("=:. "), st.sampled_from(["gy.", "GYB", "gyx", "210", *THEMES]))
def test_rows_round_trip(rows, separator, marks):
    spelling = str.maketrans("gy.", marks)
    typed = " ".join(f"{word}{separator}{tiles.translate(spelling)}" for word, tiles in rows)
    assert parse_rows([typed]) == parse_rows(typed.split()) == parse_rows(rows) == rows


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["crane=..y."], "Row 1, 'crane=..y.': It has 5 letters but 4 tiles"),
        (["crane=..y..", "moist=..q.."], "Row 2, 'moist=..q..': 'q' is not a tile"),
        (["crane", "..q.."], "Row 1, 'crane ..q..': 'q' is not a tile"),
        (["crane", "moist=....."], "Row 1, 'crane': The tiles are missing"),
        (["..y.."], "The guess comes before its tiles"),
        (["crane=..y../..y."], "5 letters but 4 tiles on board 2"),
        (["cr4ne=..y.."], "only letters"),
        (["cranes=......", "moist=....."], "Row 1 (cranes=......): CRANES has 6 letters"),
        (["cranes=......", "--words", "original"], "Row 1 (cranes=......): CRANES has 6"),
    ],
)
def test_a_bad_row_is_named_with_its_cause(arguments, message):
    done = invoke("candidates", *arguments)
    assert done.exit_code == 2
    assert message in done.stderr


def test_tiles_that_look_like_an_option_join_their_word():
    typed = ["suggest", "crane", "--y-g", "moist", "-----", "--hard"]
    assert join_dashed_tiles(typed) == ["suggest", "crane=--y-g", "moist=-----", "--hard"]
    untouched = ["openers", "cart", "--by", "entropy", "--words", "-"]
    assert join_dashed_tiles(untouched) == untouched


@pytest.mark.parametrize(
    ("header", "hard"),
    [
        ("Wordle 1,234 2/6*", True),
        ("Wordle 1.234 2/6", False),
        ("Wordle 1 234 2/6", False),
        ("", False),
    ],
)
@pytest.mark.filterwarnings("error")
def test_share_headers(header, hard):
    day = datetime.date(2024, 11, 4) if header else None
    assert parse_share(f"{header}\n\n{GRID}") == Share(TILES, hard, day=day)


@given(games(), st.sampled_from(THEMES), st.sampled_from(MANGLINGS), st.booleans())
def test_grids_round_trip(rows, theme, mangle, hard):
    grid = "\n".join(row.tiles.translate(str.maketrans("gy.", theme)) for row in rows)
    share = parse_share(mangle(f"Wordle 1,234 {len(rows)}/6{'*' * hard}\n\n{grid}"))
    assert (share.rows(row.word for row in rows), share.hard) == (rows, hard)


def test_a_header_that_disagrees_only_warns():
    with pytest.warns(tw.TilewiseWarning, match="says X/6, but the grid has 2 rows"):
        assert parse_share(f"Wordle 1 234 X/6\n{GRID}").tiles == TILES


def test_words_beside_the_squares_are_used():
    rows = parse_share("🟨🟩⬛🟩⬛ ||noted||\n🟩🟩🟩🟩🟩 ||money||").rows()
    assert rows == (tw.Row("noted", "yg.g."), tw.Row("money", "ggggg"))


def test_fewer_words_give_the_game_as_it_stood():
    with pytest.warns(tw.TilewiseWarning, match="3 rows of squares and 1 word"):
        assert parse_share(f"⬛⬛⬛⬛⬛\n{GRID}").rows(["chair"]) == (tw.Row("chair", "....."),)


@pytest.mark.parametrize(
    ("text", "words", "message"),
    [
        ("Wordle 1,234 2/6", "noted", "no row of squares"),
        ("🟨🟩⬛🟩⬛\n🟩🟩🟩🟩", "noted", "Row 2 of the share text has 4 squares"),
        ("🟨" * 13, "noted", "has 13 squares"),
        ("Daily Quordle 1\n🟩🟩🟩🟩🟩 🟨🟩⬛🟩⬛", "noted", "4 boards, but the squares make 2"),
        (
            QUORDLE.replace("⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩\n\n", "\n"),
            "crane",
            "Board 2 .* before it is won",
        ),
        (f"{GRID}\n{GRID}", "noted", "goes on after a win in row 2"),
        (GRID, "", "2 rows of squares and 0 words"),
        (GRID, "crane noted money", "2 rows of squares and 3 words"),
        (GRID, "notes moneys", "6 letters but 5 tiles"),
    ],
)
def test_bad_share_texts(text, words, message):
    with pytest.raises(tw.RowError, match=message):
        parse_share(text).rows(words.split())


def test_grid_option_reads_a_file_or_standard_input(tmp_path):
    (path := tmp_path / "share.txt").write_text(GRID, encoding="utf-16")
    assert invoke_json("candidates", "noted", "money", "--grid", path)["words"] == ["money"]
    piped = invoke_json("candidates", "noted", "--grid", "-", stdin=GRID)
    assert piped == invoke_json("candidates", "noted=yg.g.")


def test_the_star_means_hard_mode():
    share = "Wordle 9 2/6*\n🟩🟩🟩🟩⬛\n⬛⬛⬛⬛⬛"
    starred, bare = (
        invoke("candidates", "crane", "moist", "--grid", "-", stdin=text)
        for text in (share, share.replace("*", ""))
    )
    assert "MOIST breaks hard mode" in starred.stderr
    assert bare.stderr == ""


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "text",
    [
        "🟡🟢⚫🟢⚫",
        "Wordle 1,500 3/6🟨🟩⬛🟩⬛⬛🟩🟩🟩🟩🟩🟩🟩🟩🟩",
        "Wordle 1,500 2/6🟨🟩⬛🟩⬛🟩🟩🟩🟩🟩",
        "🟨🟩⬛🟩⬛⬛🟩🟩🟩🟩🟩🟩🟩🟩🟩",
        ":large_yellow_circle::large_green_circle::black_circle::large_green_circle::white_circle:",
        f"No Quordle today\n{GRID}\n💚💚💚",
    ],
)
def test_other_shapes_and_lost_line_breaks(text):
    assert parse_share(text).tiles[0] == "yg.g."


def test_wordlebots_scores_are_no_header():
    assert is_share_header("Wordle 1,234 3/6*")
    assert not is_share_header("Skill 92/99")
    assert not is_share_header("Luck 5/99")


@pytest.mark.parametrize(
    ("typed", "rows"),
    [
        ("parse.BBYBB.clint.BBYYB", ["parse=..y..", "clint=..yy."]),
        ("crane=bbybb//gbbbb moist /ybbbb/", ["crane=..y..//g....", "moist=/y..../"]),
        ("crane..y../g....", ["crane=..y../g...."]),
        ("48-32=16=gy..g..g 10+10=20:🟩🟪⬛⬛⬛🟩⬛⬛", ["48-32=16=gy..g..g", "10+10=20=gy...g.."]),
        ("48/12=04 gy..g..g 4*7=28 = 210002", ["48/12=04=gy..g..g", "4*7=28=gy...g"]),
        ("4*7=28🟩🟪⬛⬛⬛🟩", ["4*7=28=gy...g"]),
        ("10211 21000 25693=21000", ["10211=gy...", "25693=gy..."]),
    ],
)
def test_rows_of_other_solvers_and_other_games(typed, rows):
    assert list(map(str, parse_rows([typed]))) == rows


@pytest.mark.parametrize(
    "mangle",
    [
        *MANGLINGS,
        lambda text: text.replace("\n", ""),
        lambda text: text.replace("\n\n", "\n"),
        lambda text: text.replace("⬛", ""),
        lambda text: text.partition("\n")[2],
    ],
)
def test_a_share_text_of_four_boards(mangle):
    share = parse_share(mangle(QUORDLE))
    played, answers = ["crane", "black", "moist", "nymph", "dowel"], "black moist nymph dowel"
    position = tw.Game(boards=share.boards).start
    for word in played:
        position = position.play(word, answers)
    assert share.rows(played) == position.rows


def test_a_lost_board_keeps_all_its_rows():
    lost = "Daily Dordle 0123 1&X/7\n🟩🟩🟩🟩🟩 🟨⬜⬜⬜⬜\n" + "⬛⬛⬛⬛⬛ ⬜⬜⬜⬜🟩\n" * 6
    assert parse_share(lost).tiles == ("ggggg/y....", *["/....g"] * 6)


def test_too_many_boards_are_refused():
    with pytest.raises(tw.LimitError, match="more boards than the limit of 32"):
        parse_share("🟩🟩🟩🟩🟩 🟩🟩🟩🟩🟩\n" * 17)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            "Daily Quordle 1234\n4️⃣7️⃣\n5️⃣🟥\nm-w.com/games/quordle/",
            "Quordle share has only the scores",
        ),
        ("Daily Octordle #99\n4️⃣7️⃣\n5️⃣🔟\n🕚🕛\n8️⃣9️⃣\nScore: 66", "Octordle share has only"),
        ("Daily Sequence Quordle 12\n" + "⬜🟨⬜⬜⬜ ⬛⬛⬛⬛⬛\n" * 10, "share of Sequence"),
        ("Daily Sequence 12\n4️⃣6️⃣\n8️⃣🔟", "share of Sequence"),
    ],
)
def test_a_share_that_cannot_be_read_is_told_what_it_is(text, cause):
    with pytest.raises(tw.RowError, match=cause):
        parse_share(text)
