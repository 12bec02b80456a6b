import json
import pickle
import random

import pytest

import tilewise as tw

import plain
from support import invoke, invoke_json, random_words, reference, run

WORDS = ["bake", "cake", "fake", "lake", "loaf"]
# LOAF tells FAKE and LAKE apart, but drops the greens that BAKE found.
TEXT = """\
bake BGGG1 loaf BBYB2 cake GGGG3
                BBYY2 fake GGGG3
                GBYB2 lake GGGG3
     BYBB1 loaf GGGG2
     GGGG1
"""


def strategy(answers):
    """Always the first answer that fits, which is legal in every mode."""
    rest = plain.groups(answers[0], answers[1:])
    return tw.Move(answers[0], {tiles: strategy(words) for tiles, words in rest.items()})


def tree_for(position):
    return tw.Tree(position, strategy(position.answers))


@pytest.fixture
def text_tree(tmp_path):
    (tmp_path / "words.txt").write_text("\n".join(WORDS))
    (tmp_path / "small.tree").write_text(TEXT)
    return tmp_path / "small.tree"


@pytest.fixture
def tree(text_tree):
    return tw.Tree.load(text_tree, tw.Game(WORDS))


@pytest.fixture
def json_tree(tree, tmp_path):
    tree.save(tmp_path / "small.json")
    return tmp_path / "small.json"


def test_costs(tree):
    assert (tree.total, tree.mean, tree.worst) == (12, 2.4, 3)
    assert tree.distribution == {1: 1, 2: 1, 3: 3}


def test_walking(tree):
    rest = tree.after("BAKE=bggg")
    assert (rest.guess, rest.answers, rest.total) == ("loaf", ("cake", "fake", "lake"), 6)
    assert rest == tree.branches[".ggg"] == tree.at(tree.position.after("bake=.ggg"))
    assert tree.at(tree.position.after("cake=.ggg")) is None
    assert rest.at(tree.position) is None
    assert " ".join(map(str, tree.play("fake"))) == "bake=.ggg loaf=..yy fake=gggg"


@pytest.mark.parametrize(
    ("row", "cause"),
    [("cake=.ggg", "plays BAKE"), ("bake=gggg", "is won"), ("bake=....", "no listed answer")],
)
def test_leaving_the_tree_is_explained(tree, row, cause):
    with pytest.raises(tw.InputError, match=cause):
        tree.after(row)


def test_cheat_sheet(tree):
    sheet = tree.cheat_sheet()
    assert str(sheet) == "bake=.ggg  loaf\nbake=.y..  loaf"
    assert sheet.rows[0] == {
        "feedback": ".ggg",
        "guess": "loaf",
        "answers": 3,
        "mean": 2,
        "worst": 2,
    }


def test_a_tree_is_immutable_and_can_be_pickled(tree):
    with pytest.raises(TypeError):
        tree.root.branches["...."] = tw.Move("cake")
    assert tree.branches
    copy = pickle.loads(pickle.dumps(tree))
    assert (copy.root, copy.total) == (tree.root, 12)


def test_text_is_written_as_it_was_read(tree, tmp_path):
    tree.save(tmp_path / "again.tree")
    assert (tmp_path / "again.tree").read_text() == TEXT


@pytest.mark.parametrize("suffix", [".json", ".tree"])
@pytest.mark.parametrize(("length", "alphabet"), [(3, "bgyx"), (5, "ıiöß"), (11, "да")])
@pytest.mark.parametrize("rows", [0, 1])
def test_round_trip(tmp_path, suffix, length, alphabet, rows):
    words = random_words(random.Random(length), 60, length, alphabet)
    game = tw.Game(words, answers=words[:40], mode="strict", max_guesses=12)
    position = game.start.play(words[-1], words[0]) if rows else game.start
    tree, path = tree_for(position), tmp_path / f"tree{suffix}"
    tree.save(path)
    loaded = tw.Tree.load(path, position if suffix == ".tree" else None)
    again = loaded.position.game
    assert (loaded.root, loaded.answers) == (tree.root, position.answers)
    assert (again.mode, again.max_guesses, loaded.position.rows) == ("strict", 12, position.rows)
    assert again.lexicon.guesses == game.lexicon.guesses


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.replace("\n", "\r\n\r\n").encode("utf-16"),
        TEXT.upper().encode("utf-8-sig"),
        "\n".join("\t".join(line.split()) for line in TEXT.lower().splitlines()).encode(),
        b"# in full\nbake GGGG1\nbake BYBB1 loaf GGGG2\nbake BGGG1 loaf GBYB2 lake GGGG3\n"
        b"bake BGGG1 loaf BBYB2 cake GGGG3\nbake BGGG1 loaf BBYY2 fake GGGG3",
    ],
)
def test_text_as_editors_save_it(tree, text_tree, saved):
    text_tree.write_bytes(saved)
    assert tw.Tree.load(text_tree, tree.position).root == tree.root


@pytest.mark.parametrize(
    ("game", "answer", "cause"),
    [
        (tw.Game(WORDS, mode="hard"), "cake", "LOAF breaks hard mode"),
        (tw.Game(WORDS, mode="strict"), "cake", "LOAF breaks strict mode"),
        (tw.Game(WORDS, max_guesses=2), "cake", "not solved by guess 2"),
        (tw.Game(WORDS[:-1]), "cake", "LOAF is not an allowed guess"),
        (tw.Game([*WORDS, "make", "take"]), "make", "no next guess"),
    ],
)
def test_verify_names_the_first_answer_that_fails(tree, game, answer, cause):
    with pytest.raises(tw.VerifyError, match=f"{answer.upper()}.*{cause}") as failure:
        tw.verify(tree, game)
    assert failure.value.answer == answer


