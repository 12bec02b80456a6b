"""The figures, against plain arithmetic and simulated players."""

import csv
import datetime
import io
import random
from statistics import fmean

import numpy as np
import pytest

import tilewise as tw
from tilewise.files import Document
from tilewise.friends import days
from tilewise.friends.league import league_of
from tilewise.friends.openers import usual_openers
from tilewise.friends.scores import DayScore, Scoresheet
from tilewise.friends.standings import Scoreboard, adjusted_means, heads_to_heads

import chatter
from support import ROOT, invoke, invoke_json

CHAT = chatter.make_chat()
EXPORT = Document("chat.txt", chatter.android(CHAT.messages))
ANSWERS = days.open_answers()
DAYS = [datetime.date(2024, 1, 1) + datetime.timedelta(it) for it in range(400)]


def scores_of(**players):
    """Each player's guesses from the first day on, with 0 for a day off."""
    return [
        DayScore(name, day, turns)
        for name, games in players.items()
        for day, turns in zip(DAYS, games, strict=False)
        if turns
    ]


def league(**players):
    return league_of(Scoresheet(scores_of(**players)), None, None)


def turns_on(dice, difficulty, skill=0):
    return min(7, max(1, round(dice.gauss(4 + difficulty - skill, 0.9))))


def test_the_figures_of_a_small_league():
    found = league(Ann=[3, 4, 7, 2], Bo=[7, 4, 7], Cy=[5, 6, 0])
    table = {it.name: (it.games, it.lost, it.mean, it.days_won) for it in found.players}
    assert table == {"Ann": (4, 1, 4, 2), "Bo": (3, 2, 6, 1), "Cy": (2, 0, 5.5, 0)}
    assert found.players[0].distribution == {2: 1, 3: 1, 4: 1, 7: 1}
    pair = found.between("bo", "Ann")
    assert (pair.first, pair.days, pair.wins, pair.losses, pair.ties) == ("Ann", 3, 1, 0, 2)
    # The gaps are -4, 0 and 0, so the standard error is 4/3, and Student's t is 4.303.
    assert pair.interval == pytest.approx((-4 / 3 * 5.303, 4 / 3 * 3.303), abs=0.01)
    assert pair.sentence == (
        "Ann is ahead of Bo by 1.33 guesses a game over 3 days (better on 1, worse on 0). "
        "That could be luck."
    )
    assert [(it.date, it.mean, it.lost) for it in found.hardest[:2]] == [
        (DAYS[2], 7, 2),
        (DAYS[0], 5, 1),
    ]
    assert found.hardest[0].answer == "twirl"


def test_a_few_like_days_settle_nothing_and_many_do():
    settled = [league(Ann=[3] * n, Bo=[4] * n).pairs[0].settled for n in (1, 2, 3, 8)]
    assert settled == [False, False, False, True]


@pytest.mark.parametrize(("length", "least"), [(5, 0.02), (30, 0.035), (200, 0.035)])
def test_equal_players_are_settled_one_time_in_twenty(length, least):
    dice, settled = random.Random(length), []
    for _ in range(25):
        hardness = [dice.gauss(0, 0.6) for _ in range(length)]
        players = {f"p{at}": [turns_on(dice, it) for it in hardness] for at in range(30)}
        board = Scoreboard.of(scores_of(**players))
        settled += [pair.settled for pair in heads_to_heads(board, board.players)]
    assert least < fmean(settled) < 0.065


def test_skipping_the_hard_days_gains_nothing():
    dice = random.Random(2)
    hardness = [dice.gauss(0, 0.7) for _ in DAYS]
    ann, bo, cy = ([turns_on(dice, it) for it in hardness] for _ in range(3))
    picky = [turns if it < 0 else 0 for turns, it in zip(cy, hardness, strict=True)]
    found = {it.name: it for it in league(Ann=ann, Bo=bo, Cy=picky).players}
    assert found["Cy"].mean < fmean(cy) - 0.4
    assert found["Cy"].adjusted == pytest.approx(fmean(cy), abs=0.1)
    assert found["Ann"].adjusted == pytest.approx(fmean(ann))


def test_adjusted_is_the_full_least_squares_fit():
    dice = random.Random(3)
    scores = scores_of(**{name: dice.choices([0, 0, 2, 3, 4, 5, 7], k=30) for name in "abcde"})
    board = Scoreboard.of(scores)
    columns = [*board.players, *board.days]
    design = [[column in (it.player, it.day) for column in columns] for it in scores]
    fit = np.linalg.lstsq(np.array(design, float), [it.turns for it in scores])[0]
    assert [*adjusted_means(board).values()] == pytest.approx(fit[:5] + fit[5:].mean(), abs=1e-5)


def test_players_who_never_met_keep_their_means_and_have_no_pair():
    found = league(Ann=[3, 4], Bo=[0, 0, 5, 6])
    assert ([it.adjusted for it in found.players], found.pairs) == ([3.5, 5.5], ())


def test_one_lucky_game_does_not_top_the_table():
    found = league(Ann=[4] * 20, Bo=[4] * 20, Cy=[2])
    assert [(it.name, it.place) for it in found.players] == [("Ann", 1), ("Bo", 1), ("Cy", None)]


