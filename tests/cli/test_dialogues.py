"""`assist` and `play`: line by line in this process, and whole games in a pseudo-terminal."""

import os
import re
import select
import subprocess
import sys

import pytest

import tilewise as tw

from support import QUORDLE, invoke

WORDS = ["abide", "cloth", "crane", "crate", "grace", "light", "might", "night", "speed", "trace"]


@pytest.fixture
def words(tmp_path):
    (tmp_path / "words.txt").write_text("\n".join(WORDS))
    return ["--words", str(tmp_path / "words.txt")]


def talk(command, *lines):
    done = invoke(*command, stdin="".join(f"{line}\n" for line in lines))
    assert done.exit_code == 0
    return done.stdout


def rows_at_the_end(screen):
    last = screen.splitlines()[-1].split()
    return " ".join(last[2:]) if last[:1] == ["tilewise"] else ""


@pytest.mark.parametrize(
    ("lines", "rows"),
    [
        (["CRANE", "bbbyb"], "crane=...y."),
        (["crane light", "⬛⬛⬛🟨⬛", "⬛ 🟩 🟩 🟩 🟩"], "crane=...y. light=.gggg"),
        (
            ["Wordle 1,234 3/6", "", "⬛⬛⬛🟨⬛", "⬛🟩🟩🟩🟩", "crane", "light"],
            "crane=...y. light=.gggg",
        ),
        (["crane ...y.", "light .gggg", "undo"], "crane=...y."),
        (["crane ...y.", "light", "undo", "undo", "undo"], ""),
        (["crane .....", "light .gggg", "fix 1 ...y."], "crane=...y. light=.gggg"),
        (["crane .....", "fix 1 speed ..y.y"], "speed=..y.y"),
        (["crane ...y.", "exclude might", "undo", "light=.gggg"], "crane=...y. light=.gggg"),
        (["crane ...y.", "quit", "light .gggg"], "crane=...y."),
    ],
)
def test_assist_takes_rows_in_many_ways(words, lines, rows):
    assert rows_at_the_end(talk(["assist", *words], *lines)) == rows


@pytest.mark.parametrize(
    ("slip", "answer"),
    [
        ("light .gg", "5 letters but 3 tiles"),
        ("light .gggq", "'q' is not a tile"),
        ("lights", "6 letters"),
        ("cloth g....", "contradict"),
        ("speed ...y.", "never"),
        ("fix 7 .....", "number of a row"),
        ("try l1ght", "not a word"),
        ("exclude night", "No other word fits"),
        ("/lsit", "Try /list"),
        ("7", "Row 2"),
        ("[/bold]\x00", "Row 2"),
    ],
)
def test_a_slip_neither_ends_assist_nor_loses_its_rows(words, slip, answer):
    screen = talk(["assist", "crane=...y.", *words], slip, "night ggggg")
    assert answer in " ".join(screen.partition("Row 2> ")[2].split())
    assert "Solved in 2." in screen
    assert rows_at_the_end(screen) == "crane=...y. night=ggggg"


def test_a_correction_is_taken_by_its_number(words):
    screen = talk(["assist", *words], "speed ...y.", "1")
    assert re.fullmatch(r"speed=[gy.]{5}", rows_at_the_end(screen))
    assert "Row 2> " in screen


def test_tiles_alone_are_for_the_suggested_word_and_exclude_drops_it(words):
    first = tw.suggest(tw.Game(WORDS)).best
    second = tw.suggest(tw.Game(WORDS, exclude=[first])).best
    assert rows_at_the_end(talk(["assist", *words], "ggggg")) == f"{first}=ggggg"
    assert rows_at_the_end(talk(["assist", *words], "exclude", "ggggg")) == f"{second}=ggggg"


def test_a_pasted_star_turns_hard_mode_on(words):
    screen = talk(["assist", *words], "crane", "Wordle 1,234 3/6*", "🟨🟩🟩⬛🟩", "try light")
    assert re.search(r"- +light", screen)


def test_assist_lists_and_tries(words):
    screen = talk(["assist", "crane=.....", *words], "list", "try abide")
    assert "light  might" in screen
    assert re.search(r"abide +2\.50 +no", screen)


def test_a_word_that_is_not_allowed_costs_no_turn(words):
    lines = ["zzzzz", "cran", "crane", "crane", "light", "trace"]
    screen = talk(["play", "--answer", "trace", "--hard", *words], *lines)
    assert " ".join(screen.split()).count("That costs no turn.") == 3
    assert "You won in 2 guesses." in screen
    assert "tilewise 2/6*" in screen


def test_play_keeps_the_answer_until_the_game_is_over(words):
    command = ["play", "--answer", "night", "--max-guesses", 2, *words]
    assert "night" not in talk(command, "crane", "hint", "hint").lower()
    assert "Play NIGHT." in talk(command, "crane", "hint", "hint", "hint")
    assert "The answer was NIGHT." in talk(command, "quit")
    lost = talk(command, "crane", "light")
    assert "Out of guesses. The answer was NIGHT." in lost
    assert "tilewise X/2" in lost


def test_a_seed_fixes_the_answer(words):
    def answer(seed):
        return talk(["play", "--seed", seed, *words], "quit").split()[-1]

    assert answer(1) == answer(1)
    assert len({answer(seed) for seed in range(8)}) > 1


def test_hint_is_a_guess_where_it_is_a_word():
    command = ["play", "--answer", "hint", "--no-review"]
    screen = talk(command, "/hint", "hint")
    assert "Type /hint again" in screen
    assert "You won in 1 guess." in screen


