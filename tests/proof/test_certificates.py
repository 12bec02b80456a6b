"""Every certificate that is written checks, and none proves more than brute force allows."""

import ast
import gzip
import json
import random
from functools import partial
from math import inf
from pathlib import Path

import numpy as np
import pytest

import tilewise as tw
from tilewise.engine.exact import refutation
from tilewise.proof.tree import lemmas

import plain
from support import invoke, invoke_json, random_words

LEAST = "least=y....", "--words", "original"


def small_game(seed):
    """Families and stray words, under caps that often bind."""
    rng = random.Random(seed)
    alphabet, length = "abcdefghijkl", rng.choice([3, 3, 4, 5])
    answers = random_words(rng, rng.randint(0, 6), length, alphabet[:6])
    for base in random_words(rng, rng.randint(1, 3), length, "abc"):
        answers += [letter + base[1:] for letter in rng.sample(alphabet, rng.randint(2, 6))]
    guesses = answers + random_words(rng, rng.randint(0, 6), length, alphabet)
    answers, guesses = list(dict.fromkeys(answers)), sorted(set(guesses))
    return tw.Game(guesses, answers=answers, max_guesses=rng.choice([3, 4, 4, 5, 6]))


def read(path):
    head, *lines = gzip.decompress(path.read_bytes()).decode().splitlines()
    return json.loads(head), lines


def write(path, head, lines):
    path.write_bytes(gzip.compress("\n".join([json.dumps(head), *lines, ""]).encode()))
    return path


def bound_of(lines, game):
    lexicon = game.lexicon
    try:
        return lemmas.proved_bound(lines, lexicon.answers, lexicon.guesses, game.max_guesses)
    except tw.VerifyError:
        return None


def truth(line, game):
    """What the answers of a lemma really cost."""
    rows = [row.split("=") for row in line.split()[1:]]
    lexicon = game.lexicon
    fit = tuple(a for a in lexicon.answers if all(plain.tiles(w, a) == t for w, t in rows))
    return plain.total(fit, lexicon.guesses, "normal", game.max_guesses - len(rows))


def raised(line, by=1):
    bound, *rows = line.split()
    return " ".join([str(int(bound) + by), *rows])


@pytest.fixture(scope="module")
def proved(tmp_path_factory):
    """Solvable games, each with its solution and certificate."""
    folder, found = tmp_path_factory.mktemp("proved"), []
    for seed in range(90):
        game, path = small_game(seed), folder / f"{seed}.gz"
        if tw.solve(game).solvable:
            found.append((game, tw.solve(game, certificate=path), path))
    return found


@pytest.fixture(scope="module")
def least(tmp_path_factory):
    folder = tmp_path_factory.mktemp("least")
    tree, path = folder / "tree.json", folder / "proof.gz"
    invoke_json("solve", *LEAST, "--tree", tree, "--certificate", path)
    return tree, path


def test_every_certificate_checks_and_each_lemma_is_true(proved):
    depths = set()
    for game, solution, path in proved:
        verdict = tw.verify(solution.tree, certificate=path)
        assert (verdict.optimal, verdict.openers, verdict.total) == (True, (), truth("0", game))
        for line in read(path)[1]:
            assert int(line.split()[0]) <= truth(line, game)
            depths.add(line.count("="))
    assert len(proved) > 50
    assert depths >= {0, 1, 2}


def test_the_checker_confirms_bounds_that_rest_on_the_caps_of_large_pools(tmp_path):
    position, path = tw.Game("original").after("audio=y...."), tmp_path / "proof.gz"
    verdict = tw.verify(tw.solve(position, certificate=path).tree, certificate=path)
    assert (verdict.total, verdict.optimal) == (1307, True)


def test_positions_and_forced_openers(tmp_path):
    path, checked = tmp_path / "proof.gz", 0
    for seed in range(100, 170):
        game, rng = small_game(seed), random.Random(seed)
        guesses, answers = game.lexicon.guesses, game.lexicon.answers
        start = game.start.play(guesses[0], answers[-1]) if seed % 2 else game.start
        openers = tuple(rng.choices(guesses, k=seed % 3))
        if tw.solve(start, openers=openers).tree:
            tree = tw.solve(start, openers=openers, certificate=path).tree
            assert tw.verify(tree, certificate=path).openers == openers[: tree.worst], seed
            checked += 1
    assert checked > 25


