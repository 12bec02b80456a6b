import datetime
import gzip
import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tilewise as tw
from tilewise.files import Document, read_sheets

from support import reference
from workbook import workbook

pytestmark = pytest.mark.filterwarnings("error")

WORDS = ("which", "false", "total", "words", "xxxix", "größe")
COUNTS = dict(zip(WORDS, (1226734, 45000, 1234, 987, 20, 3), strict=True))


def read(content, name="list", **options):
    data = content.encode() if isinstance(content, str) else content
    return tw.Game(Document(name, data), **options).lexicon


def lines(template, top="", counts=COUNTS):
    rows = enumerate(counts.items(), 1)
    return top + "".join(template.format(i=i, w=word, n=n) + "\n" for i, (word, n) in rows)


PLAIN = {
    "lines": lines("{w}"),
    "capitals": lines("{w}").upper().replace("SS", "ẞ"),
    "crlf and blank lines": lines("{w} \r\n\r"),
    "old mac": "\r".join(WORDS),
    "commas": ",".join(WORDS),
    "commas and spaces": ", ".join(WORDS),
    "spaces": " ".join(WORDS),
    "wrapped": "which, false,\ntotal, words,\nxxxix, größe",
    "wrapped at spaces": "which false\ntotal words\nxxxix größe",
    "three a line": "which\tfalse\ttotal\nwords\txxxix\tgröße",
    "ragged": "which false\ntotal\nwords,xxxix\ngröße",
    "quoted": '"which", "false", "total", "words", "xxxix", "größe"',
    "single quotes": lines("'{w}',"),
    "header": lines("{w}", "word\n"),
    "header that is a word": lines("{w}", "Guess\n"),
    "header that comes again": lines("{w}", "words\n"),
    "title": lines("{w}", "These are about right\n\n"),
    "title of fitting words": lines("{w}", "Valid words\n-----\n"),
    "title over spaces": "Five letter words:\nwhich false total\nwords xxxix größe",
    "comments": lines("{w}  # noted", "# first notes\n"),
    "some comments": "which // common\nfalse # never right\ntotal\nwords\nxxxix # roman\ngröße",
    "some remarks": "which (common)\nfalse\ntotal (a sum)\nwords\nxxxix\ngröße",
    "title with a remark": lines("{w}", "Valid (so far)\n"),
    "double slashes": " // ".join(WORDS),
    "numbered": lines("{i}. {w}"),
    "bullets": lines("- {w}"),
    "index": lines("{i},{w}"),
    "index after": lines("{w};{i}"),
    "pandas": lines("{i},{w}", ",0\n"),
    "pandas with a label": lines("{i},{w}", ",guess\n"),
    "dates": lines("2022-03-0{i},{w}", "date,guess\n"),
    "definitions": lines('{w},"a thing, number {i}"', "Entry,Meaning\n"),
    "categories": lines("{w},noun"),
    "empty notes": lines("{w},", "guess,notes\n"),
    "decomposed": unicodedata.normalize("NFD", lines("{w}")),
    "invisible": lines("\u200b{w}\u00a0", "\ufeff"),
    "utf-16": lines("{w}").encode("utf-16"),
    "gzip": gzip.compress(lines("{w}").encode()),
    "json": json.dumps(WORDS),
    "json cut from a script": "// mine\n[" + lines("'{w}', // it's {i}") + "];",
    "json in a fence": f"```json\n{json.dumps(WORDS)}\n```",
    "json under a key": json.dumps({"version": 2, "tags": ["de", "en"], "list": WORDS}),
    "json set": json.dumps(dict.fromkeys(WORDS, True)),
    "json by date": json.dumps({f"2022-03-0{day}": word for day, word in enumerate(WORDS, 1)}),
    "json records": json.dumps([{"id": i, "solution": word} for i, word in enumerate(WORDS)]),
    "json lines": lines('{{"word": "{w}"}}'),
    "xlsx": workbook(Words=[[False if word == "false" else word] for word in WORDS]),
    "xlsx row": workbook(Words=[[], ["", *WORDS]]),
}
WEIGHTED = {
    "csv": lines("{w},{n}", "word,count\n"),
    "no header": lines("{w},{n}"),
    "header of fitting words": lines("{w},{n}", "texts,times\n"),
    "count first": lines("{n:>9} {w}"),
    "tabs": lines("{i}\t{w}\t{n}", "#\tWord\tFrequency\n"),
    "index and no header": lines("{i};{w};{n}"),
    "colons": lines("{w}: {n}"),
    "tildes": lines("{w}~{n}"),
    "markdown": lines("| {w} | {n} |", "| word | count |\n|---|---|\n"),
    "titles": lines("{w},{n}", "Counts,\nFrom the web corpus,\n,\nword,count\n"),
    "title and no header": lines("{w},{n}", "From the web corpus\n"),
    "excel's hint": lines("{w};{n}", "sep=;\n"),
    "thousands": lines('{w},"{n:,}"'),
    "thousands unquoted": lines("{w}\t{n:,}"),
    "thousands after a space": lines("{w} {n:,}"),
    "thousands with dots": lines("{w};{n:,}").replace(",", "."),
    "thousands with spaces": lines("{w};{n:,}").replace(",", "\u202f"),
    "thousands with spaces too": lines("{w} {n:,}").replace(",", " "),
    "decimal commas": lines("{w};{n},0", "Wort;Häufigkeit\n"),
    "both marks": lines("{w};{n:,.2f}").translate(str.maketrans(",.", ".,")),
    "exponents": lines("{w},{n:.6E}"),
    "total row": lines("{w},{n}", "word,count\n") + f"Total,{sum(COUNTS.values())}",
    "two files joined": lines("{w},{n}", "word,count\n").replace("xxx", "word,count\nxxx"),
    "more columns": lines("{i},{w},5,{n},a b", "rank,word,length,count,note\n"),
    "commas in a note": lines("{w};{n};rare, odd"),
    "json object": json.dumps(COUNTS),
    "json pairs": json.dumps(list(COUNTS.items())),
    "json records": json.dumps([{"n": n, "text": word} for word, n in COUNTS.items()]),
    "json keyed records": json.dumps({word: {"freq": n} for word, n in COUNTS.items()}),
    "json columns": json.dumps({"word": WORDS, "count": list(COUNTS.values())}),
    "xlsx": workbook(About=[["Notes"]], Data=[["My list"], [], ["word", "n"], *COUNTS.items()]),
}


