"""Files as players keep them give their games, and nothing else gives any."""

import datetime
import json
import random
from pathlib import Path

import pytest

import tilewise as tw
from tilewise.files import Document
from tilewise.logbook import parse_games
from tilewise.logbook.book import with_games

from support import ROOT, invoke, invoke_json
from workbook import workbook

GRID = "⬛⬛⬛⬛⬛\n⬛🟨⬛🟨⬛\n🟩🟩🟩🟩🟩"
SIX = "slate,batch,catch,hatch,latch,match"
GUESS_COLUMNS = ",".join(f"guess {number}" for number in range(1, 7))
STATE = {"boardState": ["slate", "round", "chimp", "power", ""], "solution": "power"}
TOTALS = {"currentStreak": 4, "guesses": {"1": 0, "2": 1, "fail": 2}, "gamesPlayed": 3}

LAYOUTS = {
    "date,word,score\n2025-03-02,bayou,4\n2025-03-03,crane,X\n2025-03-04,moist,5": "4 X 5",
    "2025-03-02,bayou,4\n2025-03-03,crane,X": "4 X",
    "Date,Guesses,Word\n2023-02-09,4,\n2023-02-10,3,heady\n2023-02-11,X,": "4 3 X",
    "| Date | Word | Guesses |\n|---|---|---|\n| 2025-03-02 | **BAYOU** | 4 |": "4",
    "Wordle,Score\n1400,3/6*\n1401,7\n1402,\nAverage,3.5": "3 X",
    f"date,{GUESS_COLUMNS},result\n2025-03-02,{SIX},lost": "X",
    f"date,target,{GUESS_COLUMNS}\n2025-03-02,watch,{SIX}": "X",
    "My diary\n\nJune 2025\n29/06/2025  SLATE, WHOSE, ENSUE, ISSUE\n\nJuly 2025\n"
    "01/07/2025  CRANE, MOIST, BAYOU": "4 3",
    "# Results\n\nMy words.\n\n* 1400: crane moist inbox\n* 1401: slate round catch patch": "3 4",
    "-- Mar 17, 2024\nSLATE\nROUND\nSNORT\n\n-- Mar 16, 2024\nSLATE\nTOXIN": "2 3",
    "2025-03-01 crane moist bayou\nslate round power\n2025-03-03 crane about": "3 3 2",
    "Wordle (ES) #41 2/6\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩\n\nwordle.example.com": "2",
    f"Wordle 1,400 3/6\n{GRID}\nbring pizza\nWordle 1,400 3/6\n{GRID}": "3",
    f"Wordle 1,400 3/6\n{GRID}\nConnections\n🟨🟨🟨🟨\n🟦🟦🟦🟦\n🟪🟪🟪🟪\n🟩🟩🟩🟩": "3",
    "Wordle,Ann,Bo\n1400.0,3.0,NaN\n1401.0,4.0,2.0": "3 4 2",
    "Date,Ann,Bo\n19 Apr 2025,3,lost\n20 Apr 2025,4,\n21 Apr 2025,5,2": "3 X 4 5 2",
    "Date,Score\nMarch 2025,\n2025-03-02,4\n2025-03-03,missed\n2025-03-04,3\nTotal,7": "4 3",
    "Date,Word,Ann,Bo,Average\n2025-03-02,bayou,4,2,3\n2025-03-03,crane,X,,7": "4 2 X",
    "Date,Wordle,Connections\n2025-03-02,4,2\n2025-03-03,3,1": "4 3",
    "Date,Game,Score\n2025-03-02,Wordle,4\n2025-03-02,Quordle,7": "4",
    "Fecha;Palabra;Intentos\n02/03/2025;bayou.;4\n13/03/2025;crane;❌": "4 X",
    "2025-03-02 crane -> bayou\n2025-03-03 slate → round → about (3/6)": "2 3",
    "2025-03-02 crane bayou\n2025-03-03 break\n2025-03-04 crane\n2025-03-05 crane about": "2 1 2",
    "2025-03-02 slate about (lucky)\n2025-03-03 slate bayou - lucky\n"
    f"2025-03-04 {SIX} lost\n2025-03-05 slate about*": "X 2",
    "2025-03-31\ncrane\nmoist\nbayou\n\nApril\n\n2025-04-01\nslate\nabout\n\nNotes": "3 2",
    "2025-03-31\n\ncrane\n\nbayou\n\n2025-04-01\n\nslate\n\nround\n\nabout": "2 3",
    "2025-04-19 slate inbox\nWordle 1,401 2/6": "2 2",
    "crane moist bayou\n2025-03-02\n\nslate round about\n2025-03-03": "3 3",
    "Date,Score\n2025-03-02,04-Jun\n2025-03-03,X/6\n2025-03-04,6-Mar\n2025-03-05,5/6/25": "4 X 3 5",
    json.dumps(STATE, indent=2): "4",
    f"```json\n{json.dumps(STATE)}\n```": "4",
}


def read(content, **options):
    data = content if isinstance(content, bytes) else content.encode()
    return tw.read_games(Document("The file", data), **options)