def test_no_certificate_passes_for_a_tree_that_is_not_optimal(proved, tmp_path):
    forged, refused = tmp_path / "forged.gz", 0
    for game, best, path in proved[:30]:
        for opener in game.lexicon.guesses[:3]:
            worse = tw.solve(game, openers=[opener])
            if not worse.tree or worse.total == best.total:
                continue
            tw.solve(game, openers=[opener], certificate=forged)
            (head, lines), own = read(path), read(forged)[1]
            for attempt in (lines, own, lines + own, [raised(line, 9) for line in lines]):
                with pytest.raises(tw.VerifyError):
                    tw.verify(worse.tree, certificate=write(forged, head, attempt))
            refused += 1
    assert refused > 20


def test_a_lemma_that_is_raised_past_the_truth_is_caught(proved):
    caught = 0
    for game, _, path in proved:
        lines = read(path)[1]
        for at, line in list(enumerate(lines))[-8:]:
            if (cost := truth(line, game)) < inf:
                false = raised(line, cost + 1 - int(line.split()[0]))
                assert bound_of([*lines[:at], false, *lines[at + 1 :]], game) is None
                caught += 1
    assert caught > 200


def test_dropped_lemmas_are_missed(proved):
    missed = 0
    for game, solution, path in proved:
        *others, whole = read(path)[1]
        assert bound_of(others, game) == 2 * solution.answers - 1
        missed += bound_of([whole], game) is None
    assert missed > 20


def test_the_order_of_lemmas_neither_helps_nor_harms(proved):
    for game, solution, path in proved:
        lines = read(path)[1]
        false = [*lines, raised(lines[-1])]
        for shuffle in (list.reverse, random.Random(0).shuffle):
            shuffle(lines), shuffle(false)
            assert (bound_of(lines, game), bound_of(false, game)) == (solution.total, None)


def test_lemmas_cannot_rest_on_themselves_or_on_each_other():
    # XXXX tells nothing, so each of these lemmas is about the same three answers.
    game = tw.Game(["bake", "cake", "lake", "xxxx"], answers=["bake", "cake", "lake"])
    circle = [" xxxx=...." * rows for rows in range(4)]
    assert bound_of([f"6{rows}" for rows in circle], game) == 6
    assert bound_of([f"7{rows}" for rows in circle], game) is None
    assert bound_of(["7", "7"], game) is None


def test_a_lemma_for_fewer_guesses_says_nothing_of_more():
    answers = ["bake", "cake", "lake", "make"]
    game = tw.Game([*answers, "xxxx"], answers=answers)
    late = [f"99 {'xxxx=.... ' * 3}{word}=.ggg" for word in game.lexicon.answers]
    early = [f"6 {word}=.ggg" for word in game.lexicon.answers]
    assert bound_of([*late, *early, "10"], game) == 10
    assert bound_of([*late, *early, "11"], game) is None


def test_a_lemma_counts_only_for_its_own_answers(proved, monkeypatch):
    """With equal tags, every group finds some lemma of its size, which is seldom its own."""

    class Equal:
        def integers(self, _, size):
            return np.ones(size, np.int64)

    monkeypatch.setattr(np.random, "default_rng", lambda _: Equal())
    for game, _, path in proved:
        *others, whole = read(path)[1]
        shallow = [line for line in others if line.count("=") == 1 and bound_of([line], game)]
        assert bound_of([*shallow, raised(whole)], game) is None


@pytest.mark.parametrize("length", [3, 5, 6, 11])
def test_the_checker_colours_as_the_plain_rules_do(length):
    words = random_words(random.Random(length), 30, length, "abc")
    table = np.empty((len(words), len(words)), np.uint32)
    lemmas._colour(np.array([list(map(ord, word)) for word in words], np.int32), table)
    number = partial(str.maketrans, ".yg", "012")
    expected = [[int(plain.tiles(g, a).translate(number()), 3) for g in words] for a in words]
    assert table.tolist() == expected


def test_the_checker_imports_nothing_of_the_search_or_the_game():
    tree = ast.parse(Path(lemmas.__file__).read_text(encoding="utf-8"))
    modules = {node.module for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)}
    own = {module for module in modules if module.startswith("tilewise")}
    assert own == {"tilewise.base", "tilewise.base.errors", "tilewise.proof.tree.check"}