@pytest.mark.parametrize("form", PLAIN)
def test_a_list_reads_the_same_in_any_form(form):
    lexicon = read(PLAIN[form])
    assert (lexicon.answers, lexicon.guesses) == (WORDS, WORDS)
    assert (lexicon.weights, lexicon.skipped) == ({}, {})


@pytest.mark.parametrize("form", WEIGHTED)
def test_frequencies_become_weights_in_any_form(form):
    lexicon = read(WEIGHTED[form])
    assert (lexicon.answers, lexicon.weights, lexicon.skipped) == (WORDS, COUNTS, {})


@given(
    st.integers(3, 11).flatmap(
        lambda n: st.dictionaries(
            st.text("abeiıßöşяж", min_size=n, max_size=n), st.integers(100, 10**9), min_size=3
        )
    ),
    st.sampled_from([",", ";", "\t", "|", " "]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    st.sampled_from(["NFC", "NFD"]),
)
def test_lists_round_trip(counts, separator, encoding, form):
    table = lines(f"{{w}}{separator}{{n}}", f"word{separator}count\n", counts)
    for text in (separator.join(counts), "\n".join(counts), json.dumps(list(counts)), table):
        lexicon = read(unicodedata.normalize(form, text).encode(encoding))
        assert lexicon.answers == tuple(counts)
    assert lexicon.weights == counts


@pytest.mark.parametrize(
    ("name", "count"),
    [
        ("lists/sgb-words.txt", 5757),
        ("languages/tr.txt", 9223),
        ("languages/de.txt", 2276),
        ("languages/ru.txt", 4687),
    ],
)
def test_published_lists_are_read_unchanged(name, count):
    answers = tw.Game(reference(name)).lexicon.answers
    assert answers == tuple(reference(name).read_text(encoding="utf-8").split())
    assert len(answers) == count


def test_the_web_corpus_keeps_false_and_drops_its_header():
    lexicon = tw.Game(reference("lists/unigram_freq.5letter.csv")).lexicon
    assert len(lexicon.answers) == len(lexicon.weights) == 39933
    assert (lexicon.answers[0], lexicon.weights["false"]) == ("about", 33476460)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("KIRIK\nKİRİK\nILICA", ("kırık", "kirik", "ılıca")),
        ("Ilıca\nİlkin\nkirik", ("ılıca", "ilkin", "kirik")),
        ("IRISH\nKIRIK", ("irish", "kirik")),
        ("schön\nschon\nSCHÖN", ("schön", "schon")),
    ],
)
def test_distinct_letters_stay_distinct(text, words):
    assert read(text).answers == words


