"""A league's form over time, and the spread of each player's guesses."""

import datetime
from collections.abc import Mapping, Sequence
from statistics import fmean

import altair as alt

from tilewise.charts.theme import HEIGHT, SERIES, WIDTH, Chart, colour_by, heading, plot

_MOST_BARS = 20
_MOST_POINTS = 80
_WINDOWS = 1, 7, 30, 90
_LABELS = "1", "2", "3", "4", "5", "6", "Lost"
# From blue to red by way of a neutral 4, in tones that show on white and on near black.
_SHADES = "#08519c", "#3182bd", "#8fc1e0", "#c9c9c9", "#f6c267", "#e68a2e", "#c0392b"


def form_chart(players: Mapping[str, Sequence[tuple[datetime.date, int]]]) -> Chart:
    """A running mean of each player's games, which come oldest first. Those who play most show."""
    keenest = sorted(players, key=lambda name: -len(players[name]))[: len(SERIES)]
    shown = sorted(keenest)  # so that colours outlast a change of places
    longest = len(players[keenest[0]])
    window = max(size for size in _WINDOWS if size == 1 or 3 * size <= longest)
    rows = []
    for name in shown:
        days, turns = zip(*players[name], strict=True)
        # A mean of the first few games would swing wildly, so a line starts once it has enough.
        ends = range(len(days), min(window, len(days)) - 1, -(1 + len(days) // _MOST_POINTS))
        rows += [
            {
                "player": name,
                "date": days[end - 1].isoformat(),
                "mean": round(fmean(turns[max(0, end - window) : end]), 3),
            }
            for end in ends
        ]
    dates = sorted({str(row["date"]) for row in rows})
    span = datetime.date.fromisoformat(dates[-1]) - datetime.date.fromisoformat(dates[0])
    # More ticks than days would fall at noon, and name a day twice.
    ticks = max(1, min(4, span.days))
    axis = alt.Axis(tickCount=ticks, format="%b %Y" if span.days > 150 else "%-d %b")
    base = plot(rows).encode(
        # A date without a time is read as UTC, and would show as the day before in the west.
        alt.X("date:T", title=None, axis=axis, scale=alt.Scale(type="utc")),
        alt.Y("mean:Q", title="Guesses", scale=alt.Scale(zero=False, reverse=True)),
        colour_by("player", shown),
        tooltip=["player:N", alt.Tooltip("mean:Q", format=".2f")],
    )
    about = [f"The mean of each player's last {window} games" if window > 1 else "Each game"]
    about[0] += ", with the best at the top"
    if len(shown) < len(players):
        about.append(f"The {len(shown)} who played most")
    dots = base.mark_circle(size=14 if window > 1 else 60, opacity=1)
    layers = [base.mark_line(strokeWidth=2), dots]
    return alt.LayerChart(layer=layers, title=heading("Form", about), width=WIDTH, height=HEIGHT)


def spread_chart(players: Mapping[str, Mapping[int, int]]) -> Chart:
    """A bar for each player, shared out by the guesses that their games took. 7 is a loss."""
    shown = list(players)[:_MOST_BARS]
    rows = [
        {"player": name, "guesses": _LABELS[turns - 1], "turns": turns, "games": games}
        for name in shown
        for turns, games in players[name].items()
    ]
    legend = alt.Legend(title=None, columns=0, symbolType="square", columnPadding=6)
    bars = plot(rows).mark_bar()
    bars = bars.encode(
        alt.X("games:Q", stack="normalize", title="Share of games", axis=alt.Axis(tickCount=4)),
        alt.Y("player:N", sort=None, title=None, axis=alt.Axis(labelLimit=90, ticks=False)),
        alt.Color("guesses:N", scale=alt.Scale(domain=_LABELS, range=_SHADES), legend=legend),
        alt.Order("turns:Q"),
        tooltip=["player:N", "guesses:N", "games:Q"],
    )
    about = [f"The first {len(shown)} players"] * (len(shown) < len(players))
    title = heading("Guesses taken", about)
    return alt.LayerChart(layer=[bars], title=title, width=WIDTH, height=alt.Step(26))