def scores(games):
    return " ".join(str(game.turns) if game.won else "X" for game in games)


@pytest.mark.parametrize("text", LAYOUTS, ids=lambda text: text[:24])
def test_each_layout_gives_its_games_however_it_is_saved(text):
    games = read(text).games
    assert scores(games) == LAYOUTS[text]
    assert read(text.replace("\n", "\r\n").encode("utf-16")).games == games
    assert parse_games(with_games("", games)).games == games


@pytest.mark.parametrize("text", [it for it in LAYOUTS if "{" not in it], ids=lambda it: it[:24])
def test_neither_empty_rows_nor_a_logged_game_change_what_a_file_says(text):
    found = read(text)
    assert read(text + "\n,,,,,,," * 8000) == found
    [later] = parse_games("2025-12-01 slate money [list nyt]").games
    longer = read(with_games(text, [later]))
    assert (longer.games, longer.problems) == ((*found.games, later), found.problems)


def test_a_workbook_is_read_by_its_columns_and_the_rest_are_named():
    rows = [("Date", "Mood", "Word", "Score"), ("2025-03-02", "fine", "bayou", 4)]
    found = read(workbook(Games=rows))
    assert (scores(found.games), found.games[0].answers) == ("4", ("bayou",))
    assert found.ignored == ("Mood",)


@pytest.mark.parametrize(("other_day", "players"), [(2, ("Ann", "Bo")), (3, ())])
def test_tabs_are_players_if_they_have_the_same_days(other_day, players):
    def tab(day):
        return [("Date", "Score"), (datetime.date(2025, 3, day), datetime.date(2025, 4, 6))]

    found = read(workbook(Ann=tab(2), Bo=tab(other_day)))
    assert (scores(found.games), found.players) == ("4 4", players)


@pytest.mark.parametrize("mark", [",", ".", "’", "'", "\u066c", " ", "\u00a0", "\u202f", ""])
def test_a_puzzles_number_gives_its_day(mark):
    [game] = read(f"Wordle 1{mark}708 3/6\n{GRID}").games
    assert game.date == datetime.date(2026, 2, 21)


@pytest.mark.parametrize(
    "text",
    [
        "## 2025-04-19\ncrane moist inbox\n\n## April 20, 2025\nslate patch",
        "# Wordle 1400\n- crane\n- moist\n- inbox\n# Wordle 1401\n- slate\n- patch",
        "[[2025-04-19]] crane, moist, **inbox**\n- [x] **2025-04-20**: slate, `patch`",
        "crane moist inbox\n2025-04-19\n\nslate patch\n2025-04-20",
        "Wordle 1399\nWordle 1400\ncrane moist inbox\nWordle 1401\nslate patch",
        "Wordle 1400: crane moist inbox 3/6\nWordle 1401: slate patch 2/6",
        "Date,Puzzle,Guesses\n19 Apr,1400,crane moist inbox\n20 Apr,1401,slate patch",
    ],
)
def test_each_game_of_a_diary_has_its_own_day_and_words(text):
    games = [*map(str, read(text).games)]
    assert games == ["2025-04-19 crane moist inbox", "2025-04-20 slate patch"]


@pytest.mark.parametrize("days", [("1", "2"), ("Monday", "Tuesday")])
def test_a_count_of_days_is_no_puzzle_number(days):
    found = read("Day,Word,Score\n{},bayou,4\n{},crane,3".format(*days))
    assert ([game.date for game in found.games], found.ignored) == ([None, None], ("Day",))


def test_a_puzzles_number_settles_a_date_that_may_be_two_days():
    found = read("Date,Puzzle,Score\n3/1/2025,1351,4")
    assert (found.games[0].date, found.ambiguous) == (datetime.date(2025, 3, 1), None)


def test_shares_in_cells_keep_their_players_and_lines():
    share = f'"Wordle 1,400 3/6\n\n{GRID}"'
    games = read(f"Name,Share\nAnn,{share}\nBo,{share}").games
    assert [(game.player, game.line) for game in games] == [("Ann", 2), ("Bo", 7)]


