"""Fetching past answers, from a stand-in on this machine."""

import datetime
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

import tilewise as tw
from tilewise.lexicon import known, updating
from tilewise.lexicon.builtin import forget_answers

from support import invoke, invoke_json

LAST = known.embedded_answers()[-1][0]
COUNT = len(known.embedded_answers())
DAYS = [LAST + datetime.timedelta(days=n) for n in range(1, 5)]
WORDS = ["kefir", "nifty", "gecko", "yurts"]
TODAY = DAYS[-1] + datetime.timedelta(days=1)
REAL_TODAY = updating._today


def record(day, word):
    return json.dumps({"id": 1, "solution": word, "print_date": str(day)}).encode()


class Source(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        reply = self.server.replies.get(self.path, 404)
        if isinstance(reply, int):
            self.send_error(reply)
        elif reply is not None:
            self.send_response(200)
            self.send_header("Content-Length", str(len(reply) + 50 * reply.endswith(b"...")))
            self.end_headers()
            self.wfile.write(reply)

    def log_message(self, *_):
        pass


@pytest.fixture
def source(tmp_path, monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Source) as server:
        server.url, server.asked = f"http://127.0.0.1:{server.server_port}/v2", []
        days = zip([*DAYS, TODAY], [*WORDS, "spoil"], strict=True)
        server.replies = {f"/v2/{day}.json": record(day, word) for day, word in days}
        monkeypatch.setenv("TILEWISE_DATA", str(tmp_path / "data"))
        monkeypatch.setattr(updating, "SOURCE", server.url)
        monkeypatch.setattr(updating, "_today", lambda: TODAY)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        forget_answers()
        yield server
        server.shutdown()
    forget_answers()


def test_an_update_fetches_each_missing_day_that_has_ended_once(source):
    assert (tw.answers().last, source.asked) == (LAST, [])
    done = invoke_json("answers", "--update", "--source", f"{source.url}/")
    assert done == {"count": COUNT + 4, "last": str(DAYS[-1]), "added": 4, "stale": False}
    assert tw.answers(update=True).added == 0
    assert source.asked == [f"/v2/{day}.json" for day in DAYS]
    history = tw.read_history("nyt")
    assert (list(history)[-4:], history.last) == (WORDS, DAYS[-1])


@pytest.mark.parametrize(
    ("moment", "today"), [("2026-03-02T11:59Z", "2026-03-01"), ("2026-03-02T12:00Z", "2026-03-02")]
)
def test_a_day_has_ended_everywhere_at_noon_of_the_next_in_greenwich(monkeypatch, moment, today):
    class Clock(datetime.datetime):
        @classmethod
        def now(cls, zone):
            return cls.fromisoformat(moment).astimezone(zone)

    monkeypatch.setattr(datetime, "datetime", Clock)
    assert str(REAL_TODAY()) == today


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (429, "HTTP 429"),
        (403, "HTTP 403"),
        (500, "HTTP 500"),
        (None, "closed connection"),
        (b'{"solution": ...', "cut short"),
        (b"<html>Sign in</html>", "not a day's record"),
        (b"\xff\xfe\x00", "not a day's record"),
        (b"[" * 5000, "not a day's record"),
        (b'{"status": "ERROR"}', "not a day's record"),
        (record(DAYS[0], "gecko"), f"is dated .{DAYS[0]}"),
        (record(DAYS[2], "geckos"), "no word of five letters"),
        (record(DAYS[2], None), "no word of five letters"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_update_that_is_stopped_says_why_and_keeps_what_it_got(source, reply, cause):
    path = f"/v2/{DAYS[2]}.json"
    good, source.replies[path] = source.replies[path], reply
    with pytest.raises(tw.FileError, match=f"{cause}.*stopped at {DAYS[2]}.*added 2 answers"):
        tw.answers(update=True)
    assert (source.asked[-1], tw.answers().last) == (path, DAYS[1])
    source.replies[path] = good
    assert tw.answers(update=True).added == 2
    assert list(tw.read_history("nyt"))[-4:] == WORDS


def test_ctrl_c_keeps_what_was_fetched(source):
    def interrupt(_):
        if len(source.asked) == 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), tw.watch(interrupt):
        tw.answers(update=True)
    assert tw.answers().last == DAYS[2]


def test_an_unknown_word_is_left_out_and_holds_back_no_later_day(source):
    source.replies[f"/v2/{DAYS[1]}.json"] = record(DAYS[1], "qqqqq")
    with pytest.warns(tw.TilewiseWarning, match="qqqqq.*is not in the list"):
        done = tw.answers(update=True)
    assert (done.added, done.last) == (3, DAYS[-1])


def test_version_1_of_the_file_opens(source):
    known.fetched_file().parent.mkdir()
    known.fetched_file().write_text('{"version": 1, "answers": {"2099-01-01": "kefir"}}')
    assert tw.read_history("nyt").entries[-1] == (datetime.date(2099, 1, 1), "kefir")


@pytest.mark.parametrize(
    ("text", "cause"), [('{"vers', "is damaged"), ("[]", "is damaged"), ('{"version": 2}', "later")]
)
def test_a_file_that_cannot_be_read_is_left_alone_and_stops_no_game(source, text, cause):
    known.fetched_file().parent.mkdir()
    known.fetched_file().write_text(text)
    with pytest.warns(tw.TilewiseWarning, match=cause):
        assert len(tw.read_history("nyt")) == COUNT
    with pytest.raises(tw.FileError, match=cause):
        tw.answers(update=True)
    assert (known.fetched_file().read_text(), source.asked) == (text, [])


def test_an_update_corrects_the_weights(source):
    def chance():
        return tw.candidates(tw.Game()).chances["loris"]

    before = chance()
    tw.answers(update=True)
    assert chance() > 1.5 * before


@pytest.mark.parametrize(("days", "stale"), [(31, False), (32, True)])
def test_the_last_day_is_shown_wherever_it_counts(source, monkeypatch, days, stale):
    monkeypatch.setattr(updating, "_today", lambda: LAST + datetime.timedelta(days=days))
    used = invoke("candidates", "slate=....y", "diner=.y.yg", "--history", "nyt")
    for said in invoke("answers").stdout, used.stderr:
        assert f"up to {LAST}" in said
        assert ("over a month ago" in said) == stale
    assert source.asked == []


def test_a_source_must_be_an_address_and_needs_an_update(source, tmp_path):
    assert "Add --update." in invoke("answers", "--source", source.url).stderr
    with pytest.raises(tw.InputError, match="http or https"):
        tw.answers(update=True, source=str(tmp_path))
