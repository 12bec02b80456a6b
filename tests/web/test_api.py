import subprocess
import sys
from urllib.parse import quote

import pytest

from support import invoke_json

ORIGINAL = "--words original"


@pytest.mark.parametrize(
    ("request_", "command"),
    [
        ("score?guess=noted&answer=money", "score noted money"),
        ("candidates?words=original&row=crane:bgbyb", f"candidates crane=.g.y. {ORIGINAL}"),
        (
            "suggest?words=original&row=least:ybbbb&row=droll:bbybg&hard=true&top=2&try=vigil",
            f"suggest least=y.... droll=..y.g --hard --top 2 --try vigil {ORIGINAL}",
        ),
        ("hint?row=crane:bgbyb&level=2", "hint crane=.g.y. --level 2 --history PAST"),
        ("candidates?row=painter:ggbbyyy", "candidates painter=gg..yyy"),
        (
            "review?words=original&word=salet&word=sassy&date=2025-03-01",
            f"review salet sassy {ORIGINAL} --history PAST --date 2025-03-01",
        ),
        ("letters?length=4&compare=guesses", "letters --length 4 --compare guesses"),
        ("rank?by=points&green=2&answers_only=true", "rank --by points --green 2 --answers-only"),
        ("openers?word=crane&count=2", "openers crane --count 2"),
        (
            "simulate?strategy=random&games=20&seed=3",
            "simulate --strategy random --games 20 --seed 3",
        ),
        ("words?length=3&word=cat", "words cat --length 3"),
    ],
)
def test_a_route_answers_as_its_command_does(client, tmp_path, request_, command):
    (past := tmp_path / "past.txt").write_text("light\n")  # as the server has
    printed = invoke_json(*(past if it == "PAST" else it for it in command.split()))
    assert client.get(f"/api/v1/{request_}").json() == {"warnings": []} | printed


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ("suggest?row=crane:bbb", "5 letters but 3 tiles"),
        ("suggest?words=original&row=painter:bbbbbbb", "no words of 7 letters"),
        ("suggest?" + "row=crane:bbbbb&" * 13, "at most 12 rows, not 13"),
        ("suggest?row=" + "crane:bbbbb+" * 13, "at most 12 rows"),
        ("suggest?row=" + "a" * 501, "at most 500 characters"),
        ("suggest?top=11", "from 1 to 10, not '11'"),
        ("suggest?exact=true", "unknown setting, 'exact'"),
        ("review?row=crane:bbbbb&" + "word=jumpy&" * 12, "at most 12 guesses"),
        ("rank?green=nan", "green must be a number"),
        ("rank?by=luck", "Choose from points"),
        ("openers?count=7", "from 1 to 6"),
        ("simulate?strategy=OPTIMAL&length=7", "No best strategy"),
        ("simulate?strategy=optimal&words=original&opener=fuzzy", "too long a search"),
        ("tree?length=7", "No best strategy"),
        ("tree?words=original&row=fuzzy:bbbbb", "plays SALET"),
        ("paste?text=" + "x" * 4001, "The text can have at most 4,000 characters"),
    ],
    ids=lambda value: value[:40],
)
def test_a_bad_request_is_refused_with_its_cause(client, request_, cause):
    response = client.get(f"/api/v1/{request_}")
    assert response.status_code == 422
    assert cause in response.json()["error"]


def test_rows_that_no_word_fits_come_with_corrections(client):
    response = client.get("/api/v1/suggest?row=speed:bbbyb")
    assert response.status_code == 422
    assert response.json()["rows"] == [0]
    assert response.json()["corrections"][0]["tiles"] == "..y.."


def test_a_request_cannot_name_a_file_or_a_url(client, server, tmp_path):
    words, strategy, proof = (tmp_path / name for name in ("words.txt", "mine.py", "it-ran"))
    words.write_text("crane\nslate\n")
    strategy.write_text(f"open({str(proof)!r}, 'w')\ndef play(now): return now.candidates[0]\n")
    for route, parameter, value, cause in [
        ("words", "words", words, "Unknown list"),
        ("words", "words", f"{server}/healthz", "Unknown list"),
        ("words", "answers", words, "unknown setting"),
        ("letters", "compare", words, "Unknown list"),
        ("simulate", "strategy", f"{strategy}:play", "Unknown strategy"),
    ]:
        error = client.get(f"/api/v1/{route}?{parameter}={quote(str(value))}").json()["error"]
        assert cause in error or "at most 100 characters" in error
    assert not proof.exists()


def test_a_list_given_at_start_up_is_offered_without_its_path(client):
    options, words = client.get("/api/v1/options"), client.get("/api/v1/words?words=turkish")
    assert [entry["name"] for entry in options.json()["lists"]][-1] == "turkish"
    assert "kırık" in words.json()["answers"]
    assert "private-folder" not in options.text + words.text


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [
        ("GET", "/", 200),
        ("HEAD", "/review", 307),
        ("GET", "/healthz", 200),
        ("HEAD", "/healthz", 200),
        ("GET", "/openapi.json", 200),
        ("GET", "/static/vega.js", 200),
        ("GET", "/api/v1/score", 422),
        ("POST", "/api/v1/suggest", 405),
        ("GET", "/docs", 404),
        ("GET", "/static/%2e%2e/app.py", 404),
    ],
)
def test_every_response_has_the_strict_policy(client, method, path, status):
    response = client.request(method, path)
    assert response.status_code == status
    policy = response.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in policy


def test_the_page_can_go_on_a_home_screen(desk):
    page = desk.open("/?words=turkish")
    findings = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert findings["errors"] == []
    assert findings["manifest"]["display"] == "kStandalone"
    assert all(page.request.get(icon["url"]).ok for icon in findings["manifest"]["icons"])


def test_schemathesis_finds_no_crash_and_no_reply_off_its_schema(server, tmp_path):
    # On a tiny list even the heaviest requests are quick.
    (tmp_path / "schemathesis.toml").write_text('[parameters]\n"query.words" = "turkish"\n')
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server}/openapi.json"]
    command += [
        "--checks",
        "not_a_server_error,status_code_conformance,response_schema_conformance",
    ]
    command += ["--phases", "examples,fuzzing", "--max-examples", "8", "--seed", "1"]
    command += ["--request-timeout", "120"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