def test_evidence_that_outgrows_its_room_goes_on(tmp_path, monkeypatch):
    monkeypatch.setattr(refutation, "FIRST_ROOM", 2)
    position, path = tw.Game("original").after(LEAST[0]), tmp_path / "proof.gz"
    assert tw.verify(tw.solve(position, certificate=path).tree, certificate=path).optimal
    monkeypatch.setattr(refutation, "MOST_LEMMAS", 16)
    with pytest.raises(tw.LimitError, match="16 lemmas"):
        tw.solve(position, certificate=path)


@pytest.mark.parametrize(
    "game",
    [
        lambda: tw.Game("nerdle-mini"),
        lambda: tw.Game(["bébé", "dédé", "fêté", "hélé", "mêlé", "zélé"], ignore_accents=True),
    ],
)
def test_signs_and_folded_letters(game, tmp_path):
    path, game = tmp_path / "proof.gz", game()
    for openers in ((), game.lexicon.answers[:1]):
        tw.solve(game, openers=openers, certificate=path).tree.save(tmp_path / "tree.json")
        assert tw.verify(tmp_path / "tree.json", certificate=path).openers == openers


def test_the_commands(least, tmp_path):
    tree, path = least
    assert invoke_json("verify", tree)["optimal"] is None
    assert invoke_json("verify", tree, "--certificate", path)["optimal"] is True
    worse, forced = tmp_path / "worse.json", tmp_path / "forced.gz"
    invoke_json("solve", *LEAST, "--opener", "pound", "--tree", worse, "--certificate", forced)
    shown = invoke("verify", worse, "--certificate", forced).stdout
    assert "no strategy that starts with POUND has a lower total" in shown
    done = invoke("verify", worse, "--certificate", path, "--json")
    assert (done.exit_code, json.loads(done.stdout)["optimal"]) == (1, None)
    assert "no total is under 288" in done.stderr
    assert (
        "play POUND where the tree plays" in invoke("verify", tree, "--certificate", forced).stderr
    )


def test_another_list_is_refused_even_under_a_forged_header(least, tmp_path):
    position = tw.Game("original", exclude=["found", "round"]).after(LEAST[0])
    own = tmp_path / "own.gz"
    tree = tw.solve(position, certificate=own).tree
    with pytest.raises(tw.VerifyError, match="made for another answer list"):
        tw.verify(tree, certificate=least[1])
    with pytest.raises(tw.TilewiseError, match=r"not proved|not a lemma"):
        tw.verify(tree, certificate=write(own, read(own)[0], read(least[1])[1]))


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda whole: whole[:-20], "cut short"),
        (lambda whole: whole[:99] + bytes(9) + whole[108:], "certificate"),
        (lambda _: b"", "not a tilewise certificate"),
        (gzip.decompress, "not a certificate"),
        (lambda whole: whole + gzip.compress(b"9 qqqqq=.....\n"), "is not a lemma"),
        (lambda whole: whole + gzip.compress(b"9" + b" found=....." * 5), "is not a lemma"),
        (
            lambda whole: gzip.compress(gzip.decompress(whole).replace(b": 1,", b": 9,", 1)),
            "Upgrade",
        ),
    ],
)
def test_a_damaged_file_is_named(least, tmp_path, damage, said):
    (path := tmp_path / "damaged.gz").write_bytes(damage(least[1].read_bytes()))
    done = invoke("verify", least[0], "--certificate", path)
    assert (done.exit_code, done.stdout) == (2, "")
    assert said in done.stderr


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ((*LEAST, "--hard"), "only normal mode"),
        ((*LEAST, "--objective", "win"), "the objective is win"),
        ((*LEAST, "--familiar"), "everyday"),
        ((*LEAST, "--weighted"), "counts every answer the same"),
        (("--absurdle",), "Absurdle"),
    ],
)
def test_what_no_certificate_covers_is_refused_before_the_search(tmp_path, options, said):
    done = invoke("solve", *options, "--certificate", tmp_path / "proof.gz")
    assert (done.exit_code, done.stdout, list(tmp_path.iterdir())) == (2, "", [])
    assert said in done.stderr


def test_an_unsolvable_game_has_no_certificate(tmp_path):
    done = invoke("solve", *LEAST, "--max-guesses", 3, "--certificate", tmp_path / "proof.gz")
    assert (done.exit_code, list(tmp_path.iterdir())) == (0, [])
    assert "No certificate is written" in done.stderr
