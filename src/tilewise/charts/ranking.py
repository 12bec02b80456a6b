"""Charts of a ranking."""

from collections.abc import Mapping, Sequence
from typing import Any

import altair as alt
from numpy.typing import NDArray

from tilewise.charts.histogram import histogram, number_format
from tilewise.charts.theme import BLUE, HEIGHT, RED, WIDTH, Chart, heading, plot

Rows = Sequence[Mapping[str, Any]]
"""Each has a `place`, a `word`, a `score` with its `label`, and whether the word was `tried`."""

_MOST_LEADERS, _MOST_MARKED = 40, 12


def _shown(rows: Rows, leaders: int) -> Rows:
    tried = [row for row in rows[leaders:] if row["tried"]]
    return sorted([*rows[:leaders], *tried[:_MOST_MARKED]], key=lambda row: row["place"])


def leaders_chart(rows: Rows, unit: str, about: str) -> Chart:
    """The first words, and those that were tried."""
    rows = [
        {**row, "word": f"{row['place']:,}. {row['word']}"} for row in _shown(rows, _MOST_LEADERS)
    ]
    # Dots and not bars: leaders differ so little that an axis from zero would hide it.
    axis = alt.Axis(
        format=number_format(max(row["score"] for row in rows)), tickCount=6, grid=False
    )
    base = plot(rows).encode(
        alt.X(
            "score:Q",
            title=unit,
            axis=axis,
            scale=alt.Scale(zero=False, padding=64, nice=False),
        ),
        alt.Y("word:N", sort=None, title="Place and word", axis=alt.Axis(grid=True)),
    )
    tried = alt.when(alt.datum.tried)
    dots = base.mark_point(filled=True, size=90, opacity=1).encode(
        color=tried.then(alt.value(RED)).otherwise(alt.value(BLUE)),
        shape=tried.then(alt.value("diamond")).otherwise(alt.value("circle")),
    )
    if any(row["tried"] for row in rows):
        about += "; diamonds are words tried"
    chart: Chart = alt.layer(
        dots, base.mark_text(align="left", dx=9).encode(text="label:N")
    ).properties(
        title=heading("The best guesses", about),
        width=WIDTH - 48,
        height=22 * len(rows),
    )
    return chart


def scores_chart(rows: Rows, scores: NDArray[Any], unit: str, about: str) -> Chart:
    """Every word's score, with lines for the first word and those that were tried."""
    marked = [(f"{row['word']} (no. {row['place']:,})", row["score"]) for row in _shown(rows, 1)]
    chart = histogram(scores.astype(float), marked, unit, height=HEIGHT)
    return chart.properties(title=heading(f"How all {len(scores):,} words score", about))
