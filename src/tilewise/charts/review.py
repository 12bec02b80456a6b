"""The chart of a review."""

from collections.abc import Iterator
from typing import Any

import altair as alt

from tilewise.advice.reviews import Review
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

_COLOURS = {"Inaccuracy": ORANGE, "Bad luck": PINK, "Good luck": BLUE}


def review_chart(review: Review) -> Chart:
    """A waterfall from par to the score: each guess moves it by its cost, then by its luck."""
    steps = list(_steps(review))
    levels = [review.par, *(step["to"] for step in steps)]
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
    par = plot([{"par": review.par}]).mark_rule(color=GREY, strokeDash=[4, 4]).encode(y="par:Q")
    rough = "" if review.par_proven else "about "
    subtitle = [f"The dashed line is par, {rough}{review.par:.2f} guesses. Lower is better."]
    if not review.proven:
        subtitle.append("~ marks an estimate.")
    chart = alt.layer(par, bars, ends, labels).properties(
        width=WIDTH, height=HEIGHT, title=heading("Skill and luck, turn by turn", subtitle)
    )
    return finish(chart)


def _steps(review: Review) -> Iterator[dict[str, Any]]:
    level = review.par
    for number, turn in enumerate(review.turns, 1):
        luck = "Good luck" if turn.luck > 0 else "Bad luck"
        for part, kind, change in (
            ("guess", "Inaccuracy", turn.inaccuracy),
            ("tiles", luck, -turn.luck),
        ):
            yield {
                "turn": f"{number}. {capitals(turn.guess)}|{turn.remaining:,} left",
                "part": part,
                "kind": kind,
                "from": level,
                "to": level + change,
                "top": max(level, level + change),
                "label": f"{'' if turn.proven else '~'}{change:+z.2f}" if change else "0",
            }
            level += change
