"""The chart of a review."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import altair as alt

from tilewise.charts.theme import (
    BLUE,
    GREY,
    HEIGHT,
    ORANGE,
    PINK,
    WIDTH,
    Chart,
    finish,
    heading,
    plot,
)
from tilewise.tiles.spelling import capitals

_COLOURS = {"Your choice": ORANGE, "Bad luck": PINK, "Good luck": BLUE}

Turns = Sequence[Mapping[str, Any]]
"""Each has its `guess`, its `label`, its `inaccuracy` and its `luck`."""


def waterfall(turns: Turns, par: float, caption: str) -> Chart:
    """A waterfall from par to the score: each guess moves it by its cost, then by its luck."""
    steps = list(_steps(turns, par))
    levels = [par, *(step["to"] for step in steps)]
    margin = max(0.1, (max(levels) - min(levels)) / 8)
    scale = alt.Scale(domain=[min(levels) - margin, max(levels) + margin], nice=False, zero=False)
    base = plot(steps).encode(
        x=alt.X(
            "turn:N", sort=None, title=None, axis=alt.Axis(labelExpr="split(datum.label, '|')")
        ),
        xOffset=alt.XOffset("part:N", sort=None),
    )
    bars = base.mark_bar().encode(
        y=alt.Y("from:Q", scale=scale, title="Expected guesses in all"),
        y2="to:Q",
        color=alt.Color(
            "kind:N",
            scale=alt.Scale(domain=list(_COLOURS), range=list(_COLOURS.values())),
            title=None,
        ),
        tooltip=[alt.Tooltip("kind:N", title="Cause"), alt.Tooltip("label:N", title="Guesses")],
    )
    ends = base.mark_tick(color=GREY, thickness=2).encode(y="to:Q")
    labels = base.mark_text(dy=-8, fontSize=11).encode(y="top:Q", text="label:N")
    line = plot([{"par": par}]).mark_rule(color=GREY, strokeDash=[4, 4]).encode(y="par:Q")
    subtitle = f"{caption} The dashed line is par."
    chart = alt.layer(line, bars, ends, labels).properties(
        width=WIDTH, height=HEIGHT, title=heading("Skill and luck, turn by turn", subtitle)
    )
    return finish(chart)


def _steps(turns: Turns, level: float) -> Iterator[dict[str, Any]]:
    for number, turn in enumerate(turns, 1):
        cost, luck = turn["inaccuracy"], turn["luck"]
        for part, kind, change, label in (
            ("guess", "Your choice", cost, f"{cost:+z.2f}"),
            ("tiles", "Good luck" if luck > 0 else "Bad luck", -luck, f"{-luck:+z.2f}"),
        ):
            yield {
                "turn": f"{number}. {capitals(turn['guess'])}|{turn['label']}",
                "part": part,
                "kind": kind,
                "from": level,
                "to": level + change,
                "top": max(level, level + change),
                "label": label if round(change, 2) else "0",
            }
            level += change
