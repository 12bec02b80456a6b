"""Charts of an opening set."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import altair as alt
from numpy.typing import NDArray

from tilewise.charts.histogram import histogram
from tilewise.charts.theme import GREY, HEIGHT, MOST_LETTERS, WIDTH, Chart, heading, palette, plot

_UNTRIED = "Never tried"


class SetStage(NamedTuple):
    """A word of the set, what it gains, and what every word would have gained in its place."""

    word: str
    gain: float
    gain_text: str
    all_gains: NDArray[Any]


def covered_chart(
    words: Sequence[str], turns: Mapping[str, int], counts: Mapping[str, int], about: str
) -> Chart:
    """The count of each letter, in the colour of the word that `turns` says first tries it."""
    names = [f"{turn}. {word}" for turn, word in enumerate(words, 1)]
    rows = (
        {
            "letter": letter,
            "count": count,
            "guess": names[turns[letter]] if letter in turns else _UNTRIED,
            "turn": str(turns[letter] + 1) if letter in turns else "",
        }
        for letter, count in list(counts.items())[:MOST_LETTERS]
    )
    base = plot(rows).encode(
        alt.X("letter:N", sort=None, title="Letter"),
        alt.Y("count:Q", title="Occurrences in the answers"),
        tooltip=["letter:N", "count:Q", "guess:N"],
    )
    colours = alt.Scale(domain=[*names, _UNTRIED], range=[*palette(len(names)), GREY])
    chart: Chart = alt.layer(
        base.mark_bar().encode(
            alt.Color("guess:N", scale=colours, legend=alt.Legend(title=None, columns=5))
        ),
        base.mark_text(dy=-7).encode(text="turn:N"),
    ).properties(
        title=heading("Which guess first tries each letter", about), width=WIDTH, height=HEIGHT
    )
    return chart


def stages_chart(stages: Sequence[SetStage], unit: str, about: str) -> Chart:
    """A histogram of gains for each stage, all on one scale."""
    span = (0, max(max(stage.all_gains.max(), stage.gain) for stage in stages))
    charts = []
    for at, stage in enumerate(stages):
        marked = [(f"{stage.word} adds {stage.gain_text}", stage.gain)]
        after = f", after {stages[at - 1].word}" if at else ""
        chart = histogram(stage.all_gains, marked, unit, height=90, span=span)
        charts.append(chart.properties(title=heading(f"Guess {at + 1}{after}", size=12)))
    title = heading("What each word would add, as the letters are used up", about)
    return alt.vconcat(*charts, spacing=14, title=title)
