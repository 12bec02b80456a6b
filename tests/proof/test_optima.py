"""The everyday and the weighted optimum against brute force, and what a solution claims."""

import hashlib
import random
from functools import cache
from math import inf
from pathlib import Path

import pytest

import tilewise as tw
from tilewise.lexicon.vocabulary import vocabulary

import plain
from support import invoke, invoke_json, random_words

MODES = ["normal", "hard", "strict"]


def counted_game(seed, mode, folder):
    """Families and stray words with frequencies, of which the commoner half are everyday."""
    rng = random.Random(seed)
    alphabet, length = "abcdefghij", rng.choice([3, 4])
    words = random_words(rng, rng.randint(3, 7), length, alphabet)
    for base in random_words(rng, 2, length, "abc"):
        words += [letter + base[1:] for letter in rng.sample(alphabet, rng.randint(3, 5))]
    counts = {word: rng.choice([1, 3, 10, 100]) * rng.randint(1, 9) for word in words}
    path = folder / f"{seed}.csv"
    path.write_text("word,count\n" + "".join(f"{w},{n}\n" for w, n in counts.items()))
    return tw.Game(path, mode=mode, max_guesses=rng.choice([3, 4, 4, 5, 6])), counts


def brute_force(game, weights, probes, opener=None):
    """The least sum of weight times guesses, when a word outside `probes` must be able to win."""

    @cache
    def least(answers, legal, left):
        playable = (word for word in legal if word in probes or word in answers)
        return min(cost(word, answers, legal, left) for word in playable) if left else inf

    def cost(guess, answers, legal, left):
        return sum(map(weights.get, answers)) + sum(
            least(
                rest, tuple(w for w in legal if plain.obeys(w, guess, marks, game.mode)), left - 1
            )
            for marks, rest in plain.groups(guess, answers).items()
            if rest != (guess,)
        )

    rules = game.lexicon.answers, game.lexicon.guesses, game.max_guesses
    return cost(opener, *rules) if opener else least(*rules)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(("familiar", "weighted"), [(True, False), (False, True), (True, True)])
def test_each_optimum_equals_brute_force_and_its_tree_verifies(mode, familiar, weighted, tmp_path):
    differs = 0
    for seed in range(40):
        game, counts = counted_game(seed, mode, tmp_path)
        words, everyday = game.lexicon.guesses, vocabulary(game.lexicon).everyday
        weights, openers = counts if weighted else dict.fromkeys(words, 1), words[: seed % 3 // 2]
        best = brute_force(game, weights, everyday if familiar else words, *openers)
        found = tw.solve(game, openers=openers, familiar=familiar, weighted=weighted)
        assert (found.solvable, found.proven) == (best < inf, True), seed
        if found.tree:
            assert found.mean == pytest.approx(best / sum(weights.values()), rel=1e-12), seed
            verdict = tw.verify(found.tree, weighted=weighted)
            assert (verdict.total, verdict.mean) == (found.total, found.mean)
        differs += found.mean != tw.solve(game, openers=openers, weighted=False).mean
    assert differs >= (weighted or mode != "strict")  # there every guess can win


def test_an_everyday_tree_on_a_real_list_plays_no_other_word_that_cannot_win():
    position = tw.Game("original").after("audio=y....")
    everyday, solution = (
        vocabulary(position.game.lexicon).everyday,
        tw.solve(position, familiar=True),
    )
    trees = [solution.tree]
    for tree in trees:
        assert tree.guess in everyday or tree.guess in tree.answers
        trees += tree.branches.values()
    assert tw.verify(solution.tree).total == solution.total > 1307


def test_the_best_worst_case_can_be_weighted(tmp_path):
    game, counts = counted_game(1, "normal", tmp_path)
    found = tw.solve(tw.Game(game.lexicon, max_guesses=9), objective="worst", weighted=True)
    capped = tw.Game(game.lexicon, max_guesses=found.worst)
    assert found.worst == tw.solve(capped, objective="worst", weighted=False).worst
    assert found.mean == pytest.approx(brute_force(capped, counts, counts) / sum(counts.values()))


def test_a_weighted_tree_carries_its_weights(tmp_path):
    (words := tmp_path / "words.csv").write_text("word,count\nbake,1\ncake,7\nlake,2\n")
    tree = tmp_path / "tree.json"
    found = invoke_json("solve", "--words", words, "--weighted", "--tree", tree)
    assert (found["guess"], found["mean"], found["total"]) == ("cake", 1.4, 6)
    assert found["claim"]["objective"] == "weighted"
    assert invoke_json("verify", tree, "--weighted")["mean"] == 1.4
    assert invoke_json("verify", tree)["mean"] == 2
    assert "add --weighted" in invoke("solve", "--words", words).stderr


def test_a_list_without_chances_says_so():
    with pytest.warns(tw.TilewiseWarning, match="no chances"):
        assert tw.solve(tw.Game("original").after("least=y...."), weighted=True).total == 288


@pytest.mark.parametrize(
    "options", ["--absurdle --familiar", "--absurdle --weighted", "--weighted --objective win"]
)
def test_an_option_that_would_change_nothing_is_refused(options):
    assert invoke("solve", *options.split()).exit_code == 2


def test_the_claim_shows_what_was_forced():
    game = tw.Game(["cake", "bake", "clam"], answers=["cake", "bake"], mode="hard")
    assert tw.solve(game, openers=["CLAM"]).claim.to_dict() == {
        "answers_sha256": hashlib.sha256(b"bake\ncake\n").hexdigest(),
        "guesses_sha256": hashlib.sha256(b"bake\ncake\nclam\n").hexdigest(),
        "weights_sha256": None,
        "mode": "hard",
        "max_guesses": 6,
        "rows": [],
        "objective": "total",
        "familiar": False,
        "openers": ["clam"],
        "target": None,
        "version": tw.__version__,
    }
    everyday = tw.solve(game, familiar=True).claim
    assert (everyday.familiar, everyday.guesses_sha256) == (True, everyday.answers_sha256)


def test_the_citation_names_this_version():
    citation = Path(__file__).parents[2] / "CITATION.cff"
    assert f"version: {tw.__version__}" in citation.read_text(encoding="utf-8").splitlines()
