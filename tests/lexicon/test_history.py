import json
import warnings
from datetime import date

import pytest

import tilewise as tw
from tilewise.files.dates import typed_date
from tilewise.lexicon.history import past_words
from tilewise.logbook import parse_games
from tilewise.logbook.book import with_games

from support import invoke, invoke_json, reference
from workbook import workbook

LEXICON = tw.Game("nyt").lexicon
DAYS = [date(2024, 3, 11), date(2024, 3, 12), date(2024, 3, 13), date(2024, 3, 14)]
WORDS = ["pesky", "march", "local", "since"]
ENTRIES = tuple(zip(DAYS, WORDS, strict=True))


@pytest.fixture
def write(tmp_path):
    def write(text, encoding="utf-8"):
        (tmp_path / "past.csv").write_text(text, encoding=encoding)
        return tmp_path / "past.csv"

    return write


def read_quietly(path, **options):
    with warnings.catch_warnings(action="error"):
        return tw.read_history(path, **options)


def table(line, head="", entries=ENTRIES):
    lines = (line.format(n=996 + i, d=d, w=w, W=w.upper()) for i, (d, w) in enumerate(entries))
    return head + "\n".join(lines) + "\n"


@pytest.mark.parametrize("lexicon", [LEXICON, None], ids=["lexicon", "none"])
@pytest.mark.parametrize(
    "text",
    [
        table("{n},{d},{w}", "puzzle,date,word\n"),
        table("{w},{d}"),
        table("#N/A,{d},{w}"),
        table("{d.day},{w},{d}"),
        table("{d:%d.%m.%Y};{W}", "Datum;Lösung\n"),
        table("{d:%m/%d/%y}\t{W}\t4/6"),
        table("{d:%d/%m/%y} {w}"),
        table("{d:%y-%m-%d},{w}"),
        table("{d:%Y%m%d},{w}"),
        table("{d:%Y/%m/%d},{w}"),
        table("{d:%d-%b-%y},{w}"),
        table("{d}T23:30:00-05:00,{w}"),
        table("{d:%m/%d/%Y} 12:00:00 AM,{w}"),
        table('"{d:%A, %B %d, %Y}",{w}', "Date,Answer\n"),
        table("{d:%b %d, %Y},{w}", "date,word\n"),
        table("{d.day}th of {d:%B %Y}: {W}"),
        table("Wordle #{n} - {d:%B %d, %Y} - {W}", "Every Wordle answer so far\n\n"),
        table("| {d} | {n} | **{W}** |", "| Date | No. | Answer |\n|---|---|---|\n"),
        table("{d},{d:%A},crane,{w},tough one", "My Wordle log\n\nDate,Day,Opener,Answer,Notes\n"),
        table("{d},{w}\n,", "Daily report\nExported 2024-04-01\nDate,Words\n") + "Total,4\n",
        table("2025-01-01,{d},{w}", "date added,date,word\n"),
        table("{d},{w}", "# kept by hand\n", ENTRIES[::-1]) + "2024-03-15,\n",
        table("{d},{w}", "date,word\n") * 2,
        "date,word\n45362,pesky\n45363,march\n45364,local\n45365,since\n",
        json.dumps({str(day): word for day, word in ENTRIES}, indent=2),
    ],
)
def test_a_dated_table_reads_the_same_however_it_is_kept(write, text, lexicon):
    assert read_quietly(write(text), lexicon=lexicon, dated=True).entries == ENTRIES


@pytest.mark.parametrize(
    "text",
    [
        table("{w}"),
        table("{W}\n", "Words\n"),
        table("{w}", "Every Wordle answer\n"),
        table("{n}. {W}"),
        table("Wordle {n}: {w}"),
        table("{n},{w},crane", "n,answer,opener\n"),
        "pesky, march, local, since",
        "PESKY | MARCH\nLOCAL | SINCE\n",
        "pesky march local\nsince\n",
        json.dumps(WORDS),
    ],
)
def test_a_plain_list_reads_the_same_however_it_is_kept(write, text):
    assert list(read_quietly(write(text), lexicon=LEXICON)) == WORDS


