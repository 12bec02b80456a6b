"""A game is kept once and never lost, in the library, in the terminal and through the routes."""

import datetime
import itertools
import json
import random
import subprocess
import sys
from urllib.parse import urlencode

import pytest

import tilewise as tw
from tilewise.api import Catalogue, dispatch
from tilewise.logbook import Logbook, is_same_game, parse_games
from tilewise.logbook.identity import Register
from tilewise.tiles.feedback import colour

from support import invoke, invoke_json

CATALOGUE = Catalogue()
DAY = "2025-04-19"  # Wordle 1,400
OLD = "# tilewise games, version 1\n"
WON = f"{DAY} crane moist inbox [list nyt]"
SHARE = "Wordle 1,400 3/6\n⬛⬛⬛🟨⬛\n⬛🟨🟨⬛⬛\n🟩🟩🟩🟩🟩"
SIX = "slate batch catch hatch latch match"


def game(text):
    [found] = parse_games(OLD + text).games
    return found


def lines(text):
    return [str(it) for it in parse_games(text).games]


def ask(name, text="", status=200, /, **values):
    body = text if isinstance(text, bytes) else text.encode()
    reply = dispatch(CATALOGUE, name, urlencode(values, doseq=True), body)
    assert reply[0] == status, reply[1]
    return json.loads(reply[1])


def log(text, words, secret=None, **values):
    rows = [f"{word}={colour(word, secret or words.split()[-1])}" for word in words.split()]
    return ask("log", text, row=rows, **values)


def merge(own, other, **values):
    return ask("merge", own + other, own=len(own.encode()), **values)


@pytest.mark.parametrize(
    ("other", "same"),
    [
        ("April 19, 2025: CRANE, MOIST, INBOX", True),
        (f"{DAY} slate inbox [list original] [hard]", True),
        (SHARE, True),
        ("Wordle 1,400 3/6", True),
        ("Wordle 1,400 4/6", False),
        ("2025-04-20 crane moist inbox", False),
        (f"{DAY} crane moist bayou", False),
        *((f"{WON} [{tag}]", False) for tag in ("archive", "practice", "player Bo", "list mine")),
    ],
)
def test_what_makes_a_game_the_same(other, same):
    assert is_same_game(game(WON), game(other)) is is_same_game(game(other), game(WON)) is same
    assert len(Logbook(OLD + WON).add([game(other)]).games) == 2 - same


def test_the_register_finds_what_a_plain_search_finds():
    plays = "crane inbox", "slate inbox", "crane bayou", "[tiles ...y. ggggg]", "2/6", "X/6"
    tags = "", "[list nyt]", "[list mine]", "[practice]", "[practice] [seed 1]"
    parts = itertools.product([DAY, "2025-04-20"], plays, tags)
    games, rng = [game(" ".join(it)) for it in parts], random.Random(0)
    for _ in range(100):
        register = Register(some := rng.sample(games, 8))
        for one in games:
            assert bool(register.same_as(one)) == any(is_same_game(it, one) for it in some)


def test_a_mend_changes_its_own_line_and_no_other():
    text = f"my notes\r\n{OLD}{WON}  # on the train\r\n2025-04-20 slate patch\r\n"
    mended = Logbook(text).mend(WON, game(f"{DAY} crane hoist inbox [list nyt]"))
    assert mended.text == text.replace("moist", "hoist")


def test_a_mend_replaces_its_game_on_any_day_and_from_a_tab_that_is_out_of_date():
    first = log("", "crane moist inbox", date=DAY)
    assert log(first["text"], "crane moist inbox", date=DAY) == first | {"known": True}
    second = log(first["text"], "crane moist index", replaces=first["entry"])
    assert lines(second["text"]) == [f"{DAY} crane moist index [list nyt]"]
    stale = log(second["text"], "crane hoist inbox", replaces=first["entry"])
    assert lines(stale["text"]) == [f"{DAY} crane hoist inbox [list nyt]"]
    assert stale["answers"] == {"inbox": DAY}
    undated = log(f"{OLD}crane moist inbox", "crane hoist inbox", replaces="crane moist inbox")
    assert undated["entry"] == "crane hoist inbox [list nyt]"


def test_a_pasted_share_says_whether_it_is_from_the_archive():
    texts = SHARE, f"Archive April 19, 2025\n{SHARE}"
    assert [ask("paste", text=it)["archive"] for it in texts] == [False, True]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("hello", "not a game's share text"), ("Daily Quordle 12\n4️⃣7️⃣\n5️⃣🟥", "only the scores")],
)
def test_pasted_text_without_squares_is_refused_in_a_players_words(text, cause):
    assert cause in ask("paste", "", 422, text=text)["error"]


def test_a_loss_gains_its_answer_and_keeps_it():
    text = log("", SIX, "watch", date=DAY)["text"]
    text = log(text, SIX, "watch", date=DAY, answer="watch")["text"]
    text = log(text, SIX, "watch", date=DAY)["text"]
    assert lines(text) == [f"{DAY} {SIX} [answer watch] [lost] [list nyt]"]


def test_a_game_is_redated_and_removed():
    text = f"{OLD}{WON}\n2025-04-20 crane inbox [list nyt]\n"
    assert "already" in str(ask("redate", text, 422, entry=WON, date="2025-04-20"))
    assert "not come" in str(ask("redate", text, 422, entry=WON, date="2999-01-01"))
    moved = ask("redate", text, entry=WON, date="2025-04-01", archive="true")
    assert moved["entry"] == "2025-04-01 crane moist inbox [list nyt] [archive]"
    left = ask("remove", moved["text"], entry=moved["entry"])["text"]
    assert left == text.replace(f"{WON}\n", "") == ask("remove", left, entry=WON)["text"]


