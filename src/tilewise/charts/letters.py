"""Charts of letter counts."""

from collections.abc import Mapping
from functools import partial

import altair as alt

from tilewise.base.wording import counted
from tilewise.charts.theme import HEIGHT, SKY, WIDTH, Chart, choose, colour_by, heading, plot
from tilewise.study.counting import LetterCounts
from tilewise.tiles.spelling import capitals

_MOST_LETTERS = 40  # more bars than this cannot be labelled
_LEADERS = 8


def draw(counts: LetterCounts, kind: str | None) -> Chart:
    """One kind of chart, or all."""
    parts = {"overall": _overall, "positions": _positions, "heatmap": _heatmap, "vowels": _vowels}
    return choose({name: partial(part, counts) for name, part in parts.items()}, kind)


def _about(counts: LetterCounts) -> str:
    by_use = ", weighted by use" if counts.weighted else ""
    return f"{counts.name}: {counted(counts.words, 'word')}{by_use}"


def _commonest(counts: LetterCounts) -> dict[str, str]:
    """The letters to draw, commonest first, each with its capital."""
    letters = dict.fromkeys(letter for each in counts.lists for letter in each.overall)
    return {letter: capitals(letter, letters) for letter in list(letters)[:_MOST_LETTERS]}


def _side_by_side(
    counts: LetterCounts, shares: list[Mapping[str, float]], x_title: str, y_title: str
) -> alt.Chart:
    """Bars of each list's shares."""
    names = [each.name for each in counts.lists]
    rows = (
        {"list": name, "label": label, "share": share}
        for name, by_label in zip(names, shares, strict=True)
        for label, share in by_label.items()
    )
    chart: alt.Chart = (
        plot(rows)
        .mark_bar()
        .encode(
            alt.X("label:N", sort=None, title=x_title),
            alt.Y("share:Q", title=y_title, axis=alt.Axis(format="%")),
            alt.XOffset("list:N", scale=alt.Scale(domain=names)),
            colour_by("list", names),
            tooltip=["list:N", alt.Tooltip("label:N", title=x_title), _share_tip()],
        )
        .properties(width=WIDTH, height=HEIGHT)
    )
    return chart


def _share_tip() -> alt.Tooltip:
    return alt.Tooltip("share:Q", format=".1%")


def _overall(counts: LetterCounts) -> Chart:
    shown = _commonest(counts)
    shares: list[Mapping[str, float]] = [
        {capital: each.shares.get(letter, 0) for letter, capital in shown.items()}
        for each in counts.lists
    ]
    chart = _side_by_side(counts, shares, "Letter", "Share of all letters")
    about = [_about(each) for each in counts.lists]
    return chart.properties(title=heading("The commonest letters", about))


def _vowels(counts: LetterCounts) -> Chart:
    most = max(max(each.vowels) for each in counts.lists)
    shares: list[Mapping[str, float]] = [
        {str(vowels): each.vowels.get(vowels, 0) / each.total for vowels in range(most + 1)}
        for each in counts.lists
    ]
    chart = _side_by_side(counts, shares, "Vowels in the word", "Share of words")
    vowels = ", ".join(capitals(counts.vowel_letters, counts.overall))
    return chart.properties(title=heading("How many vowels", f"Counting {vowels}"))


def _positions(counts: LetterCounts) -> Chart:
    names = [each.name for each in counts.lists]
    places = max(len(each.by_position) for each in counts.lists)
    rows = []
    for place in range(places):
        having = [each for each in counts.lists if place < len(each.by_position)]
        rows += [
            {
                "list": each.name,
                "position": place + 1,
                "letter": capitals(letter, having[0].overall),
                "share": each.by_position[place].get(letter, 0) / each.total,
            }
            for letter in list(having[0].by_position[place])[:_LEADERS]
            for each in having
        ]
    header = alt.Header(labelExpr="'Position ' + datum.value")
    columns = places if places <= 5 else 4
    chart: Chart = (
        plot(rows)
        .mark_bar()
        .encode(
            alt.X(
                "share:Q",
                title="Share of words",
                axis=alt.Axis(format="%", tickCount=2, labelFlush=False),
            ),
            alt.Y("letter:N", sort=None, title="Letter"),
            alt.YOffset("list:N", scale=alt.Scale(domain=names)),
            colour_by("list", names),
            tooltip=["list:N", "position:O", "letter:N", _share_tip()],
        )
        .properties(width=WIDTH // columns - 48, height=_LEADERS * (12 + 6 * len(names)))
        .facet(alt.Facet("position:O", title=None, header=header), columns=columns)
        .resolve_scale(y="independent", yOffset="independent")
        .resolve_axis(x="independent")
        .properties(title=heading("The commonest letters in each position", _about(counts)))
    )
    return chart


def _heatmap(counts: LetterCounts) -> Chart:
    shown = _commonest(counts)
    largest = max(max(n.values()) / each.total for each in counts.lists for n in each.by_position)
    maps = [_one_heatmap(each, shown, largest) for each in counts.lists]
    return alt.vconcat(*maps) if counts.compared else maps[0]


def _one_heatmap(counts: LetterCounts, shown: Mapping[str, str], largest: float) -> Chart:
    rows = (
        {"position": place, "letter": capital, "share": n.get(letter, 0) / counts.total}
        for place, n in enumerate(counts.by_position, 1)
        for letter, capital in shown.items()
    )
    cells = plot(rows).encode(
        alt.X("letter:N", sort=None, title="Letter"),
        alt.Y("position:O", title="Position"),
        tooltip=["letter:N", "position:O", _share_tip()],
    )
    # Each cell states its value, so the colours need no legend.
    shades = alt.Scale(range=["#f2f7fb", SKY, "#004a75"], domain=[0, largest / 2, largest])
    ink = alt.when(alt.datum.share > 0.7 * largest).then(alt.value("#fff"))
    numbers = cells.transform_calculate(
        label="datum.share == 0 ? '' : datum.share < 0.005 ? '·' : round(100 * datum.share)"
    ).mark_text(fontSize=10)
    chart: Chart = alt.layer(
        cells.mark_rect().encode(alt.Color("share:Q", scale=shades, legend=None)),
        numbers.encode(text="label:N", color=ink.otherwise(alt.value("#111"))),
    ).properties(
        title=heading("Where each letter stands, in % of words", _about(counts)),
        width=WIDTH,
        height=26 * len(counts.by_position),
    )
    return chart
