import random
import runpy

import pytest

import tilewise as tw
from tilewise.lexicon.vocabulary import vocabulary
from tilewise.proof import book

import plain
from support import ROOT, random_words, reference

SCRIPT = runpy.run_path(str(ROOT / "scripts/build_book.py"))
GAMES = {
    f"{name}-{mode}": tw.Game(name, mode=mode)
    for name in SCRIPT["LISTS"]
    for mode in SCRIPT["MODES"]
}


def test_the_files_are_those_of_todays_lists():
    expected = {book.file_name(game) for game in GAMES.values()}
    assert {path.name for path in book.FOLDER.glob("*.json")} == expected


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_tree_verifies_and_the_figures_agree(game):
    found = book.lookup(game)
    opener, total = found.best(game.start)
    assert (found.tree.guess, tw.verify(found.tree).total) == (opener, total)
    assert total == min(filter(None, found.totals.values()))
    assert all(found.totals[word] == cost for word, cost in found.ranking)
    assert found.proven == (found.tried == len(game.lexicon.guesses))
    for tiles, line in found.replies[opener].items():
        rest = found.tree.branches[tiles]
        assert line == (rest.guess, rest.total)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_replies_equal_a_fresh_search(game):
    found = book.lookup(game)
    for opener in (found.ranking[0].guess, "crane"):
        after = (game.after(tw.Row(opener, tiles)) for tiles in found.replies[opener])
        position = next(position for position in after if len(position.answers) < 40)
        guess, total = found.best(position)
        assert total == tw.solve(position).total == tw.solve(position, openers=[guess]).total


def test_ties_in_a_tree_go_to_the_better_known_word():
    game = GAMES["original-normal"]
    obscurity, checked = vocabulary(game.lexicon).obscurity, 0
    for reply in book.lookup(game).tree.branches.values():
        for rest in reply.branches.values():
            if len(rest.answers) == 2:
                assert rest.guess == min(rest.answers, key=obscurity)
                checked += 1
    assert checked > 100


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_totals_equal_the_published_ones(mode):
    lines = reference(f"optima/original-{mode}.txt").read_text().splitlines()
    published = {word: int(total) for word, total in map(str.split, lines)}
    found = book.lookup(GAMES[f"original-{mode}"])
    shared = published.keys() & found.totals.keys()
    assert len(shared) > len(found.ranking)
    assert all(found.totals[word] == published[word] for word in shared)
    assert found.ranking[0] == next(iter(published.items()))
    if found.proven:
        assert dict(found.ranking) == dict(list(published.items())[: len(found.ranking)])


def test_the_key_is_the_words_the_mode_and_the_cap():
    lexicon = GAMES["original-normal"].lexicon
    assert book.lookup(tw.Game(answers=lexicon.answers, guesses=lexicon.guesses)).ranking
    changes = [{"mode": "strict"}, {"max_guesses": 5}, {"exclude": ["aahed"]}, {"every_word": True}]
    assert [book.lookup(tw.Game("original", **change)) for change in changes] == [None] * 4


def test_a_position_off_the_book_has_no_entry():
    game = GAMES["original-normal"]
    assert book.lookup(game).best(game.after("fuzzy=.....")) is None


def test_the_script_makes_a_book_that_equals_brute_force(tmp_path):
    words = tuple(random_words(random.Random(2), 24, 3, "abcde"))
    game = tw.Game(words, answers=words[8:], mode="hard")
    answers = game.lexicon.answers
    totals = {word: plain.total_with(word, answers, words, "hard", 6) for word in words}
    made = SCRIPT["make"](game, tmp_path, top=3, popular=[words[0]])
    found = book.parse(made.dump(), game)
    best = sorted(words, key=lambda word: (totals[word], word not in answers))[:3]
    assert found.proven
    assert list(found.ranking) == [(word, totals[word]) for word in best]
    assert found.totals == {word: totals[word] for word in [*best, words[0]]}
    for rest in found.tree.branches.values():
        legal = rest.position.legal_guesses
        assert found.best(rest.position).total == plain.total(rest.answers, legal, "hard", 5)
