"""What the charts carry, where that could mislead."""

import tilewise as tw
from tilewise.charts.output import to_svg
from tilewise.charts.review import waterfall

ORIGINAL = tw.Game("original")


def rows_of(chart):
    return [row for rows in chart.to_dict()["datasets"].values() for row in rows]


def test_each_position_shows_the_leaders_of_every_list():
    rows = rows_of(tw.letters(ORIGINAL, compare=["guesses"]).chart("positions"))
    last = [row for row in rows if row["position"] == 5 and row["list"].endswith("guesses")]
    assert max(last, key=lambda row: row["amount"])["label"] == "S"


def test_letters_as_counts_and_all_of_them():
    rows = rows_of(tw.letters(ORIGINAL).chart("positions", counts=True, all_letters=True))
    first = {row["label"]: row["amount"] for row in rows if row["position"] == 1}
    assert (first["S"], first["Z"], sum(first.values())) == (366, 3, 2315)


def test_a_picture_has_a_name_and_shows_no_folder(tmp_path):
    (tmp_path / "mine.txt").write_text("bake\ncake\nloaf\n")
    game = tw.Game(tmp_path / "mine.txt")
    for study in tw.letters, tw.rank, tw.openers, tw.simulate:
        picture = to_svg(study(game).chart())
        assert picture.startswith('<svg role="graphics-document" aria-label="')
        assert "mine.txt" in picture
        assert tmp_path.name not in picture


def test_good_luck_takes_guesses_off_as_it_does_in_the_summary():
    turn = {"guess": "crane", "label": "3 left", "inaccuracy": 0.1, "luck": 0.5}
    [lucky] = [row for row in rows_of(waterfall([turn], 3.5, "")) if row.get("kind") == "Good luck"]
    assert (lucky["label"], lucky["from"], lucky["to"]) == ("-0.50", 3.6, 3.1)