def test_a_header_word_further_down_a_list_is_a_word(write):
    assert list(read_quietly(write("pesky\nwords\nlocal\n"))) == ["pesky", "words", "local"]


def test_a_spreadsheet_with_a_sheet_for_each_period_and_one_of_notes(tmp_path):
    rows = [[996 + n, day, word.upper()] for n, (day, word) in enumerate(ENTRIES)]
    notes = [["Kept since the spring"], ["Remember holidays"], ["Tuesdays are harder"]]
    head = ["No.", "Date", "Answer"]
    (tmp_path / "past.xlsx").write_bytes(
        workbook(Notes=notes, Later=[head, *rows[2:]], Earlier=[head, *rows[:2]])
    )
    assert read_quietly(tmp_path / "past.xlsx", lexicon=LEXICON, dated=True).entries == ENTRIES


def test_the_published_answers():
    history = read_quietly(reference("answers-through-2025.csv"), lexicon=LEXICON, dated=True)
    assert history.entries[0] == (date(2021, 6, 19), "cigar")
    assert len(history) == (date(2026, 1, 1) - date(2021, 6, 19)).days + 4


def test_ambiguous_dates_are_never_guessed(write):
    path = write("01/02/2025,pesky\n02/02/2025,local\n")
    with pytest.raises(tw.FileError, match=r"line 1, .* 1 February or 2 January.*day_first=True"):
        tw.read_history(path, dated=True)
    with pytest.warns(tw.TilewiseWarning, match="ambiguous"):
        assert tw.read_history(path).entries == ((None, "pesky"), (None, "local"))
    assert read_quietly(path, day_first=True).entries[0].date == date(2025, 2, 1)
    assert read_quietly(path, day_first=False).entries[0].date == date(2025, 1, 2)


def test_unknown_words_and_unreadable_dates_are_named_by_line(write):
    path = write("date,word\n2024-03-11,pesky\n\n2024-03-12,xqzzy\n2024-03-13,??\n")
    with pytest.warns(tw.TilewiseWarning, match=r"line 4 \('xqzzy'\), line 5 \('\?\?'\)"):
        assert list(tw.read_history(path, lexicon=LEXICON)) == ["pesky"]
    path = write("date,word\n2024-02-30,pesky\n2024-03-01,local\nsoon,since\n,march\n")
    with pytest.raises(tw.FileError, match=r"line 2 \('2024-02-30'\), line 4 \('soon'\), line 5"):
        tw.read_history(path, dated=True)
    with pytest.warns(tw.TilewiseWarning, match="3 dates cannot be read"):
        assert len(tw.read_history(path)) == 4


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("date,word\n", "no past answer"),
        ("2024-03-11,xqzzy\n", "no past answer.*line 1"),
        ("pesky\nlocal\n", "has no dates"),
        ("2024-03-11,crane,pesky\n2024-03-12,slate,local\n", "several columns"),
        ("a\n" * 100_001, "limit"),
    ],
    ids=range(6),
)
def test_a_file_that_cannot_be_played_says_why(write, text, cause):
    with pytest.raises(tw.InputError, match=cause):
        tw.read_history(write(text), lexicon=LEXICON, dated=True)


def test_a_typed_date():
    for text in "2025-01-31", "31/01/2025", "1/31/25", "Jan 31 2025":
        assert typed_date(text) == date(2025, 1, 31)
    for text in "01/02/2025", "2025", "2025-02-30":
        with pytest.raises(tw.InputError):
            typed_date(text)


def test_history_makes_a_word_unlikely_but_keeps_it(write):
    game = ["--words", "original", "crane=.gg.g", "grade=ggg.g"]
    assert invoke_json("candidates", *game)["words"][0] == "grape"
    words = invoke_json("candidates", *game, "--history", write("GRAPE\n"))["words"]
    assert words[-1] == "grape"


