import csv
import json
from html.parser import HTMLParser
from xml.etree import ElementTree

import nbformat
import pytest
from nbclient import NotebookClient

import tilewise as tw
from tilewise.charts.output import to_svg
from tilewise.cli.export import print_csv

from support import ROOT, invoke

WORDS = ("größe", "große", "crane", "slate", "geese", "moist")
MARKUP = '"><script>alert(1)<img src=x>'
GAME = tw.Game(tw.Lexicon(MARKUP, WORDS, WORDS))


def texts(chart):
    """All that the drawn picture says."""
    return [text for text in ElementTree.fromstring(to_svg(chart)).itertext() if text.strip()]


@pytest.mark.parametrize(
    ("study", "kind", "labels"),
    [
        (tw.letters, "overall", ["Letter", "Share of letters", "ß"]),
        (tw.letters, "positions", ["Position 5", "Share of words"]),
        (tw.letters, "heatmap", ["Letter", "Position", "83"]),
        (tw.letters, "vowels", ["Vowels in the word", "Share of words"]),
        (tw.rank, "leaders", ["Bits of information", "1. GRÖßE", "2.585"]),
        (tw.rank, "histogram", ["Words", "GRÖßE (no. 1)"]),
        (tw.openers, "letters", ["Occurrences in the answers", "1. GROßE", "Never tried"]),
        (tw.openers, "stages", ["Gain in coverage", "Guess 2, after GROßE"]),
    ],
)
def test_a_chart_is_valid_and_labelled(study, kind, labels):
    chart = study(GAME).chart(kind)
    chart.to_dict(validate=True)
    assert set(labels) <= set(texts(chart))


def test_positions_stay_in_order_past_nine():
    said = texts(tw.letters(tw.Game(["information"])).chart("positions"))
    assert [int(text[9:]) for text in said if text.startswith("Position ")] == [*range(1, 12)]


def test_the_simulation_chart_counts_lost_games_together():
    game = tw.Game([f"{letter}ight" for letter in "flmnrs"], max_guesses=2)
    said = texts(tw.simulate(game, "entropy", "groups").chart())
    assert {"Most information (mean 3.500)", "3 or more (lost)", "4", "Share of games"} <= set(said)


def test_an_unknown_chart_lists_the_known_ones():
    with pytest.raises(tw.InputError, match="leaders, histogram"):
        tw.rank(GAME).chart("pie")


@pytest.mark.parametrize(
    ("name", "start"),
    [("a.png", b"\x89PNG"), ("a.SVG", b"<svg"), ("a.pdf", b"%PDF"), ("a.html", b"<!doctype")],
)
def test_plot_writes_each_format_and_leaves_the_json_alone(tmp_path, name, start):
    done = invoke("simulate", "--strategy=random", "--games=9", "--json", "--plot", tmp_path / name)
    assert json.loads(done.stdout)["results"][0]["games"] == 9
    assert (tmp_path / name).read_bytes().startswith(start)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name.endswith(("href", "src"))]

    def handle_data(self, data):
        self.text += data


def test_the_report_is_whole_in_itself_and_keeps_text_as_text(tmp_path):
    tw.report(GAME, tmp_path / "report.html", tries=["geese"])
    page = Page((tmp_path / "report.html").read_text(encoding="utf-8"))
    assert page.tags.count("svg") == 10
    assert "script" not in page.tags
    assert page.links == ["data:,"]
    assert f"A study of {MARKUP}" in page.text
    assert "E, G, R, S and A lead, with 60% of all letters" in page.text
    assert "GEESE is number" in page.text


def test_a_report_on_one_word(tmp_path):
    (tmp_path / "one.txt").write_text("aaa\n")
    assert invoke("report", tmp_path / "r.html", "--words", tmp_path / "one.txt").exit_code == 0
    assert "NaN" not in (tmp_path / "r.html").read_text(encoding="utf-8")


def test_the_report_never_replaces_a_word_list(tmp_path):
    (tmp_path / "words.txt").write_text("crane\n")
    assert "--words" in invoke("report", tmp_path / "words.txt").stderr
    assert (tmp_path / "words.txt").read_text() == "crane\n"


def test_csv_text_cannot_become_a_formula(capsys):
    print_csv([{"name": text, "n": -1.5} for text in ["=1+1", " @x", "-2", 'a,"b"\n=c', "a\r=1"]])
    rows = list(csv.reader(capsys.readouterr().out.splitlines(keepends=True)))
    assert [name for name, _ in rows[1:]] == ["'=1+1", "' @x", "'-2", 'a,"b"\n=c', "a\n=1"]
    assert {number for _, number in rows[1:]} == {"-1.5"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("rank --by luck", "points, points-loose, entropy"),
        ("rank --top 0", "at least 1, not 0"),
        ("rank --by points --green nan", "Points must be numbers"),
        ("rank --words original --try cat", "3"),
        ("rank --plot a.gif", ".png, .svg, .pdf, .html"),
        ("rank --json --csv", "one of --json and --csv"),
        ("openers --by points", "coverage, position, entropy, groups"),
        ("openers --count 0", "1 to 30, not 0"),
        ("openers --count 1000", "from 1 to 30"),
        ("openers crane moist --count 1", "more than the count"),
        ("simulate --strategy luck", "random, person, points"),
        ("simulate --games 0", "1 to 200,000, not 0"),
        ("simulate --games 999999999", "from 1 to 200,000"),
        ("letters --length 14", "3 to 11"),
        ("letters --compare english:2", "3 to 11"),
        ("letters --vowels 123", "must be letters"),
    ],
)
def test_bad_usage_names_the_cause(arguments, cause):
    done = invoke(*arguments.split())
    assert (done.exit_code, done.stdout) == (2, "")
    assert cause in done.stderr


def test_the_example_notebook_runs_and_draws_its_results():
    notebook = nbformat.read(ROOT / "examples/study.ipynb", as_version=4)
    NotebookClient(notebook, timeout=600).execute()
    shown = [
        output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", [])
    ]
    assert sum("image/svg+xml" in data for data in shown) == 5
    printed = [data["text/plain"] for data in shown if data]
    assert printed[-1] == "True"
    assert max(map(len, printed)) < 1000


@pytest.mark.parametrize("command", [["simulate", "--plot"], ["rank", "--plot"], ["report"]])
def test_a_missing_folder_is_found_before_the_work(command, tmp_path):
    done = invoke(*command, tmp_path / "missing" / "page.html")
    assert (done.exit_code, done.stdout) == (2, "")
    assert "its folder is missing" in done.stderr


def test_commas_separate_words_wherever_several_can_be_given():
    assert invoke("openers", "crane,moist").stdout == invoke("openers", "crane", "moist").stdout
    assert invoke("words", "crane, moist").stdout.count("can be the answer") == 2