def first_rows(name, words, dice):
    played = dice.sample(sorted(ANSWERS), len(words))
    rows = (tw.score(word, ANSWERS[day]) for word, day in zip(words, played, strict=True))
    return [DayScore(name, day, 4, (row,)) for day, row in zip(played, rows, strict=True)]


@pytest.mark.parametrize("pool", ["answers", "guesses"])
def test_random_openers_give_no_usual_one(pool):
    dice, words = random.Random(4), getattr(tw.Game().lexicon, pool)
    lengths = [5, 6, 8, 10, 15, 20, 40, 100] * 25 + [1000]
    scores = [
        score
        for at, length in enumerate(lengths)
        for score in first_rows(f"p{at}", dice.choices(words, k=length), dice)
    ]
    assert usual_openers(scores, ANSWERS) == {}


@pytest.mark.parametrize(
    ("word", "uses", "games"),
    [
        ("crane", 175, 175),
        ("crane", 51, 58),
        ("crane", 26, 44),
        ("later", 24, 49),
        ("adieu", 12, 12),
    ],
)
def test_a_habit_is_found_even_if_it_is_not_kept_every_day(word, uses, games):
    dice = random.Random(games)
    words = [word] * uses + dice.choices(tw.Game().lexicon.answers, k=games - uses)
    [found] = usual_openers(first_rows("Ann", words, dice), ANSWERS).values()
    assert found.word == word
    assert uses / games <= found.share < uses / games + 0.1


def test_an_openers_cost_is_what_advice_says():
    players = {it.name: it for it in tw.league(EXPORT).players}
    assert {name: it.opener for name, it in players.items()} == chatter.PLAYERS
    advice, bo = tw.suggest(tw.Game(), tries=["adieu"]), players["Bo Lindqvist"]
    extra = advice.tried[0].expected_guesses - advice.suggestions[0].expected_guesses
    assert bo.opener_cost == pytest.approx(extra)
    assert players["Ann"].opener_saving > 0.1 > bo.opener_saving


def test_an_answer_stays_secret_until_its_day_is_over_everywhere(monkeypatch):
    def answer_at(*time):
        now = datetime.datetime(2024, 1, *time, tzinfo=datetime.UTC)
        monkeypatch.setattr(days, "now", lambda: now)
        return league(Ann=[6], Bo=[7]).hardest[0].answer

    assert [answer_at(1, 9), answer_at(2, 11, 59), answer_at(2, 12)] == [None, None, "mural"]


def test_a_range_and_a_merger():
    april = {"since": datetime.date(2025, 4, 1), "until": datetime.date(2025, 4, 30)}
    found = tw.league([EXPORT], rename={"di": "Ann", "Çağla": "Cy"}, **april)
    played = {(name, day) for name, day in CHAT.results if day.month == 4}
    games = {it.name: it.games for it in found.players}
    assert games.keys() == {"Ann", "Bo Lindqvist", "Cy"}
    assert games["Ann"] == len({day for name, day in played if name in ("Ann", "Di")})
    with pytest.raises(tw.InputError, match="No player is called 'Zed'"):
        tw.league(EXPORT, rename={"Zed": "Ann"})
    with pytest.raises(tw.InputError, match="Results run from 2025-03-30 to 2025-05-08"):
        tw.league(EXPORT, since=datetime.date(2025, 6, 1))


def test_a_league_saved_in_version_1_opens_whole():
    found = tw.league(ROOT / "tests/samples/league-v1.json")
    assert {it.name: it.distribution for it in found.players} == {
        "Ann": {3: 1, 4: 1},
        "Bo": {5: 1, 7: 1},
    }


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version":1', '"version":2', "newer tilewise"),
        (",3,", ",9,", "damaged"),
        ("-04-", "-14-", "damaged"),
    ],
)
def test_a_saved_league_is_never_misread(old, new, cause):
    text = (ROOT / "tests/samples/league-v1.json").read_text().replace(old, new)
    with pytest.raises(tw.FileError, match=cause):
        tw.league(Document("league.json", text.encode()))


def test_the_command_agrees_with_the_call_and_keeps_names_as_text(tmp_path):
    (path := tmp_path / "chat.txt").write_bytes(EXPORT.data)
    assert invoke_json("league", path) == tw.league(path).to_dict()
    assert invoke_json("league", path, "--month", "2025-04")["last_day"] == "2025-04-30"
    versus = invoke("league", path, "--versus", "di", "ann").stdout
    assert versus.split() == tw.league(path).between("Ann", "Di").sentence.split()
    odd = "--rename", "Ann=+1 [b]<i>", "--plot", tmp_path / "chart.html"
    rows = csv.DictReader(io.StringIO(invoke("league", path, *odd, "--csv").stdout))
    assert "'+1 [b]<i>" in [row["name"] for row in rows]
    assert "+1 [b]&lt;i&gt;" in (tmp_path / "chart.html").read_text()
    shown = invoke("league", path, *odd[:2]).stdout
    assert "+1 [b]<i>" in shown
    assert chatter.SECRET not in shown
