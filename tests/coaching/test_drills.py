import json
import re

import pytest

import tilewise as tw
from tilewise.api import Catalogue, dispatch
from tilewise.coaching import markbook
from tilewise.coaching.habits import DRILLED
from tilewise.logbook import parse_games

from support import invoke

GAMES = """\
2025-03-01 yeast smile prune spine snipe
2025-03-02 stare shave shade shake shape
2025-03-03 adieu makes laser
2025-03-04 crane moist pivot blush pilot
2025-03-05 crane moist board lyard guard
2025-03-06 slate mummy round [hard]
"""
CATALOGUE = Catalogue()


@pytest.fixture(scope="module")
def report():
    return tw.coach(parse_games(GAMES), threads=1)


@pytest.fixture
def file(tmp_path):
    (tmp_path / "games.txt").write_text(GAMES)
    return tmp_path / "games.txt"


def served(route, query="", marks="", games=GAMES):
    body = (marks + games).encode()
    status, text = dispatch(CATALOGUE, route, f"own={len(marks.encode())}&{query}", body)
    assert status == 200, text
    return json.loads(text)


@pytest.mark.parametrize("habit", DRILLED)
def test_a_drill_sets_the_costliest_own_position_and_then_a_fresh_one(report, habit):
    own, fresh = report.drills(habit, count=2, seed=1)
    example = next(it.example for it in report.habits if it.kind == habit)
    assert (own.line, own.date) == (example.line, example.game.date)
    assert (*own.guesses, own.played) == example.game.guesses[: example.turn]
    assert not own.attempt(own.played).passed
    assert (fresh.played, fresh.line, fresh.habit) == (None, None, habit)
    assert fresh.position != own.position
    assert fresh.position.game.mode == example.game.mode
    for drill in own, fresh:
        assert drill.best == tw.suggest(drill.position, threads=1).best
        assert drill.attempt(drill.best).verdict == "best"


def test_a_fresh_position_punishes_the_habit(report):
    fresh = [it for it in report.drills("early_guess", count=6, seed=2) if not it.played]
    assert len(fresh) >= 3
    for drill in fresh:
        left = tw.candidates(drill.position)
        assert left.chances.get(drill.best, 0) < left.chances[left.words[0]]
        assert not drill.attempt(left.words[0]).passed


def test_a_verdict_is_the_reviews_whatever_the_answer(report):
    drill = next(report.drills("trap"))
    attempt = drill.attempt("SHAME")
    for answer in drill.position.answers:
        turn = tw.review(drill.position, ["shame"], answer=answer).turns[-1]
        assert (turn.verdict, turn.reason) == (attempt.verdict, attempt.reason)
    assert f"better than {drill.played.upper()}" in drill.attempt(drill.best).comparison


def test_habits_take_turns_and_a_seed_settles_the_fresh_positions(report):
    first, again, other = ([*report.drills(count=4, seed=seed)] for seed in (1, 1, 2))
    assert first == again != other
    assert [it.habit for it in first[::2]] == [it.kind for it in report.habits if it.drilled][:2]


def test_hard_mode_turns_an_illegal_word_down():
    report = tw.coach(parse_games("stare shave shade shake shape [hard]"))
    with pytest.raises(tw.InputError, match="hard mode"):
        next(report.drills()).attempt("fuzzy")