@pytest.mark.parametrize("words", ["", "crane"])
def test_giving_up_is_a_loss_and_a_replayed_link_does_not_count(words):
    link = {"practice": "true", "seed": 7}
    lost = log("", words, "inbox", answer="inbox", gave_up="true", date=DAY, **link)
    again = log(lost["text"], "inbox", date="2025-04-20", **link)
    assert (again["known"], again["text"]) == (True, lost["text"])
    listed = ask("games", again["text"], kind="practice")
    assert (listed["stats"]["lost"], listed["kinds"], listed["answers"]) == (1, {"practice": 1}, {})


def test_an_import_adds_only_what_is_new_however_it_is_spelt():
    own = f"{OLD}{WON}\n2025-04-20 [turns 2]\n"
    other = f"{SHARE}\nbring pizza\nApril 20, 2025: SLATE, PATCH\nWordle 1,402 X/6\n"
    first = merge(own, other)
    assert [first[key] for key in ("found", "games", "known", "unread")] == [3, 1, 2, 1]
    assert lines(first["text"]) == [WON, "2025-04-20 slate patch", "2025-04-21 [turns 6] [lost]"]
    assert merge(first["text"], other)["text"] == first["text"]


def test_undated_games_that_are_alike_are_all_imported_but_only_once():
    other = "slate round irony\ncrane about\nslate round irony\n"
    text = merge("", other)["text"]
    assert (len(lines(text)), merge(text, other)["games"]) == (3, 0)


def test_an_import_asks_before_it_guesses():
    table = "date,player,score\n01/02/2025,Ann,3\n01/02/2025,Bo,4"
    assert [merge(OLD, table)[key] for key in ("question", "text")] == ["player", OLD]
    asked = merge(OLD, table, player="Bo")
    assert (asked["question"], asked["text"]) == ("day_first", OLD)
    assert lines(merge(OLD, table, player="Bo", day_first="true")["text"]) == [
        "2025-02-01 [turns 4]"
    ]


def test_stored_doubles_open_whole_and_are_merged_only_when_asked(tmp_path):
    mend, share = WON.replace("moist", "hoist"), f"{DAY} [tiles ...y. .yy.. ggggg]"
    invented = ["june 2026", "2024-10-01 archive", "2025-03-03 crane"]
    text = OLD + "".join(f"{line}\n" for line in [*invented, WON, share, mend])
    listed = ask("games", text)
    assert (listed["stats"]["games"], listed["doubles"]) == (6, 2)
    assert log(text, "slate patch", date="2025-04-20")["text"].startswith(text)
    assert lines(ask("undouble", text)["text"]) == [*invented, mend]

    (path := tmp_path / "games.txt").write_text(text, encoding="utf-8")
    assert "--merge" in invoke("stats", path, "--reviews", 0).stdout
    assert invoke_json("stats", path, "--reviews", 0, "--merge")["games"] == 4
    assert lines(path.read_text(encoding="utf-8")) == [*invented, mend]


@pytest.mark.parametrize(
    ("results", "streaks"),
    [("WWW", (3, 3)), ("WWW-", (3, 3)), ("WWW--", (0, 3)), ("WW-W", (1, 2)), ("WWWLW", (1, 3))],
)
def test_a_missed_day_ends_the_streak_and_no_other_kind_of_game_mends_it(results, streaks):
    days = [datetime.date(2025, 3, day) for day in range(1, len(results) + 1)]
    entries = {
        "W": ["3/6", "X/6 [practice]"],
        "L": ["X/6"],
        "-": ["3/6 [archive]", "3/6 [practice]"],
    }
    text = "".join(f"{d} {it}\n" for d, r in zip(days, results, strict=True) for it in entries[r])
    found = tw.stats(parse_games(f"{text}{days[0]} X/6 [list nerdle]"), today=days[-1])
    assert (found.streak, found.longest_streak) == streaks


def test_a_review_is_logged_once_and_a_mend_says_what_it_replaces(tmp_path):
    (path := tmp_path / "games.txt").write_text("April 19, 2025: NOTED, HONEY, MONEY\n")
    review = ["review", "--words", "original", "--log", path, "--date", DAY]
    assert "already" in invoke(*review, "noted=yg.g.", "honey=.gggg", "money=ggggg").stderr
    assert f"in place of {DAY} noted honey money" in invoke(*review, "noted", "money").stderr
    assert lines(path.read_text()) == [f"{DAY} noted money [list original]"]


def test_a_review_of_several_boards_is_logged(tmp_path):
    (words := tmp_path / "words.txt").write_text("light\nmight\nnight\nforms\n")
    played = ["forms", "might", "night", "--answer", "night", "--answer", "might"]
    invoke("review", *played, "--words", words, "--log", tmp_path / "games.txt")
    [kept] = tw.read_games(tmp_path / "games.txt").games
    assert (kept.boards, kept.answers, kept.won, kept.turns) == (2, ("night", "might"), True, 3)


def test_a_game_is_kept_though_nobody_reads_the_output(tmp_path):
    review = ["review", "noted", "money", "--words", "original", "--log", tmp_path / "games.txt"]
    with subprocess.Popen(
        [sys.executable, "-m", "tilewise", *review], stdout=subprocess.PIPE
    ) as it:
        it.stdout.close()
    assert tw.read_games(tmp_path / "games.txt").games[0].guesses == ("noted", "money")


@pytest.mark.parametrize("command", ["play", "assist"])
def test_a_wrong_file_is_refused_before_play(tmp_path, command):
    (path := tmp_path / "letter.txt").write_text("Dear Sam,\nI hope that you are well.\n")
    done = invoke(command, "--log", path)
    assert (done.exit_code, done.stdout) == (2, "")
    assert "other than games" in done.stderr
