"""Histograms of scores, binned here so that a chart carries tens of rows and not thousands."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import altair as alt
import numpy as np
from numpy.typing import NDArray

from tilewise.charts.theme import RED, SKY, WIDTH, plot

_BINS = 60
_LINE = 14  # pixels from one word's label to the next


def number_format(largest: float) -> str:
    """An axis format that keeps products short."""
    return "~e" if largest >= 1e6 else ",~f"


def histogram(
    scores: NDArray[Any],
    marked: Sequence[tuple[str, float]],
    unit: str,
    *,
    height: int,
    span: tuple[float, float] | None = None,
) -> alt.LayerChart:
    """How many words have each score, with a labelled line for each marked word."""
    low, high = span or (scores.min(), scores.max())
    low, high = min([low, *(s for _, s in marked)]), max([high, *(s for _, s in marked)])
    if high - low < 10**6 and np.all(scores % 1 == 0):
        # Whole scores need whole bins, or the bars would look like a comb.
        step = (high - low) // _BINS + 1
        edges = np.arange(low - 0.5, high + step, step)
    else:
        edges = np.histogram_bin_edges([low, high], _BINS)
    counts = np.histogram(scores, edges)[0].tolist()
    bins = zip(edges.tolist(), edges[1:].tolist(), counts, strict=False)
    axis = alt.Axis(format=number_format(high), tickCount=8, grid=False)
    scale = alt.Scale(domain=[float(edges[0]), float(edges[-1])], nice=False, zero=False)
    x = alt.X("score:Q", title=unit, axis=axis, scale=scale)
    bars = (
        plot({"score": start, "to": end, "words": count} for start, end, count in bins)
        .mark_rect(color=SKY)
        .encode(x, alt.X2(field="to"), alt.Y("words:Q", title="Words"), alt.Y2(datum=0))
    )

    # Labels stand above the plot, a line each, and run towards its middle.
    by_side: dict[bool, list[dict[str, object]]] = defaultdict(list)
    for line, (word, score) in enumerate(sorted(marked, key=lambda mark: mark[1])):
        on_right = score > (edges[0] + edges[-1]) / 2
        top = -_LINE * (len(by_side[on_right]) + 1 if on_right else len(marked) - line)
        by_side[on_right].append({"word": word, "score": float(score), "top": top})
    layers = [bars]
    for on_right, rows in by_side.items():
        marks = plot(rows).encode(x, alt.Y("top:Q", scale=None, axis=None))
        layers += [
            marks.mark_rule(color=RED, strokeWidth=1.5).encode(y2=alt.value(height)),
            marks.mark_text(
                align="right" if on_right else "left", dx=-4 if on_right else 4, dy=4
            ).encode(text="word:N"),
        ]
    chart: alt.LayerChart = alt.LayerChart(layer=layers, width=WIDTH, height=height)
    return chart