def test_every_skipped_entry_has_a_reason():
    with pytest.warns(tw.TilewiseWarning, match="Skipped 2 entries such as"):
        lexicon = read("crane\nCrane\nisn't\nice cream\nmoist\ncat\nslate\npious")
    assert lexicon.answers == ("crane", "moist", "slate", "pious")
    assert lexicon.skipped == {
        "repeated": ("Crane",),
        "not only letters": ("isn't", "ice cream"),
        "other length": ("cat",),
    }


def test_a_first_word_that_could_be_a_header_is_kept_until_column_says_so():
    with pytest.warns(tw.TilewiseWarning, match="add column='guess'"):
        assert read("guess\ncrane\nmoist").answers == ("guess", "crane", "moist")
    assert read("guess\ncrane\nmoist", column="guess").answers == ("crane", "moist")


@pytest.mark.parametrize(
    ("content", "second"),
    [
        ("cigar,aahed\nrebut,aalii\n,aargh", "2"),
        ("answers;guesses\ncigar;aahed\nrebut;aalii\n;aargh", "Guesses"),
        ("first\tother\ncigar\taahed\nrebut\taalii\n\taargh", "other"),
        ("1,cigar,aahed\n2,rebut,aalii\n3,sissy,aargh", "3"),
        (workbook(A=[["cigar", "rebut", "sissy"]], B=[["aahed"], ["aalii"], ["aargh"]]), "B"),
        ('{"a": ["cigar"], "b": ["aahed", "aalii", "aargh"], "c": ["rebut"]}', "b"),
    ],
)
def test_several_lists_need_a_choice(content, second):
    with pytest.raises(tw.FileError, match="column="):
        read(content)
    assert read(content, column=second).answers == ("aahed", "aalii", "aargh")


def test_column_all_takes_every_word():
    assert len(read("cigar,aahed\nrebut,aalii", column="all").answers) == 4


@pytest.mark.parametrize(
    "value",
    [
        {"solutions": ["rebut", "cigar"], "allowed": ["aahed"]},
        {"a": ["aahed", "rebut", "cigar"], "b": ["rebut", "cigar"]},
    ],
)
def test_json_may_hold_both_lists(value):
    lexicon = read(json.dumps(value))
    assert (lexicon.answers, lexicon.guesses) == (("rebut", "cigar"), ("aahed", "rebut", "cigar"))


@pytest.mark.parametrize(
    ("text", "warning", "weights"),
    [
        ("crane,7,40\nmoist,9,20", "Add frequency_column=", {}),
        ("word,n\ncrane,lots\nmoist,8\npious,4", "rarest", {"crane": 2, "moist": 8, "pious": 4}),
        ("word,kept\ncrane,1\nmoist,0", "not frequencies", {}),
        ("crane,0,5\nmoist,0,25", "Add frequency_column=", {}),
        ("crane,-7.5\nmoist,-9", "not frequencies", {}),
        (
            "crane,8\nmoist,n/a\npious,4",
            "1 word, taken as rarest",
            {"crane": 8, "moist": 2, "pious": 4},
        ),
        (
            "crane;1.500\nmoist;2\npious;9",
            "is taken as 1500",
            {"crane": 1500, "moist": 2, "pious": 9},
        ),
    ],
)
def test_doubtful_frequencies_warn(text, warning, weights):
    with pytest.warns(tw.TilewiseWarning, match=warning):
        assert read(text).weights == weights


