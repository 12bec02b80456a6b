import json
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Literal

import pytest

import tilewise as tw
from tilewise.api import Catalogue, dispatch, routing
from tilewise.api.parameters import Query, Size, parameter, several
from tilewise.base.doubts import warn
from tilewise.engine.threads import run_all

CATALOGUE = Catalogue()


def ask(name, query="", body=b""):
    status, text = dispatch(CATALOGUE, name, query, body)
    return status, json.loads(text)


class EchoQuery(Query):
    text: Annotated[str, Size("The text", 5)]
    data: Annotated[bytes, Size("The picture", 4)]
    count: int = parameter(1, called="The count", least=1, most=10)
    share: float | None = parameter(None, least=0, most=1)
    flag: bool | None = None
    kinds: tuple[Literal["a", "b"], ...] = several("", 2, "kinds", name="in")


class Echo(tw.Result):
    heard: str


@pytest.fixture(autouse=True)
def echo_route(monkeypatch):
    monkeypatch.setattr(routing, "_ROUTES", {it.name: it for it in routing.all_routes()})

    @routing.route("quick")
    def echo(catalogue: Catalogue, query: EchoQuery) -> Echo:
        return Echo(heard=repr(list(vars(query).values())))


def test_parameters_arrive_as_their_types():
    _, reply = ask("echo", "text=%C4%B1+%26&count=2&count=3.0&share=.5&flag=No&in=b&in=a", b"\0")
    assert reply == {"heard": r"['ı &', b'\x00', 3, 0.5, False, ('b', 'a')]", "warnings": []}


@pytest.mark.parametrize(
    ("query", "body", "message"),
    [
        ("", b"", "The request has no text."),
        ("text=abcdef", b"", "The text can have at most 5 characters."),
        ("text=", b"12345", "The picture can have at most 4 bytes."),
        ("text=&count=2.5", b"", "The count must be a whole number from 1 to 10, not '2.5'."),
        ("text=&count=inf", b"", "The count must be a whole number from 1 to 10, not 'inf'."),
        ("text=&share=nan", b"", "The value of share must be a number from 0 to 1, not 'nan'."),
        ("text=&flag=", b"", "The value of flag must be true or false, not ''."),
        ("text=&in=c", b"", "The value of in must be a or b, not 'c'."),
        ("text=&in=a&in=a&in=a", b"", "There can be at most 2 kinds, not 3."),
        ("text=&kinds=a", b"", "The request has an unknown setting, 'kinds'."),
    ],
)
def test_a_refusal_is_a_sentence(query, body, message):
    status, reply = ask("echo", query, body)
    assert (status, reply["error"]) == (422, message)


def test_an_unknown_route_is_not_found():
    assert ask("solve")[0] == 404


def test_a_remembered_position_warns_each_time():
    for _ in range(2):
        [warning] = ask("candidates", "row=xxxxx:bbbbb")[1]["warnings"]
        assert "XXXXX is not an allowed guess" in warning


def test_requests_at_once_get_their_own_warnings():
    together = threading.Barrier(4)

    @routing.route("quick")
    def doubt(catalogue: Catalogue, query: EchoQuery) -> Echo:
        together.wait(30)
        run_all([lambda: warn(query.text)] * 2)
        together.wait(30)
        return Echo(heard="")

    with ThreadPoolExecutor(4) as pool:
        replies = pool.map(lambda text: ask("doubt", f"text={text}")[1]["warnings"], "abca")
    assert list(replies) == [["a"], ["b"], ["c"], ["a"]]


@pytest.mark.parametrize(
    ("query", "boards", "guesses"),
    [("", 1, 6), ("boards=32", 32, 37), ("row=crane:bbybb/bbbbb", 2, 7), ("absurdle=1", 1, 50)],
)
def test_the_boards_settle_the_number_of_guesses(query, boards, guesses):
    game = ask("position", query)[1]["game"]
    assert (game["boards"], game["max_guesses"]) == (boards, guesses)


@pytest.mark.parametrize(
    ("word", "name"),
    [("crane", "nyt"), ("cranes", "english"), ("10211", "primel"), ("48-32=16", "nerdle")],
)
def test_the_first_word_picks_the_list(word, name):
    assert ask("position", f"row={word}:{'g' * len(word)}")[1]["game"]["words"] == name


def test_a_players_routes_need_no_framework_and_no_chart_library():
    script = """if True:
        import sys
        from tilewise.api import Catalogue, dispatch, routing
        routing.all_routes()
        assert dispatch(Catalogue(), "candidates", "row=crane:bbybb").status == 200
        print(*sys.modules)
    """
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"fastapi", "starlette", "pydantic", "altair"} & set(loaded)
