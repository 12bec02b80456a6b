import re

import pytest

import tilewise as tw

from support import invoke, invoke_json

ONE_LISTED = ["crane=.y..y", "liver=.y.yg", "--words", "nyt-2023"]


def test_candidates_shows_the_board_and_says_what_it_leaves_out():
    command = ["candidates", "least=y....", "--words", "original"]
    found, short, whole = invoke_json(*command), invoke(*command), invoke(*command, "--all")
    assert short.stdout.startswith("(L)  E   A   S   T \n\n106 likely words, and")
    fitting = set(found["words"] + found["others"])
    hidden = fitting - set(short.stdout.split())
    assert f"{len(hidden)} more are not shown" in short.stdout
    assert fitting <= set(whole.stdout.split())


@pytest.mark.parametrize("command", [["candidates"], ["suggest"], ["hint", "--level", "3"]])
def test_no_answer_is_called_certain_while_other_words_fit(command):
    screen = invoke(*command, *ONE_LISTED).stdout
    assert "1 likely word, and 5 rare." in screen
    assert "100%" not in screen


def test_suggest_places_a_tried_word_and_fits_the_screen():
    command = ["suggest", "least=y....", "--words", "original", "--top", 2, "--try", "fuzzy"]
    screen, found = invoke(*command).stdout, invoke_json(*command)
    best = found["suggestions"][0]
    assert f"Play {best['word'].upper()}." in screen
    assert re.search(rf"1 +{best['word']} +{288 / 106:.2f} ", screen)
    assert re.search(r"\d +fuzzy +3\.\d+ +no ", screen)
    assert max(map(len, screen.splitlines())) <= 80


def test_csv_has_a_row_for_each_word():
    assert len(invoke("candidates", *ONE_LISTED, "--csv").stdout.splitlines()) == 1 + 6
    assert invoke("suggest", *ONE_LISTED, "--csv").stdout.startswith("word,expected_guesses,")
    assert invoke("suggest", "--csv", "--json").exit_code == 2


def test_a_trap_is_named():
    screen = invoke("suggest", "light=.gggg", "--words", "original").stdout
    assert re.search(r"Trap: .*_IGHT", screen, re.DOTALL)


def test_a_game_that_is_won():
    assert "won" in invoke("suggest", "crane=ggggg").stdout
    assert "won" in invoke("hint", "crane=ggggg").stdout


def test_a_warning_is_one_line_on_standard_error():
    done = invoke("candidates", "firma=ggg..", "--words", "original", "--json")
    assert done.exit_code == 0
    assert re.fullmatch(r"Warning: FIRMA is not an allowed guess[^\n]*\n", done.stderr)
    assert '"first"' in done.stdout


@pytest.mark.parametrize("command", ["candidates", "suggest", "hint", "assist", "review"])
def test_rows_that_nothing_fits_give_status_1(command):
    done = invoke(command, "crane=g....", "cloth=.....")
    assert (done.exit_code, done.stdout) == (1, "")
    assert "cloth=....." in done.stderr


def test_suggest_says_why_a_tried_word_has_no_place():
    command = ["suggest", "light=.gggg", "--words", "original", "--hard", "--try", "forms,zzzzz"]
    found = invoke_json(*command)
    assert [guess["place"] for guess in found["tried"]] == [None, None]
    assert found["notes"][:2] == [
        "FORMS breaks hard mode: after light=.gggg it needs I in place 2.",
        "ZZZZZ is not an allowed guess in Original Wordle.",
    ]


def test_a_figure_called_guesses_holds_no_price_of_a_loss():
    command = ["suggest", "could=.....", "bight=.gggg", "--hard"]
    best, screen = invoke_json(*command)["suggestions"][0], invoke(*command).stdout
    assert f"{best['expected_guesses']:.2f}" in screen and f"{best['cost']:.2f}" not in screen
    assert f"{1 - best['lose_chance']:.0%}" in screen


def test_suggest_explains_an_order_that_puts_safety_first(tmp_path):
    (tmp_path / "words.csv").write_text("word,count\nfight,900\nlight,2\nmight,1\nfilms,0\n")
    command = ["suggest", "--words", tmp_path / "words.csv", "--max-guesses", 2]
    found = invoke_json(*command)
    risks = [guess["lose_chance"] for guess in found["suggestions"]]
    assert found["loss_cost"] is None and risks == sorted(risks)
    assert "The order counts the risk of losing" in invoke(*command).stdout


def test_candidates_never_floods_the_screen():
    for rows in [], ["fuzzy=....."], ["fuzzy=.....", "--words", "original"]:
        assert len(invoke("candidates", *rows).stdout.splitlines()) <= 20


def test_past_answers_are_marked():
    for command in "candidates", "suggest":
        screen = invoke(command, "slate=....y", "diner=.y.yg", "--history", "nyt").stdout.lower()
        assert "kefir*" in screen and "eyrir*" not in screen and "* a past answer" in screen


def test_a_review_is_logged_under_its_date(tmp_path):
    log = tmp_path / "games.txt"
    command = ["review", "noted", "money", "--date", "2 March 2025", "--history", "nyt"]
    assert invoke(*command, "--log", log).exit_code == 0
    assert "2025-03-02 noted money" in log.read_text()
    assert invoke(*command, "--log", log, "--archive").exit_code == 0
    assert [game.kind for game in tw.read_games(log).games] == ["daily", "archive"]


def test_a_share_text_dates_its_review(tmp_path):
    log, share = tmp_path / "games.txt", "Wordle 1,234 2/6\n🟨🟩⬛🟩⬛\n🟩🟩🟩🟩🟩"
    command = ["review", "noted", "money", "--grid", "-", "--history", "nyt", "--json"]
    undated = invoke(*command, "--log", log, stdin=share).stdout
    assert "2024-11-04 noted money" in log.read_text()
    assert undated == invoke(*command, "--date", "2024-11-04", stdin=share).stdout
    assert undated != invoke(*command, "--date", "2025-11-04", stdin=share).stdout
    invoke(*command, "--log", log, stdin=f"Archive November 4, 2024\n{share}")
    assert [game.kind for game in tw.read_games(log).games] == ["daily", "archive"]


def test_tiles_beside_a_grid_get_a_message_that_names_the_grid():
    done = invoke("candidates", "noted=yg.g.", "--grid", "-", stdin="🟨🟩⬛🟩⬛")
    assert done.exit_code == 2
    assert "Give the words alone" in done.stderr


def test_a_chance_that_leaves_out_rare_words_has_no_figure():
    rows = "least=.y.gy", "--top", 2
    assert ">99%" in invoke("suggest", *rows).stdout
    table = invoke("suggest", *rows, "--words", "original").stdout.partition("By next")[2]
    assert " likely  " in table and ">99%" not in table
