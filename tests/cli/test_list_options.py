import gzip
import itertools
import json
import os
import string

import pytest

import tilewise as tw
from tilewise.files import Document, fetch, read_json, read_sheets

from support import invoke, invoke_json, run
from workbook import workbook

MIXED = "cat\ncrane\nplanet\nmoist\ndog\nsilver\n"
COUNTS = "word,count\nmoist,20\nabout,900\nxxxix,1\ncrane,50.25\n"
LARGEST = 50 << 20


@pytest.fixture
def file(tmp_path):
    def write(content, name="list.txt"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


def test_answers_or_guesses_alone_are_both_lists():
    for role in ("answers", "guesses"):
        lexicon = tw.Game(**{role: ["moist", "crane"]}).lexicon
        assert lexicon.answers == lexicon.guesses == ("moist", "crane")


def test_each_replaces_one_list_and_answers_are_always_allowed():
    original = tw.Game("original").lexicon
    lexicon = tw.Game("original", answers=["firma", "crane"]).lexicon
    assert (lexicon.answers, lexicon.guesses) == (("firma", "crane"), (*original.guesses, "firma"))
    lexicon = tw.Game("original", guesses=["firma"]).lexicon
    assert (lexicon.answers, lexicon.guesses) == (original.answers, ("firma", *original.answers))


def test_lists_of_two_lengths_are_refused():
    with pytest.raises(tw.InputError, match="custom have 3 letters, but those of nyt have 5"):
        tw.Game("nyt", answers=["cat"])
    with pytest.raises(tw.InputError, match="original have 5 letters, not 6"):
        tw.Game("original", length=6)


def test_english_takes_the_length_that_is_asked_for():
    assert tw.Game(length=5).lexicon.name == "nyt"
    assert tw.Game(length=7).lexicon.name == "english"
    assert "dog" in tw.Game("english", answers=["cat"]).lexicon
    assert invoke_json("candidates", "planet=gggggg")["words"] == ["planet"]


def test_a_dictionary_is_cut_by_length_or_by_the_rows(file):
    path = file(MIXED)
    assert tw.Game(path, length=3).lexicon.answers == ("cat", "dog")
    assert invoke_json("candidates", "planet=.y..g.", "--words", path)["words"] == ["silver"]
    with pytest.warns(tw.TilewiseWarning, match="Taking 5. Choose another with length="):
        assert tw.Game(path).lexicon.answers == ("crane", "moist")
    with pytest.raises(tw.FileError, match="no words of 4 letters, only of 3, 5, 6"):
        tw.Game(path, length=4)


@pytest.mark.parametrize("text", ["crane moist slate pious planet", MIXED])
def test_a_row_of_the_wrong_length_for_a_file_is_the_rows_fault(file, text):
    done = invoke("candidates", "cart=....", "--words", file(text))
    assert done.exit_code == 2
    assert "Row 1 (cart=....): CART has 4 letters" in done.stderr


def test_commonest_cuts_the_answers_and_keeps_the_guesses(file):
    lexicon = tw.Game(file(COUNTS), commonest=2).lexicon
    assert lexicon.weights == {"about": 900, "crane": 50.25}
    assert (lexicon.answers, len(lexicon.guesses)) == (("about", "crane"), 4)
    assert {"there", "about"} <= set(tw.Game("original", commonest=10).lexicon.answers)


def test_commonest_without_frequencies():
    with pytest.warns(tw.TilewiseWarning, match="first words are taken as the commonest"):
        assert tw.Game(["which", "there", "about"], commonest=1).lexicon.answers == ("which",)
    with pytest.raises(tw.InputError, match="has no frequencies"):
        tw.Game(["about", "there", "which"], commonest=1)
    with pytest.raises(tw.InputError, match="at least 1"):
        tw.Game(commonest=0)


def test_weights_follow_the_lists():
    base = tw.Lexicon("base", ("crane", "moist"), ("crane", "moist", "soare"),
                      {"crane": 5, "moist": 1}, {"crane": 3, "moist": 2, "soare": 1})  # fmt: skip
    assert tw.Game(base, exclude=["MOIST"]).lexicon.weights["crane"] == 3
    assert tw.Game(base, guesses=["slate"]).lexicon.weights["moist"] == 2
    assert tw.Game(base, commonest=1).lexicon.weights == {"crane": 3}
    assert tw.Game(base, answers=["soare"]).lexicon.weights == {}
    assert tw.Game(base, every_word=True).lexicon.weights == {}
    counted = tw.Game(base, answers={"slate": 8}, every_word=True).lexicon
    assert counted.weights == {"crane": 4, "moist": 4, "soare": 4, "slate": 8}


def test_exclude():
    lexicon = tw.Game(["kırık", "kirik", "ilkin"], exclude=["KIRIK"]).lexicon
    assert lexicon.answers == lexicon.guesses == ("kirik", "ilkin")
    with pytest.warns(tw.TilewiseWarning, match="FIRMA is not in original"):
        tw.Game("original", exclude=["firma"])
    with pytest.raises(tw.InputError, match="is excluded"):
        tw.Game(["crane"], exclude=["crane"])


def test_words_says_what_was_read(file):
    shown = invoke("words", "--words", file(COUNTS + "it's,3\n")).stdout
    for part in ("5 letters", "4, weighted", "abceimnorstux", "about crane moist", '"it\'s"'):
        assert part in shown
    found = invoke_json("words", "--words", "-", "--length", "3", stdin=MIXED)
    assert (found["length"], found["answers"], found["guesses"]) == (3, *[["cat", "dog"]] * 2)
    assert (found["skipped"], found["lookup"]) == ({"other length": 4}, None)


def test_words_looks_words_up():
    asked = ["CIGAR", "guano", "firma", "cat", "--words", "original"]
    standings = {"cigar": "answer", "guano": "guess", "firma": "unknown", "cat": "unknown"}
    assert invoke_json("words", *asked)["lookup"] == standings
    assert "GUANO is allowed as a guess" in invoke("words", *asked).stdout


@pytest.mark.filterwarnings("error")
def test_an_export_reads_back_the_same(file, tmp_path):
    game = tw.Game(file(COUNTS + "kırık,1.234\n"), commonest=4)
    answers, guesses, weighted = tw.words(game).export(tmp_path / "new/folder")
    for source in (answers, weighted):
        again = tw.Game(answers=source, guesses=guesses).lexicon
        assert (again.answers, again.guesses) == (game.lexicon.answers, game.lexicon.guesses)
    assert again.weights == game.lexicon.weights


def test_an_export_spares_its_input_under_any_name(file, tmp_path):
    source = file("CRANE, MOIST", "guesses.txt")
    os.link(source, tmp_path / "link.txt")
    done = invoke("words", "--words", tmp_path / "link.txt", "--export", tmp_path)
    assert done.exit_code == 2
    assert "one of the lists being read" in done.stderr
    assert source.read_text() == "CRANE, MOIST"
    assert not (tmp_path / "answers.txt").exists()
    assert "Cannot make the folder" in invoke("words", "--export", source).stderr


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n", "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "is binary"),
        ("größe".encode("cp1252"), "--encoding cp1252"),
        ("слово".encode()[:-1], "cut short"),
        ('["crane", "moi', "cut short"),
        ('crane,1\n"moist,2\npious,3', "quotation mark in row 2 is never closed"),
        (gzip.compress(b"crane\n" * 99, mtime=0)[:-9], "cut short"),
        (workbook(A=[["crane"]])[:-50], "cut short"),
        ("1\n2\n3", "holds no words"),
        ("word,count\n", "holds no words"),
        ("rank,word,count\n1,,20\n2,,10", "holds no words below its header"),
        ("[]", "holds no list of words"),
        ("at\nto", "words may have 3 to 11"),
        ("a" * 12, "words may have 3 to 11"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(file, content, cause):
    done = invoke("words", "--words", path := file(content))
    assert (done.exit_code, done.stdout) == (2, "")
    assert str(path) in done.stderr
    assert cause in done.stderr


def test_what_is_not_a_file(tmp_path):
    assert "is a folder" in invoke("words", "--words", tmp_path).stderr
    assert "No such file" in invoke("words", "--answers", tmp_path / "gone.txt").stderr
    assert "built-in lists are nyt," in invoke("words", "--words", "orignal").stderr


def test_the_limit_on_size(file):
    os.truncate(path := file(""), LARGEST)
    assert len(fetch(path).data) == LARGEST
    os.truncate(path, LARGEST + 1)
    packed = Document("packed", gzip.compress(bytes(LARGEST + 1), 1))
    for origin in (path, packed, Document("sheet", workbook(A=[[" " * LARGEST]]))):
        with pytest.raises(tw.LimitError, match="larger than the limit of 50 MB"):
            tw.Game(origin)


def test_the_limit_on_words():
    every = map("".join, itertools.product(string.ascii_lowercase, repeat=5))
    words = list(itertools.islice(every, 500_001))
    assert len(tw.Game(words[1:]).lexicon.answers) == 500_000
    texts = " ".join(words), json.dumps(words), f"var a={json.dumps(words)}"
    for source in (words, *(Document("list", text.encode()) for text in texts)):
        with pytest.raises(tw.LimitError, match="limit of 500,000"):
            tw.Game(source)


@pytest.mark.parametrize(
    "data",
    [
        b"a\n" * (2**20 + 1),
        b"a," * 5_000_000,
        workbook(A={"A1": "crane", "E1000001": "far"}),
    ],
    ids=["rows", "cells", "a far cell"],
)
def test_the_limits_on_tables(data):
    with pytest.raises(tw.LimitError, match="than the limit of"):
        read_sheets(Document("table", data))


def test_the_limit_on_nesting():
    assert read_json(Document("deep", b"[" * 200 + b"]" * 200))
    for depth in (201, 100_000):
        with pytest.raises(tw.LimitError, match="200 levels"):
            tw.Game(Document("deep", b"[" * depth + b"]" * depth))


def test_the_limit_on_length():
    assert [tw.Game(["a" * length]).lexicon.length for length in (3, 11)] == [3, 11]
    for length in (2, 12):
        with pytest.raises(tw.LimitError, match="3 to 11"):
            tw.Game(length=length)


def test_the_limit_on_the_pattern_table():
    from tilewise.engine.node import Node

    words = ["".join(letters) for letters in itertools.product("abcdefghijklmnop", repeat=4)]
    with pytest.raises(tw.LimitError, match="commonest="):
        Node.of(tw.Game([*words, "zzzz"], answers=words).start).table()


def test_built_in_lists_need_none_of_the_readers():
    done = run("candidates", "crane=..y..", env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "tilewise.lexicon.load" in imported
    assert not imported & {"tilewise.files", "urllib.request"}
