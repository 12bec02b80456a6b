"""A player's record, from their games file."""

import datetime
import statistics

import pytest

import tilewise as tw
from tilewise.logbook import parse_games

from support import ROOT, invoke, invoke_json, run

IGHT = [f"{letter}ight" for letter in "flmnrst"]
GAME = tw.Game([*IGHT, "forms"], answers=IGHT)
TEXT = """2025-03-04 forms light night
2025-03-01 forms might
2025-03-02 fight light might night right sight (tight)
oops, no game
Wordle 1,353 2/6
⬛🟩🟩🟩🟩
🟩🟩🟩🟩🟩
2025-03-05 light night right
"""


@pytest.fixture
def games(tmp_path):
    (tmp_path / "games.txt").write_text(TEXT, encoding="utf-8")
    return tmp_path / "games.txt"


def test_counts_streaks_and_openers(games):
    done = invoke("stats", games, "--reviews", 0)
    assert "line 4, 'oops, no game'" in done.stderr
    assert "5 games, 2025-03-01 to 2025-03-05: 4 won (80%), in 2.50 guesses" in done.stdout
    found = invoke_json("stats", games, "--reviews", 0)
    assert [found[key] for key in ("games", "won", "streak", "longest_streak")] == [5, 4, 0, 3]
    assert (found["distribution"], found["luck"]) == ({"2": 2, "3": 2}, None)
    assert found["openers"][:2] == [
        {"word": "forms", "games": 2, "won": 2, "mean": 2.5},
        {"word": "fight", "games": 1, "won": 0, "mean": None},
    ]


def test_counts_need_no_engine(games):
    done = run("stats", games, "--reviews", 0, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert "Daily streak: 0 now, 3 at most" in done.stdout
    assert "numpy" not in done.stderr


def test_skill_and_luck_are_the_means_of_the_reviews():
    games = parse_games(TEXT)
    found = tw.stats(games, GAME)
    reviews = [tw.review(GAME, it.guesses, answer=it.answers[0]) for it in games.games if it.rows]
    assert found.reviewed == len(reviews) == 4
    for key in "inaccuracy", "luck", "skill", "luck_score":
        assert getattr(found, key) == statistics.fmean(getattr(it, key) for it in reviews)
    assert "Skill and luck over time" in found._repr_svg_()
    assert [it.skill is not None for it in tw.stats(games, GAME, reviews=1).played][-2:] == [0, 1]


def test_a_games_start_stands_for_the_game():
    assert tw.stats(parse_games(TEXT), GAME.start) == tw.stats(parse_games(TEXT), GAME)


def test_a_review_knows_only_the_days_before_its_own():
    def luck(*history, text="2025-03-02 light night"):
        days = (tw.PastAnswer(datetime.date(2025, 3, day), word) for day, word in history)
        found = tw.stats(parse_games(text), GAME, history=tw.History(tuple(days)))
        return next(game.luck for game in found.played if game.answer == "night")

    alone = luck((1, "fight"))
    assert luck((1, "fight"), (2, "night"), (3, "might")) == alone != luck((1, "night"))
    assert luck((1, "fight"), text="2025-03-02 light night\n2025-03-03 might 1/6") == alone
    own = luck((1, "fight"), text="2025-03-01 might 1/6\n2025-03-02 light night")
    assert own == luck((1, "fight"), (1, "might")) != alone


def test_each_game_is_reviewed_on_its_own_list_and_in_its_mode():
    [found] = tw.stats(parse_games("noted honey money [list original] [hard]")).played
    assert found.inaccuracy == tw.review(tw.Game("original", mode="hard"), found.guesses).inaccuracy
    with pytest.warns(tw.TilewiseWarning, match="1 game, .* without the list"):
        assert tw.stats(parse_games("noted money [list mine.txt]")).reviewed == 0


def test_kinds_of_game_are_never_mixed():
    sample = ROOT / "tests/samples/games-v1.txt"
    assert [getattr(tw.stats(sample, reviews=0), key) for key in ("games", "left_out")] == [6, 3]
    assert tw.stats(sample, reviews=0, practice=True).games == 1
    assert invoke_json("stats", sample, "--boards", 4)["distribution"] == {"5": 1}
    assert "one kind" in invoke("stats", sample, "--practice", "--archive").stderr
    assert invoke_json("stats", sample, "--absurdle")["mean"] == 4


def test_a_file_without_a_game_is_refused_with_the_cause(tmp_path):
    (tmp_path / "games.txt").write_text("crane mois\n")
    done = invoke("stats", tmp_path / "games.txt")
    assert (done.exit_code, "line 1" in done.stderr) == (2, True)
    assert tw.stats(parse_games("")).games == 0


def test_only_a_finished_game_is_logged(tmp_path):
    review = ["review", "--words", "original", "--log", tmp_path / "games.txt"]
    assert "not over" in invoke(*review, "noted", "honey", "--answer", "money").stderr
    invoke(*review, "noted", "honey", "money", "--date", "2025-03-01", "--hard")
    [game] = tw.read_games(tmp_path / "games.txt").games
    assert str(game) == "2025-03-01 noted honey money [list original] [hard]"
