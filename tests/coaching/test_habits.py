import math
from functools import cache

import planted
import pytest

import tilewise as tw
from tilewise.logbook import parse_games

from support import invoke, invoke_json

NYT, HARD = tw.Game(), tw.Game(mode="hard")


@cache
def games_of(habit, game=NYT):
    return planted.games_of(habit, game, 20, seed=1)


def coached(text, **options):
    return tw.coach(parse_games(text), threads=1, **options)


@pytest.mark.parametrize(
    ("habit", "game"),
    [*((habit, NYT) for habit in planted.HABITS), (planted.forgot_clue, HARD)],
    ids=lambda it: getattr(it, "__name__", None) or it.mode,
)
def test_a_planted_habit_comes_first_and_every_wasted_guess_has_one(habit, game):
    text = games_of(habit, game)
    report = coached(text)
    first = report.habits[0]
    assert (first.kind, first.named) == (habit.__name__, True)
    record = tw.stats(parse_games(text), threads=1)
    assert math.fsum(it.cost for it in report.habits) == pytest.approx(record.inaccuracy)
    assert report.inaccuracy == pytest.approx(record.inaccuracy)
    assert [it.cost for it in report.habits] == sorted(it.cost for it in report.habits)[::-1]

    example = first.example
    assert text.splitlines()[example.line - 1].startswith(f"{example.game.date} ")
    review = tw.review(game, example.game.guesses, answer=example.game.answers, threads=1)
    turn = review.turns[example.turn - 1]
    assert (turn.best, turn.inaccuracy) == (example.best, example.inaccuracy)
    assert turn.reason.text in example.explanation


@pytest.mark.parametrize("game", [NYT, HARD], ids=["normal", "hard"])
def test_a_player_who_follows_the_advice_has_no_habit_and_is_praised(game):
    report = coached(games_of(planted.none, game))
    assert (report.habits, report.inaccuracy, list(report.drills())) == ((), 0, [])
    assert "No habit stands out" in report.summary
    assert "You open well: 20 of 20 first guesses were good ones." in report.strengths


@pytest.mark.parametrize(
    ("habit", "praise"), [(planted.opener, "open well"), (planted.forgot_clue, "your clues")]
)
def test_nobody_is_praised_for_what_they_do_badly(habit, praise):
    assert praise in " ".join(coached(games_of(planted.none)).strengths)
    assert praise not in " ".join(coached(games_of(habit)).strengths)


@pytest.mark.parametrize(
    ("line", "turn", "kind"),
    [
        ("2025-03-01 fuzzy crane", 1, "opener"),
        ("yeast smile prune spine snipe", 4, "forgot_clue"),
        ("stare moist shame [hard]", 2, "forgot_clue"),
        ("stare shave shade shake shape", 4, "trap"),
        ("adieu makes laser", 2, "early_guess"),
        ("crane moist pivot blush pilot", 4, "needless_test"),
        ("crane moist board lyard guard", 4, "unlikely_word"),
    ],
)
@pytest.mark.filterwarnings("ignore::tilewise.TilewiseWarning")
def test_a_turn_gets_the_habit_that_a_player_would_name(line, turn, kind):
    found = {habit.example.turn: habit.kind for habit in coached(line).habits}
    assert found.get(turn) == kind, found


def test_a_forgotten_clue_is_named_in_its_example():
    reports = map(coached, games_of(planted.forgot_clue).splitlines())
    found = [it for report in reports for it in report.habits if it.kind == "forgot_clue"]
    assert len(found) > 10
    assert all(" showed " in habit.example.explanation for habit in found)


def test_the_rule_for_a_trap_can_be_followed_in_hard_mode():
    def rule(tags):
        habits = coached(f"stare shave shade shake shame shale [answer shape] {tags}").habits
        return next(habit.rule for habit in habits if habit.kind == "trap")

    assert "play a word with those letters" in rule("")
    assert rule("[hard]").startswith("Before you settle more letters")


def test_too_few_games_name_no_habit():
    report = coached(games_of(planted.opener), reviews=19)
    assert (report.games, report.reviewed, report.enough) == (20, 19, False)
    assert report.summary == "Too few games to tell a habit from a slip: 19 of the 20 needed."
    assert [(it.kind, it.named) for it in report.habits] == [("opener", False)]
    assert (report.strengths, report.trend) == ((), None)


def test_scores_without_words_cannot_be_coached():
    report = coached("2025-03-01 [turns 4]\n2025-03-02 [turns 3]")
    assert (report.games, report.reviewed, report.inaccuracy) == (2, 0, None)
    assert "needs the words" in report.summary
    assert report.opening is None


@pytest.mark.parametrize(
    ("earlier", "later", "direction"),
    [
        (planted.opener, planted.none, "better"),
        (planted.none, planted.opener, "worse"),
        (planted.unlikely_word, planted.unlikely_word, "steady"),
    ],
)
def test_the_trend_tells_a_change_from_chance(earlier, later, direction):
    lines = games_of(later).replace("2025-01", "2025-03").splitlines()
    trend = coached(games_of(earlier) + "\n".join(lines[5:])).trend
    assert (trend.direction, trend.games) == (direction, 17)


def test_the_card_is_for_the_usual_opener_unless_that_is_the_habit():
    best, weak = planted.advised(NYT.start), coached(games_of(planted.opener))
    assert weak.opening.opener == best
    assert best.upper() in weak.habits[0].rule
    opening = coached(
        "stare shade shame [hard]\nstare shade shape [hard]\ncrane pilot moist"
    ).opening
    assert (opening.opener, opening.words, opening.mode) == ("stare", "nyt", "hard")


def test_the_coach_reports_progress():
    heard = []
    with tw.watch(heard.append):
        coached(games_of(planted.none), reviews=4)
    assert [it.done for it in heard if it.task == "Reviewing games"] == [0, 0.25, 0.5, 0.75]


def test_the_command_shows_the_habit_its_rule_its_example_and_the_next_steps(tmp_path):
    file = tmp_path / "my games.txt"
    file.write_text(games_of(planted.unlikely_word))
    report = tw.coach(file, threads=1)
    habit, options = report.habits[0], [file, "--threads", 1]
    assert invoke_json("coach", *options) == report.to_dict()
    shown = " ".join(invoke("coach", *options, "--plot", tmp_path / "habits.svg").stdout.split())
    for part in habit.summary, habit.rule, habit.example.game.date, habit.example.explanation:
        assert f"{part}" in shown
    assert f"tilewise play --drill '{file}'" in shown
    assert habit.title in (tmp_path / "habits.svg").read_text()
    assert invoke("coach", *options, "--csv").stdout.splitlines()[1].startswith("unlikely_word,")


def test_a_report_without_habits_still_has_a_chart(tmp_path):
    coached(games_of(planted.none), reviews=1).plot(tmp_path / "habits.svg")
    assert "What your habits cost" in (tmp_path / "habits.svg").read_text()