def test_frequency_column_settles_the_doubt():
    text = "crane,7,40\nmoist,9,20"
    assert read(text, frequency_column="3").weights == {"crane": 40, "moist": 20}
    assert read(text, frequency_column="none").weights == {}
    with pytest.raises(tw.FileError, match="not in 'uses'"):
        read(text, frequency_column="uses")


@pytest.mark.parametrize("header", ["", "word,count\n"])
def test_a_number_split_at_its_commas_is_not_misread(header):
    with pytest.raises(tw.FileError, match="Put quotes around numbers"):
        read(lines("{w},{n:,}", header))


def test_the_words_of_a_definition_are_not_the_lists():
    words = tw.Game("original").lexicon.answers[:12]
    meanings = ["a large thing", "anything very small", "to wonder about"] * 4
    assert read(lines("{w} - {n}", counts=dict(zip(words, meanings, strict=True)))).answers == words


def test_a_table_sorted_by_length_is_judged_as_a_whole():
    short = {a + b: 7 for a in "abcdefghijklmnopqrstuvwxyz" for b in "abcdefghijklm"}
    counts = {word: len(set(word)) for word in tw.Game("original").lexicon.answers}
    assert read(lines("{w},{n}", counts=short | counts), length=5).weights == counts


def test_a_vowel_sign_is_a_letter():
    assert read("किताबी,5\nकितनीं,3").weights == {"किताबी": 5, "कितनीं": 3}


def test_a_legacy_encoding_needs_its_name():
    data = "kırık\nşeker\n".encode("cp1254")
    with pytest.raises(tw.FileError, match="encoding='cp1252'"):
        read(data)
    assert read(data, encoding="cp1254").answers == ("kırık", "şeker")
    with pytest.raises(tw.FileError, match="not in ascii"):
        read(data, encoding="ascii")
    with pytest.raises(tw.InputError, match="not a known text encoding"):
        read(data, encoding="klingon")


def test_a_spreadsheet_keeps_its_dates_and_row_numbers():
    day = datetime.date(2022, 3, 1)
    (table,) = read_sheets(Document("history", workbook(Past=[[], [day, "cigar", 1.234]])))
    assert table.rows[1] == ("2022-03-01", "cigar", "1.234000000000000e+00")


def test_a_folder_is_named_once(tmp_path):
    with pytest.raises(tw.FileError) as refusal:
        tw.Game(tmp_path)
    assert str(refusal.value) == f"{tmp_path} is a folder, not a file."


def test_letters_that_head_sections_are_not_a_choice_of_lengths():
    with pytest.warns(tw.TilewiseWarning, match="Skipped 3 entries such as 'A'"):
        lexicon = read("A\nadieu\naudio\n\nC\ncrane\n\nS\nslate\n")
    assert lexicon.answers == ("adieu", "audio", "crane", "slate")


@pytest.mark.parametrize("text", [f"WORDS = {WORDS!r}", "words = {\n" + lines('  "{w}",') + "}"])
def test_a_python_tuple_or_set_keeps_its_first_and_last_words(text):
    assert sorted(read(text).answers) == sorted(WORDS)


def test_frequencies_that_mix_both_styles_keep_their_words_and_warn(tmp_path):
    path = tmp_path / "mixed.tsv"
    path.write_text("which\t1,226,734\nfalse\t\nthere\t1,23e7\nabout\t20\nother\t3\n")
    with pytest.warns(tw.TilewiseWarning, match="No number is in .* for 2 words"):
        lexicon = tw.Game(path).lexicon
    assert lexicon.answers == ("which", "false", "there", "about", "other")
