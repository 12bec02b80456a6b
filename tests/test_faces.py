"""The library, `--json` and the API give the same result for the same question."""

import json
from urllib.parse import urlencode

import pytest
import typer

import tilewise as tw
from tilewise.api import Catalogue, dispatch
from tilewise.api.routing import all_routes
from tilewise.cli import load_commands

from support import ROOT, invoke_json

pytestmark = pytest.mark.filterwarnings("ignore::tilewise.TilewiseWarning")

CATALOGUE = Catalogue()
ORIGINAL = tw.Game("original")
MINI = tw.Game("nerdle-mini")

# The command, the query, and the call.
QUESTIONS = [
    (
        "score noted money",
        "guess=noted&answer=money",
        lambda: {"feedback": tw.score("noted", "money")},
    ),
    (
        "candidates crane=..y.. --history nyt",
        "row=crane:bbybb&history=nyt",
        lambda: tw.candidates(tw.Game().after("crane=..y.."), history="nyt"),
    ),
    (
        "candidates 48-32=16=gg.g.g.g",
        urlencode({"row": "48-32=16:ggbgbgbg"}),
        lambda: tw.candidates(tw.Game("nerdle").after("48-32=16=gg.g.g.g")),
    ),
    (
        "candidates planet=g..y..",
        "row=planet:gbbybb",
        lambda: tw.candidates(tw.Game(length=6).after("planet=g..y..")),
    ),
    (
        "suggest least=.y.gy --hard --top 3 --try shore",
        "row=least:bybgy&hard=true&top=3&try=shore",
        lambda: tw.suggest(tw.Game(mode="hard").after("least=.y.gy"), top=3, tries="shore"),
    ),
    (
        "suggest crane=.yg../g..y. --words original",
        "row=crane:bygbb/gbbyb&words=original",
        lambda: tw.suggest(tw.Game("original", boards=2).after("crane=.yg../g..y.")),
    ),
    (
        "suggest abhor=..... sidle=..... --absurdle",
        "row=abhor:bbbbb&row=sidle:bbbbb&absurdle=true",
        lambda: tw.suggest(tw.Game(absurdle=True).after("abhor=..... sidle=.....")),
    ),
    (
        "hint least=.y.gy --level 3",
        "row=least:bybgy&level=3",
        lambda: tw.hint(tw.Game().after("least=.y.gy"), level=3),
    ),
    (
        "review slate round irony --date 2025-03-02 --history nyt",
        "word=slate&word=round&word=irony&date=2025-03-02&history=nyt",
        lambda: tw.review(tw.Game(), "slate round irony", date="2025-03-02", history="nyt"),
    ),
    (
        "review crane=..... sjoft=ggggg --words original --date 2025-03-02",
        "row=crane:bbbbb&row=sjoft:ggggg&words=original&date=2025-03-02",
        lambda: tw.review(ORIGINAL, "crane=..... sjoft=ggggg", date="2025-03-02"),
    ),
    (
        "words crane --words original",
        "word=crane&words=original",
        lambda: tw.words(ORIGINAL, "crane"),
    ),
    ("letters --words original", "words=original", lambda: tw.letters(ORIGINAL)),
    (
        "rank --words original --by points --try adieu",
        "words=original&by=points&try=adieu",
        lambda: tw.rank(ORIGINAL, by="points", tries="adieu"),
    ),
    (
        "openers crane --count 2 --words original",
        "word=crane&count=2&words=original",
        lambda: tw.openers(ORIGINAL, "crane", count=2),
    ),
    (
        "simulate --words nerdle-mini --strategy random --games 20 --seed 3",
        "words=nerdle-mini&strategy=random&games=20&seed=3",
        lambda: tw.simulate(MINI, "random", games=20, seed=3),
    ),
    (
        "plan --opener slate --rules 2 --words original",
        "opener=slate&rules=2&words=original",
        lambda: tw.plan(ORIGINAL, opener="slate", rules=2),
    ),
]


GAMES = ROOT / "tests/samples/games-v1.txt"


def plain(result):
    return json.loads(json.dumps(result.to_dict() if isinstance(result, tw.Result) else result))


def served(route, query, body=b""):
    status, text = dispatch(CATALOGUE, route, query, body)
    assert status == 200, text
    return {key: value for key, value in json.loads(text).items() if key != "warnings"}


@pytest.mark.parametrize(("command", "query", "call"), QUESTIONS, ids=[it[0] for it in QUESTIONS])
def test_the_faces_agree(command, query, call):
    expected = plain(call())
    assert invoke_json(*command.split()) == expected
    assert served(command.split()[0], query) == expected


def test_the_faces_agree_on_a_league():
    path = ROOT / "tests/samples/league-v1.json"
    expected = plain(tw.league(path))
    assert invoke_json("league", str(path)) == expected
    assert served("league", "", path.read_bytes()) == expected


def test_the_faces_agree_on_statistics():
    expected = plain(tw.stats(GAMES, reviews=2))
    assert expected["reviewed"] == 2
    assert invoke_json("stats", str(GAMES), "--reviews", "2") == expected
    assert served("games", "reviews=2", GAMES.read_bytes())["stats"] == expected


def test_the_faces_agree_on_habits():
    expected = plain(tw.coach(GAMES))
    assert expected["habits"]
    assert invoke_json("coach", str(GAMES)) == expected
    marks = served("marks", "reviews=50", GAMES.read_bytes())["marks"].encode()
    assert served("coach", f"own={len(marks)}", marks + GAMES.read_bytes()) == expected


def test_every_command_that_is_also_a_route_is_asked():
    commands = set(typer.main.get_command(load_commands()).commands)
    shared = commands & {route.name for route in all_routes()}
    assert shared == {command.split()[0] for command, _, _ in QUESTIONS} | {"league", "coach"}