def test_backtest_command(write, tmp_path):
    (tmp_path / "words.txt").write_text("\n".join(WORDS))
    command = ["backtest", write(table("{d},{w}")), "--words", tmp_path / "words.txt"]
    assert invoke_json(*command)["games"] == 4
    last = invoke_json(*command, "--since", "14 March 2024", "--use-history")
    assert (last["games"], last["mean"], last["lost"]) == (1, 1, 0)
    assert "4 games, 2024-03-11 to 2024-03-14" in invoke(*command).stdout
    assert invoke(*command, "--csv").stdout.splitlines()[1].startswith("2024-03-11,pesky,")


def test_the_built_in_answers_are_the_published_ones():
    files = map(reference, ["answers-through-2025.csv", "answers-2026.csv"])
    assert tw.read_history("nyt").dated == [it for f in files for it in tw.read_history(f).dated]


def test_a_history_is_a_name_words_a_history_or_several():
    lexicon = tw.Game().lexicon
    live = set(tw.read_history("nyt"))
    own = tw.History((tw.PastAnswer(None, "womby"),))
    assert past_words("CRANE moist", lexicon) == {"crane", "moist"}
    assert past_words("nyt", lexicon) == live
    assert past_words(["NYT", own, ["cymol"]], lexicon) == {*live, "womby", "cymol"}
    with pytest.raises(tw.InputError, match="not int"):
        past_words([5], lexicon)


def test_a_day_sees_neither_its_own_answer_nor_a_later_one():
    day = tw.read_history("nyt").entries[2].date
    assert past_words(["nyt", "womby"], tw.Game().lexicon, before=day) == {
        "cigar",
        "rebut",
        "womby",
    }


def test_nyt_is_a_word_where_words_have_three_letters():
    lexicon = tw.Game(length=3).lexicon
    assert past_words("nyt cat", lexicon) == {"nyt", "cat"}
    with pytest.raises(tw.InputError, match="past answers of nyt do not apply to english"):
        tw.read_history("nyt", lexicon=lexicon)


def test_the_option_may_be_repeated(tmp_path):
    (mine := tmp_path / "mine.txt").write_text("eyrir\nfight\n")

    def chances(*options):
        return invoke_json("candidates", "slate=....y", "diner=.y.yg", *options)["chances"]

    live, both = chances("--history", "nyt"), chances("--history", "nyt", "--history", mine)
    assert live["kefir"] < chances()["kefir"] / 5
    assert both["eyrir"] < live["eyrir"] / 5


@pytest.mark.parametrize(
    "text", ["March 15,2024", "Mar 15.2024", "Mar15,2024", "15th of March 2024", "2024-Mar-15"]
)
def test_a_date_with_a_named_month_keeps_its_year(write, text):
    assert typed_date(text) == date(2024, 3, 15)
    assert tw.read_history(write(f"{text};erupt\n"), dated=True).dated == [
        (date(2024, 3, 15), "erupt")
    ]


def test_a_games_file_gives_its_answers_and_not_its_guesses(write):
    log = with_games("", parse_games("2025-03-02 crane moist\n2025-03-03 slate pudgy").games)
    history = tw.read_history(write(log), lexicon=LEXICON)
    assert history.dated == [(date(2025, 3, 2), "moist"), (date(2025, 3, 3), "pudgy")]


def day_as_the_game_gives_it(day, word):
    return {"id": 1804, "solution": word, "print_date": str(day), "editor": "A. Person"}


@pytest.mark.parametrize("lexicon", [LEXICON, None], ids=["lexicon", "none"])
@pytest.mark.parametrize("indent", [None, 2])
def test_the_games_own_json_in_any_wrapping(write, lexicon, indent):
    days = [day_as_the_game_gives_it(*entry) for entry in ENTRIES]
    texts = [json.dumps(day, indent=indent) for day in days]
    under_a_key = {"updated": "2025-01-09", "puzzles": days}
    for text in "\n".join(texts), *(json.dumps(it, indent=indent) for it in (days, under_a_key)):
        assert read_quietly(write(text), lexicon=lexicon, dated=True).entries == ENTRIES
    for text in (
        texts[0],
        json.dumps({key: str(value) for key, value in days[0].items()} | {"note": "none"}),
    ):
        assert read_quietly(write(text), lexicon=lexicon, dated=True).entries == ENTRIES[:1]