def test_the_terminal_gives_a_verdict_and_its_reason_after_each_guess(report, file):
    own, fresh = report.drills("trap", count=2, seed=1)
    lines = ["zzzzz", own.played, fresh.best, "skip", "quit"]
    done = invoke("play", "--drill", file, "--habit", "trap", "--seed", 1, stdin="\n".join(lines))
    shown = " ".join(done.stdout.split())
    wrong = own.attempt(own.played)
    assert "ZZZZZ is not an allowed guess" in shown
    assert f"{wrong.label}. {wrong.explanation} That is what you played in your game." in shown
    assert re.search(rf"a new one .* Best\. .*{fresh.best.upper()}", shown)
    assert shown.endswith("You found a good guess in 1 of 3 positions.")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--habit trap", "go with --drill"),
        ("--drill {} --habit opener", "no drill for 'opener'"),
        ("--drill {} --answer crane", "no whole game"),
        ("--drill {} --player ann", "No game is by"),
        ("--drill {}.gone", "games.txt.gone"),
    ],
)
def test_bad_usage_names_the_cause(file, options, cause):
    done = invoke("play", *(part.format(file) for part in options.split()))
    assert (done.exit_code, cause in done.stderr) == (2, True), done.stderr


def test_batches_give_the_librarys_report_and_no_game_is_reviewed_twice(report, monkeypatch):
    reviewed, marks_of = [], markbook.marks_of
    monkeypatch.setattr(
        markbook, "marks_of", lambda game, it: reviewed.append(it.answer) or marks_of(game, it)
    )
    first = served("marks", "reviews=4")
    second = served("marks", "reviews=4", first["marks"])
    assert [(it["done"], it["due"]) for it in (first, second)] == [(4, 2), (6, 0)]
    assert served("coach", marks=second["marks"]) == {**report.to_dict(), "warnings": []}

    played = tw.stats(parse_games(GAMES), threads=1).played
    assert second["skills"] == [game.skill for game in played]
    assert second["lucks"] == [game.luck_score for game in played]

    # Lines move when an earlier game is imported, and a mended game is another game.
    changed = "2025-02-01 crane moist\n" + GAMES.replace("makes laser", "pager laser")
    other_kind = served("marks", "kind=practice", second["marks"], changed)
    served("marks", "reviews=50", other_kind["marks"], changed)
    assert reviewed == ["round", "guard", "pilot", "laser", "shape", "snipe", "laser", "moist"]
    assert served("marks", "reviews=0&familiar=false", second["marks"])["due"] == 6


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"trap"', '"x"'),
        ("0.0,", "NaN,"),
        ("true", "[]"),
        ("}}", ""),
        (":1,", ":2,"),
        pytest.param("{", "[" * 50_000, id="nested"),
    ],
)
def test_damaged_marks_are_made_again(report, old, new):
    damaged = served("marks", "reviews=6")["marks"].replace(old, new)
    assert served("coach", marks=damaged)["reviewed"] < 6
    mended = served("marks", "reviews=6", damaged)["marks"]
    assert served("coach", marks=mended)["habits"] == report.to_dict()["habits"]


def test_a_game_that_cannot_be_reviewed_is_not_tried_again():
    games = "2025-03-01 crane moist [list mine]\n"
    reply = served("marks", games=games)
    assert (reply["due"], len(reply["warnings"])) == (0, 1)
    assert served("marks", marks=reply["marks"], games=games)["warnings"] == []
    assert served("coach", marks=reply["marks"], games=games)["reviewed"] == 0


def test_the_routes_set_and_judge_the_librarys_drills(report):
    marks = served("marks", "reviews=6")["marks"]
    for step, drill in enumerate(report.drills("trap", count=2, seed=5), 1):
        assert served("drill", f"habit=trap&seed=5&step={step}", marks)["drill"] == drill.to_dict()
    drill = next(report.drills("trap"))
    query = f"row={drill.position}&played={drill.played}&guess="
    new, old = (
        json.loads(dispatch(CATALOGUE, "attempt", query + it).json) for it in ("shame", "stare")
    )
    assert new["attempt"] == drill.attempt("shame").to_dict()
    assert old["refusal"] == "You have played STARE"
    assert served("drill")["drill"] is None


@pytest.mark.parametrize("query", ["row=crane:ggggg", "boards=2", "absurdle=true"])
def test_an_attempt_needs_an_open_game_on_one_board(query):
    assert dispatch(CATALOGUE, "attempt", f"{query}&guess=moist").status == 422