def test_only_the_english_games_number_is_a_day():
    assert read(f"Wordle (ES) #41 3/6\n{GRID}").games[0].date is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("12/21 slate whose ensue issue", "has no year"),
        ("21 Dec: slate whose ensue issue", "has no year"),
        ("Wordle 9,999 3/6", "has not come"),
        (f"Wordle 1,400 4/6\n{GRID}", "score is 4, but it has 3 rows"),
        ("2025-03-02 crane moist bayuo", "BAYUO is not a word"),
        ("2025-03-02,bayou\n2025-03-03,crane", "won in one guess"),
        ("2025-03-02,4\n2025-03-03,X", "is a score, write"),
        ("date,word\n2025-03-02,bayou", "neither guesses nor a score"),
        ("date,guess 1,answer,score\n2025-03-02,crane,bayou,4", "1 word, not 4"),
        ("date,result\n2025-03-02,won\n2025-03-03,lost", "only losses would count"),
        ("name,score\nAnn,3\nBo,5", "no date"),
        ("date,guess 1,guess 2,answer\n2025-03-02,slate,round,bayou", "stop before BAYOU"),
        ("date,score\n2025-03-02,phone", "'phone' is no score"),
        ("date,word,score\n2 de marzo de 2025,bayou,4", "is not read as a date"),
        ("2. März 2025 crane moist bayou", "is not read as a date"),
        ("date,score,date,score\n2025-03-02,4,2025-04-02,4", "side by side"),
        ("bring pizza", "only words"),
        ("12345 67890 23456", "12345 is not a word"),
        ("2025-03-02 rated 4/5", "out of 5"),
        ("Worldle #800 2/6 (100%)\n🟩🟩🟩⬛⬛➡️\n🟩🟩🟩🟩🟩🎉", "no word game"),
        ("💚💚💚💚💚", "no heading"),
        ("Daily Quordle 1234\n4️⃣7️⃣\n5️⃣🟥", "only the scores"),
        (json.dumps(TOTALS), "only totals"),
        (f"<html><pre>{json.dumps(STATE, indent=2)}</pre>", "holds no game"),
        (b"\x89PNG\r\n\x1a\n", "is a picture"),
    ],
    ids=lambda it: str(it[:24]),
)
def test_what_is_no_game_is_refused_with_its_cause(tmp_path, text, cause):
    (tmp_path / "file").write_bytes(text if isinstance(text, bytes) else text.encode())
    with pytest.raises(tw.FileError, match=cause):
        tw.stats(tmp_path / "file", reviews=0)


def test_the_players_of_a_file_are_never_merged(tmp_path):
    played = {"ann": [("write", 3), ("caper", "X")], "bo": [("write", 4)]}
    texts = [
        "Date,Ann,Bo\n2025-03-02,3,4\n2025-03-03,X,",
        "date,player,score\n2025-03-02,Ann,3\n2025-03-02,Bo,4\n2025-03-03,ann,X",
        "2025-03-02 3/6 [player Ann]\n2025-03-02 4/6 [player Bo]\n2025-03-03 X/6 [player Ann]",
        f"19/04/2025, 08:14 - Ann: Wordle 1,400 3/6\n{GRID}\n19/04/2025, 08:15 - Bo: bring pizza\n"
        "19/04/2025, 08:16 - Bo: Wordle 1,400 4/6\n20/04/2025, 08:14 - Ann: Wordle 1,401 X/6",
        json.dumps({k: [{"word": w, "result": n} for w, n in v] for k, v in played.items()}),
    ]
    for text in texts:
        (path := tmp_path / "file").write_text(text, encoding="utf-8")
        refusal = invoke("stats", path)
        assert refusal.exit_code == 2
        assert "'ann' and 'bo'. choose a player with --player" in refusal.stderr.lower()
        found = invoke_json("stats", path, "--player", "ANN")
        assert (found["distribution"], found["lost"]) == ({"3": 1}, 1)


def _text_without_games(rng, words):
    """Notes, chat, lists and tables, in which many words have five letters."""
    fives = [word for word in words if len(word) == 5]

    def day():
        date = datetime.date(2024, 1, 1) + datetime.timedelta(rng.randrange(700))
        return date.strftime(rng.choice(["%Y-%m-%d", "%d/%m/%Y", "%B %d, %Y"]))

    def remark():
        return " ".join(rng.choices(fives, k=2) if rng.random() < 0.2 else rng.choices(words, k=5))

    kinds = [
        remark,
        lambda: f"{rng.choice(['June', 'March', 'April'])} {rng.randrange(2020, 2027)}",
        lambda: f"{day()}, 08:{rng.randrange(10, 60)} - Ann: {remark()}",
        lambda: f"- {remark()}.",
        lambda: f"{day()} {remark()}",
        lambda: f"{day()},{rng.choice(fives)}",
        lambda: f"{day()},{rng.randrange(9)},{rng.randrange(10**5)}",
        lambda: f"{rng.randrange(10**4, 10**5)} {rng.randrange(10**4, 10**5)}",
        lambda: rng.choice(fives),
        lambda: " ".join(rng.choices(fives, k=5)),
    ]
    mixed = rng.sample(kinds[:4], 2)
    lines = mixed if rng.random() < 0.5 else [rng.choice(kinds)]
    return "\n".join(rng.choice(lines)() for _ in range(rng.randrange(25, 60)))


def test_no_text_without_games_yields_one():
    words = [word for size in range(3, 9) for word in tw.Game(length=size).lexicon.answers[::40]]
    for seed in range(150):
        text = _text_without_games(random.Random(seed), words)
        assert parse_games(text).games == (), text


def test_neither_prose_nor_code_yields_a_game():
    paths = [ROOT / "NOTICE", ROOT / "pyproject.toml", *Path(json.__file__).parent.glob("*.py")]
    for path in paths:
        assert parse_games(path.read_text(encoding="utf-8")).games == (), path
