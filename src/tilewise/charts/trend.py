"""Skill and luck over a player's games."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

import altair as alt

from tilewise.charts.theme import HEIGHT, WIDTH, Chart, colour_by, heading, plot

_SERIES = {"Skill": "skill", "Luck": "luck_score"}
_WINDOW = 10


def trend_chart(games: Sequence[Mapping[str, Any]]) -> Chart:
    """Dots for the games that have a `skill` and a `luck_score`, and lines through their means."""
    graded = [(number, game) for number, game in enumerate(games, 1) if game["skill"] is not None]
    rows = [
        {
            "game": number,
            "date": game["date"] or "",
            "series": name,
            "score": game[key],
            "mean": fmean(it[key] for _, it in graded[max(0, at + 1 - _WINDOW) : at + 1]),
        }
        for name, key in _SERIES.items()
        for at, (number, game) in enumerate(graded)
    ]
    dated = graded and all(game["date"] for _, game in graded)
    by_date = dated and len({game["date"] for _, game in graded}) == len(graded) > _WINDOW
    # A date without a time is read as UTC, and would show as the day before in the west.
    x = alt.X("date:T", title=None, axis=alt.Axis(tickCount=6), scale=alt.Scale(type="utc"))
    if not by_date:
        axis = alt.Axis(format="d", tickMinStep=1, tickCount=min(8, len(graded)))
        x = alt.X("game:Q", title="Game", axis=axis, scale=alt.Scale(zero=False, nice=False))
    base = plot(rows).encode(x, colour_by("series", list(_SERIES)))
    scale = alt.Scale(domain=[0, 100])
    dots = base.mark_circle(size=24, opacity=0.4).encode(
        alt.Y("score:Q", title="Score, from 0 to 99", scale=scale),
        tooltip=["game:Q", "series:N", "score:Q"],
    )
    lines = base.mark_line(strokeWidth=2.5).encode(alt.Y("mean:Q", scale=scale))
    about = f"A dot for each game, and a line for the mean of the last {_WINDOW}"
    title = heading("Skill and luck over time", about)
    return alt.LayerChart(layer=[dots, lines], title=title, width=WIDTH, height=HEIGHT)
