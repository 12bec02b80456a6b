from itertools import product

import pytest

import tilewise as tw

from support import invoke, invoke_json

WORDS = ["bake", "cake", "fake", "lake", "loaf", "calf", "flab"]
GAME = tw.Game(WORDS, absurdle=True)


def wins(line):
    position = GAME.start
    for word in line:
        if position.won:
            return False
        position = position.play(word)
    return position.won


@pytest.mark.parametrize("openers", [(), ("bake",), ("bake", "cake")])
@pytest.mark.parametrize("target", [None, *WORDS])
def test_the_line_is_as_short_as_brute_force_finds(openers, target):
    lines = (openers + rest for more in range(5) for rest in product(WORDS, repeat=more))
    best = next(
        (line for line in lines if line and target in (None, line[-1]) and wins(line)), None
    )
    found = tw.solve(GAME, openers=openers, target=target)
    assert (found.solvable, found.total, found.proven) == (bool(best), best and len(best), True)
    if best:
        assert wins(found.line)
        assert found.line[: len(openers)] == openers
        assert target in (None, found.line[-1])


def test_the_command():
    options = "solve", "--words", "original", "--absurdle"
    assert len(invoke_json(*options, "--opener", "arise", "--opener", "yauld")["line"]) == 4
    assert (
        "Shortest game: ARISE, YAULD, "
        in invoke(*options, "--opener", "arise", "--opener", "yauld").stdout
    )
    assert "one line" in invoke(*options, "--cheat-sheet").stderr
    assert "one objective" in invoke(*options, "--objective", "win").stderr
    assert "not among" in invoke(*options, "--target", "aahed").stderr
    assert "Add --absurdle" in invoke("solve", "--target", "whoop").stderr
