"""Every command, on words with signs and on words whose accents do not count.

Each must answer as it does on a twin list of plain letters.
"""

import json

import pytest

from support import invoke

ACCENTED = (
    "saúde único feliz ações avião irmão órfão então pátio sábia fácil útero sauna saída ótimo"
)
SIGNED = "1+2=3 2+1=3 2*3=6 3*2=6 6/2=3 6/3=2 9-6=3 9-3=6 3*3=9 1*2=2 8/4=2 4+4=8 2*4=8 7-6=1 5+2=7"
# For each kind: its words, its option, and how its letters become the twin's.
KINDS = {
    "accents": (ACCENTED, "--ignore-accents", str.maketrans("úçõãóáí", "ucoaoai")),
    "signs": (SIGNED, "--symbols", str.maketrans("*+-/123456789=", "cdefhijklmnopq")),
}
COMMANDS = [
    "candidates {row}",
    "suggest",
    "suggest {row} --hard --try {answer}",
    "suggest --history past.txt",
    "suggest --absurdle",
    "review {guess} {answer}",
    "rank --try {guess}",
    "groups {guess}",
    "simulate --opener {guess}",
    "simulate --strategy advice",
    "simulate --strategy optimal",
    "backtest past.txt --use-history",
    "solve --opener {guess}",
    "solve --absurdle --target {answer}",
    "sweep --top 2",
]


def _numbers(value):
    """What a result says, without its words and sentences."""
    if isinstance(value, dict | list):
        parts = value.values() if isinstance(value, dict) else value
        return [number for part in parts for number in _numbers(part)]
    return [] if isinstance(value, str) else [value]


@pytest.fixture
def ask(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def ask(command, words, *options, stdin=None):
        guess, answer = words[1], words[0]
        (tmp_path / "list.txt").write_text("\n".join(words), encoding="utf-8")
        days = (f"2025-01-1{day},{word}\n" for day, word in enumerate(words[:4]))
        (tmp_path / "past.txt").write_text("".join(days), encoding="utf-8")
        tiles = invoke("score", guess, answer, "--ignore-accents").stdout.split()[-1]
        typed = {"guess": guess, "answer": answer, "row": f"{guess}={tiles}"}
        arguments = command.format(**typed).split()
        done = invoke(
            *arguments, "--words", "list.txt", *options, stdin=stdin and stdin.format(**typed)
        )
        assert done.exit_code == 0, done.stderr
        return done.stdout

    return ask


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_answers_as_on_plain_letters(ask, kind, command):
    words, option, to_twin = KINDS[kind]
    own = json.loads(ask(command, words.split(), option, "--json"))
    twin = json.loads(ask(command, words.translate(to_twin).split(), "--json"))
    for result in own, twin:
        result.pop("seconds", None)
    assert _numbers(own) == pytest.approx(_numbers(twin))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    ("command", "key"),
    [
        ("suggest --boards 2", "best"),
        ("hint {row} --level 3", "word"),
    ],
)
def test_where_samples_or_vowels_differ_the_word_is_the_same(ask, kind, command, key):
    words, option, to_twin = KINDS[kind]
    own = json.loads(ask(command, words.split(), option, "--json"))[key]
    twin = json.loads(ask(command, words.translate(to_twin).split(), "--json"))[key]
    assert own in words.split()
    assert own.translate(to_twin) == twin


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("name", ["tree.json", "tree.txt"])
def test_a_stored_tree_verifies(ask, kind, name):
    words, option, _ = KINDS[kind]
    solved = json.loads(ask(f"solve --tree {name} --json", words.split(), option))
    verdicts = [ask(f"verify {name} --json", words.split(), option)]
    if name == "tree.json":
        verdicts.append(invoke("verify", name, "--json").stdout)
    assert {json.loads(verdict)["total"] for verdict in verdicts} == {solved["total"]}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    ("command", "typed"),
    [("play --answer {answer}", "{guess}\n{answer}\n"), ("assist", "{row}\n{answer}\nggggg\n")],
)
def test_a_game_is_played_logged_and_counted(ask, kind, command, typed):
    words, option, _ = KINDS[kind]
    screen = ask(f"{command} --log games.txt", words.split(), option, stdin=typed)
    assert " ".join(f"[{letter}]" for letter in words.split()[0].upper()) in screen
    stats = json.loads(ask("stats games.txt --json", words.split(), option))
    assert (stats["won"], stats["mean"], stats["problems"]) == (1, 2, [])
