"""What every command shares: statuses, warnings, progress, signals, pipes and tiles."""

import io
import os
import re
import signal
import subprocess
import sys
import time

import pytest
import typer
from rich.console import Console

import tilewise as tw
from tilewise.base.wording import percent
from tilewise.cli import load_commands, status
from tilewise.cli.output import out, print_table
from tilewise.cli.tiles import keyboard, tile, tiles

from support import invoke, invoke_json, run


def test_score_reads_without_colour():
    assert invoke("score", "NOTED", "money").stdout == "(N) [O]  T  [E]  D   yg.g.\n"
    assert invoke_json("score", "noted", "money") == {"feedback": "yg.g."}


def test_version():
    assert invoke("--version").stdout == f"tilewise {tw.__version__}\n"


def test_bad_input_is_one_line_and_status_2():
    done = invoke("score", "noted", "[red]")
    assert (done.exit_code, done.stdout) == (2, "")
    assert done.stderr.startswith("Error: ")
    assert "[red]" in done.stderr
    assert done.stderr.count("\n") == 1


@pytest.mark.parametrize("code_page", ["cp1252", "cp437", "ascii"])
def test_streams_that_are_not_terminals_are_utf_8(code_page, tmp_path):
    windows = {"PYTHONIOENCODING": code_page}
    (tmp_path / "tr.txt").write_text("ılık\nkapı\n", encoding="utf-8")
    table = run("candidates", "--words", tmp_path / "tr.txt", "--csv", env=windows)
    assert "ılık" in table.stdout
    assert "ı" in run("score", "ılık", "kapı1", env=windows).stderr
    dialogue = run("assist", "--words", tmp_path / "tr.txt", stdin="ılık 🟩🟩🟩🟩\n", env=windows)
    assert "Solved in 1." in dialogue.stdout


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_a_closed_pipe_ends_quietly(options):
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "tilewise", "score", "noted", "money", *options]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


STUCK = """
import hashlib, threading
from tilewise.cli.app import command, run

def work():
    print("working", flush=True)
    hashlib.pbkdf2_hmac("sha512", b"", b"", 2**31 - 1)  # like the compiler: deaf to signals

@command("Play")
def here():
    work()

@command("Play")
def elsewhere():
    worker = threading.Thread(target=work)
    worker.start()
    try:
        threading.Event().wait()
    finally:
        worker.join()

run()
"""


@pytest.mark.skipif(os.name != "posix", reason="sends a signal")
@pytest.mark.parametrize("where", ["here", "elsewhere"])
def test_ctrl_c_ends_work_that_cannot_be_interrupted(where):
    process = subprocess.Popen(
        [sys.executable, "-c", STUCK, where],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    try:
        assert process.stdout.readline() == b"working\n"
        time.sleep(0.1)
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=20) == (b"", b"")
        assert process.returncode == 130
    finally:
        process.kill()


def test_time_left_follows_the_pace_of_the_present_task():
    now = 0
    work = status.Work(tw.Progress("Compiling"), lambda: now)
    now = 30
    assert work.describe() == "Compiling... 30 s"
    work.update(tw.Progress("Sweeping", 0.5))  # resumed half way
    assert work.describe() == "Sweeping: 50%"
    now = 90
    work.update(tw.Progress("Sweeping", 0.6))
    assert work.describe() == "Sweeping: 60%, about 4 min left"


def shown_progress(*, terminal, wait):
    file = io.StringIO()
    display = status.Status(Console(file=file, force_terminal=terminal, _environ={}))
    display(tw.Progress("Searching", 0.25))
    deadline = time.monotonic() + 20
    while wait and not file.getvalue() and time.monotonic() < deadline:
        time.sleep(0.01)
    display.end()
    return file.getvalue()


def test_quick_work_shows_no_progress(monkeypatch):
    monkeypatch.setattr(status, "QUIET_SECONDS", 60)
    assert shown_progress(terminal=True, wait=False) == ""


def test_progress_is_a_plain_line_in_a_log_and_is_erased_in_a_terminal(monkeypatch):
    monkeypatch.setattr(status, "QUIET_SECONDS", 0)
    assert shown_progress(terminal=False, wait=True) == "Searching: 25%\n"
    drawn = shown_progress(terminal=True, wait=True)
    assert "Searching █████░░░░░░░░░░░░░░░ 25%" in drawn
    assert drawn.endswith("\r\x1b[2K")
    assert "\n" not in drawn


def test_tiles_differ_by_colour_and_without_it(monkeypatch):
    def backgrounds():
        return {str(tile("a", kind).spans[0].style).split()[-1] for kind in "gy."}

    assert tiles(tw.Row("aaa", "gy.")).plain == "[A] (A)  A "
    usual = backgrounds()
    monkeypatch.setenv("TILEWISE_HIGH_CONTRAST", "1")
    assert len(usual) == len(backgrounds()) == 3
    assert len(usual & backgrounds()) == 1


def test_a_key_shows_the_best_tile_of_its_letter():
    game = tw.Game()
    top, middle, _ = keyboard(game.lexicon, game.start.play("speed", "abide").keys)
    assert top.plain == " Q  W (E) R  T  Y  U  I  O  . "
    assert middle.plain.startswith("  A  . (D)")


def test_a_game_in_french_has_french_keys():
    assert "A  Z  E  R  T  Y" in invoke("play", "--words", "french", stdin="étage").stdout


def test_tables_align_numbers_and_wide_letters():
    with out.capture() as captured:
        print_table(["Word", "Mean", ">Share"], [["漢字語", 3.5, "5%"], ["a", None, "100%"]])
    assert captured.get().splitlines() == [
        "Word     Mean  Share",
        "漢字語  3.500     5%",
        "a               100%",
    ]


def test_a_chance_is_not_rounded_to_certainty():
    shares = [0, 0.00001, 0.034, 0.5, 0.9999, 1]
    assert [percent(share) for share in shares] == ["0%", "<0.1%", "3.4%", "50%", ">99%", "100%"]


@pytest.mark.parametrize("command", ["", *typer.main.get_command(load_commands()).commands])
def test_help_names_no_python_type(command):
    shown = invoke(*command.split(), "--help").stdout
    assert "--help" in shown
    assert re.findall(r"<(?:bool|str|int|float|path|list).*?>", shown) == []
