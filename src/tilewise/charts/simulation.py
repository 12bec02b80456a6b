"""The chart of a simulation."""

import altair as alt

from tilewise.base.wording import counted
from tilewise.charts.theme import HEIGHT, WIDTH, Chart, colour_by, finish, heading, plot
from tilewise.game import Position
from tilewise.study.simulation import Simulation


def draw(simulation: Simulation, start: Position) -> Chart:
    """The share of games that took each number of guesses, with the lost ones together."""
    game, allowed = start.game, start.guesses_left
    names = [f"{each.strategy} (mean {each.mean:.3f})" for each in simulation.results]
    longest = min(allowed, max(each.worst for each in simulation.results))
    rows = []
    for name, each in zip(names, simulation.results, strict=True):
        bars = {str(turns): each.distribution.get(turns, 0) for turns in range(1, longest + 1)}
        bars[f"{allowed + 1} or more (lost)"] = each.lost
        rows += [
            {"strategy": name, "guesses": label, "games": games, "share": games / each.games}
            for label, games in bars.items()
        ]
    about = f"{game.lexicon.name}, {game.mode} mode: {counted(simulation[0].games, 'game')}"
    if simulation.openers:
        about += f", opening with {' '.join(map(game.capitals, simulation.openers))}"
    base = plot(rows).encode(
        alt.X("guesses:N", sort=None, title="Guesses"),
        alt.Y("share:Q", title="Share of games", axis=alt.Axis(format="%")),
        alt.XOffset("strategy:N", scale=alt.Scale(domain=names)),
        tooltip=["strategy:N", "guesses:N", "games:Q", alt.Tooltip("share:Q", format=".1%")],
    )
    layers = [base.mark_bar().encode(colour_by("strategy", names))]
    if len(rows) <= 24:  # room for a number over each bar
        layers.append(base.mark_text(dy=-7, fontSize=10).encode(alt.Text("games:Q", format="d")))
    title = heading("How many guesses the games took", about if names[1:] else [names[0], about])
    return finish(alt.LayerChart(layer=layers, title=title, width=WIDTH, height=HEIGHT))