def test_starting_rows_count_against_the_cap_and_bind_the_mode(tree):
    rest = tree.after("bake=.ggg")
    assert tw.verify(rest, tw.Game(WORDS, max_guesses=3)).total == 6
    for game in (tw.Game(WORDS, max_guesses=2), tw.Game(WORDS, mode="hard")):
        with pytest.raises(tw.VerifyError):
            tw.verify(rest, game)


def test_no_cut_of_a_file_passes(tree, json_tree, text_tree):
    for path in (json_tree, text_tree):
        # The last line of the text, a win at the first guess, is implied by the others.
        whole = path.read_bytes().removesuffix(b"GGGG1\n").rstrip()
        for size in range(len(whole)):
            path.write_bytes(whole[:size])
            with pytest.raises((tw.InputError, tw.VerifyError)):
                tw.verify(path, tree.position)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 3}, "version 3.*Upgrade"),
        ({"format": "tilewise-sweep"}, "not a tilewise tree"),
        ({"variant": "four-boards"}, "variant is 'four-boards'"),
        ({"answers": WORDS[1:]}, "answers do not match"),
        ({"guesses": [1]}, "only text"),
        ({"mode": "easy"}, "Unknown mode"),
        ({"max_guesses": True}, "max_guesses"),
        ({"rows": ["bake=yyyy"]}, "fits"),
        ({"tree": None}, "first move has no guess"),
        ({"tree": {"guess": "bake", "next": {"BGGG": {}}}}, "maps tiles"),
        ({"tree": {"guess": "bake", "next": {".ggg": {"guess": "cat"}}}}, "after bake=.ggg"),
    ],
)
def test_damaged_json_is_refused(json_tree, change, cause):
    json_tree.write_text(json.dumps(json.loads(json_tree.read_text()) | change))
    with pytest.raises(tw.FileError, match=f"small.json.*{cause}"):
        tw.Tree.load(json_tree)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("bake BGGG1", "BGGG1", "Line 1: .*no line above"),
        ("fake GGGG3", "fake", "Line 2: 'fake' needs tiles"),
        ("fake GGGG3", "fake GGGG4", "Line 2: turn 4 follows turn 2"),
        ("GBYB2 lake GGGG3", "GBYB2", "Line 3: .*row of greens"),
        ("GBYB2", "BBYY2", "Line 3: it plays LAKE where another plays FAKE"),
        ("BYBB1", "BYBBB1", "Line 4: .*length"),
        ("GGGG1", "GGGG3", "Line 5: .*does not reach"),
    ],
)
def test_damaged_text_is_refused(text_tree, old, new, cause):
    text_tree.write_text(TEXT.replace(old, new))
    with pytest.raises(tw.FileError, match=cause):
        tw.Tree.load(text_tree, tw.Game(WORDS))


@pytest.mark.parametrize(("mode", "total", "worst"), [("normal", 7920, 5), ("hard", 8122, 6)])
def test_published_trees_verify_and_are_written_back_byte_for_byte(tmp_path, mode, total, worst):
    path = reference(f"optima/salet-original-{mode}.tree")
    tree = tw.Tree.load(path, tw.Game("original", mode=mode))
    verdict = tw.verify(tree)
    assert (verdict.total, verdict.worst) == (total, worst)
    tree.save(tmp_path / "again.tree")
    assert (tmp_path / "again.tree").read_bytes() == path.read_bytes()


def test_the_published_normal_tree_breaks_hard_mode():
    path = reference("optima/salet-original-normal.tree")
    done = invoke("verify", path, "--words", "original", "--hard")
    assert done.exit_code == 1
    assert "breaks hard mode" in done.stderr


def test_command_takes_rules_from_the_file_unless_told_otherwise(tmp_path):
    path = tmp_path / "hard.json"
    tree_for(tw.Game(WORDS, mode="hard", max_guesses=4).start).save(path)
    found = invoke_json("verify", path)
    assert [found[key] for key in ("total", "worst", "mode", "max_guesses")] == [12, 4, "hard", 4]
    assert invoke_json("verify", path, "--exclude", "lake", "--strict")["total"] == 8
    done = invoke("verify", path, "--max-guesses", 3, "--json")
    assert done.exit_code == 1
    unknown = dict.fromkeys(["total", "mean", "worst", "optimal"])
    assert json.loads(done.stdout) == {**unknown, "failed": "lake"}


def test_command_says_what_a_text_tree_lacks(tree, text_tree):
    lists = ("--words", text_tree.with_name("words.txt"))
    assert "--words picks others" in invoke("verify", text_tree).stderr
    assert invoke_json("verify", text_tree, "bake=.ggg", *lists)["total"] == 6
    tree.after("bake=.ggg").save(text_tree)
    assert "Give the 1 row" in invoke("verify", text_tree, *lists).stderr
    assert invoke_json("verify", text_tree, "bake=.ggg", *lists)["total"] == 6


def test_command_loads_none_of_the_engine_and_claims_no_optimum(json_tree):
    done = run("verify", json_tree, env={"PYTHONVERBOSE": "1"})
    assert "Total 12 for 5 answers" in done.stdout
    assert "optimal" not in done.stdout
    assert "import 'tilewise.proof.tree.check'" in done.stderr
    assert "tilewise.engine" not in done.stderr