class Terminal:
    """The real command, on a pseudo-terminal."""

    def __init__(self, *arguments, **environment):
        self._screen, theirs = pytest.importorskip("pty").openpty()
        inherited = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        self.process = subprocess.Popen(
            [sys.executable, "-m", "tilewise", *arguments],
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            env={**inherited, "TERM": "xterm-256color", "COLUMNS": "80", **environment},
        )
        os.close(theirs)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self._screen)

    def until(self, text):
        seen = b""
        while text.encode() not in seen:
            assert select.select([self._screen], [], [], 300)[0], seen
            seen += os.read(self._screen, 1)
        return seen.decode()

    def type(self, line):
        os.write(self._screen, f"{line}\r".encode())


def test_following_assist_in_a_terminal_wins():
    with Terminal("assist", "crane=..y..", NO_COLOR="1") as terminal:
        screen, guess, turn = terminal.until("Row 2> "), None, 1
        assert ";5;" not in screen
        terminal.type("oops")
        assert "4 letters" in terminal.until("Row 2> ")
        while guess != "loyal":
            guess, turn = re.search(r"Play \S*?([A-Z]{5})", screen)[1].lower(), turn + 1
            terminal.type(f"{guess} {tw.score(guess, 'loyal')}")
            screen = terminal.until("Solved in" if guess == "loyal" else f"Row {turn + 1}> ")
        assert turn <= 6
        terminal.until("loyal=ggggg")
        assert terminal.process.wait(60) == 0


def test_a_game_of_play_in_a_terminal(words):
    with Terminal("play", "--answer", "abide", *words) as terminal:
        terminal.until("Guess 1 of 6> ")
        terminal.type("speed")
        top_keys = next(line for line in terminal.until("Guess 2").splitlines() if " Q " in line)
        assert "48;5;178mE" in top_keys  # on yellow, although the second E was grey
        terminal.until("> ")
        terminal.type("abide")
        assert "You won in 2 guesses." in terminal.until("tilewise 2/6")
        terminal.until("luck")
        assert terminal.process.wait(60) == 0


@pytest.mark.parametrize("words_first", [False, True])
def test_assist_reads_a_share_text_of_four_boards(words_first):
    played, shared = ["crane black moist nymph dowel"], QUORDLE.splitlines()
    lines = played + shared if words_first else shared + played
    assert "Solved in 5." in talk(["assist", "--words", "original"], *lines)


def test_a_pasted_grid_outlasts_the_bots_scores(words):
    pasted = [
        "Wordle 1,234 2/6",
        "⬛⬛⬛🟨⬛",
        "🟩🟩🟩🟩🟩",
        "WordleBot",
        "Skill 92/99",
        "Luck 61/99",
    ]
    screen = talk(["assist", *words], *pasted, "crane night")
    assert rows_at_the_end(screen) == "crane=...y. night=ggggg"
    assert "Row 1," not in screen


def test_assist_plays_several_boards_and_mends_a_tile_on_any(words):
    lines = ["crane ...y. ggg.g", "night ggggg y....", "night ggggg ....y", "ggggg"]
    screen = talk(["assist", *words], *lines)
    assert "Board 2: " in screen
    assert "Play CRATE for board 2." in screen
    assert "Solved in 3." in screen


def test_assist_gives_hints_and_logs_the_game(words, tmp_path):
    log = tmp_path / "games.txt"
    screen = talk(["assist", *words, "--log", log], "crane .....", "hint", "hint 3", "might ggggg")
    assert "Type hint again" in screen
    assert [game.guesses for game in tw.read_games(log).games] == [("crane", "might")]


def test_assist_keeps_a_lost_game_once_however_it_is_mended(words, tmp_path):
    def kept(*lines):
        log = tmp_path / f"{len(lines)}.txt"
        screen = talk(["assist", *words, "--max-guesses", 1, "--log", log], *lines)
        (game,) = tw.read_games(log).games
        return game.won, game.answers, screen.splitlines()[-1].split()[1:]

    assert kept("might .gggg") == (False, (), ["review", "might=.gggg"])
    assert kept("might .gggg", "fix 1 ggggg") == (True, ("might",), ["review", "might=ggggg"])
    assert kept("might .gggg", "answer crane", "answer light") == (
        False,
        ("light",),
        ["review", "might=.gggg", "--answer", "light"],
    )


def test_assist_with_hints_names_no_word_until_asked(words):
    command = ["assist", *words, "--hints"]
    screen = talk(command, ".....", "exclude", "crane .....", "quit")
    assert "Type the word that you played" in screen
    assert "Name the word to drop" in screen
    assert not re.search("[lmn]ight", screen.split("Row 1>", 1)[1], re.IGNORECASE)
    assert re.search("[LMN]IGHT", talk(command, "crane .....", "hint 3"))


def test_assist_tells_equations_and_primes_from_tiles():
    assert "Solved in 1." in talk(["assist", "--words", "nerdle-mini"], "4*7=28", "gggggg")
    assert "Solved in 1." in talk(["assist", "--words", "primel"], "10211", "22222")


def test_practice_on_several_boards(words):
    command = ["play", "--boards", 2, "--answer", "night,speed", *words]
    assert "You won in 3 guesses." in talk(command, "crane", "speed", "hint", "night")
    assert "You missed NIGHT." in talk(command, "speed", "quit")
    assert invoke("play", "--boards", 2, "--answer", "night", *words).exit_code == 2


def test_practice_against_the_host():
    screen = talk(["play", "--absurdle", "--words", "original"], "arise", "yauld", "tench", "whoop")
    assert "The host has 168 words left." in screen
    assert "You won in 4 guesses." in screen
