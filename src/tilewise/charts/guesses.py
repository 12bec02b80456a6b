"""How many guesses games took: the chart of a simulation, a backtest and a player's own games."""

from collections.abc import Mapping, Sequence

import altair as alt

from tilewise.charts.theme import HEIGHT, WIDTH, Chart, colour_by, heading, plot

_MOST_NUMBERED_BARS = 24


def bars_of(distribution: Mapping[int, int], allowed: int, longest: int) -> dict[str, int]:
    """A bar for each number of guesses up to `longest`, and one for all lost games."""
    won = {str(turns): distribution.get(turns, 0) for turns in range(1, min(allowed, longest) + 1)}
    lost = sum(games for turns, games in distribution.items() if turns > allowed)
    return won | {f"{allowed + 1} or more (lost)": lost}


def guesses_chart(
    players: Mapping[str, Mapping[str, int]], title: str, about: Sequence[str]
) -> Chart:
    """For each player, the share of games under each label. Unfinished."""
    rows = [
        {"player": name, "guesses": label, "games": games, "share": games / sum(bars.values())}
        for name, bars in players.items()
        for label, games in bars.items()
    ]
    base = plot(rows).encode(
        alt.X("guesses:N", sort=None, title="Guesses"),
        alt.Y("share:Q", title="Share of games", axis=alt.Axis(format="%")),
        tooltip=["player:N", "guesses:N", "games:Q", alt.Tooltip("share:Q", format=".1%")],
    )
    if len(players) > 1:
        base = base.encode(alt.XOffset("player:N", scale=alt.Scale(domain=list(players))))
    layers = [base.mark_bar().encode(colour_by("player", list(players)))]
    if len(rows) <= _MOST_NUMBERED_BARS:
        layers.append(base.mark_text(dy=-7, fontSize=10).encode(alt.Text("games:Q", format="d")))
    return alt.LayerChart(layer=layers, title=heading(title, about), width=WIDTH, height=HEIGHT)
