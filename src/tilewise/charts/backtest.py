"""The chart of a backtest."""

import altair as alt

from tilewise.base.wording import counted
from tilewise.charts.theme import HEIGHT, WIDTH, Chart, colour_by, finish, heading, plot
from tilewise.study.backtesting import Backtest


def draw(backtest: Backtest) -> Chart:
    """The games that took each number of guesses, with the lost ones in their own colour."""
    lost = {len(game.guesses) for game in backtest.played if game.lost}
    base = plot(
        {
            "guesses": guesses,
            "games": backtest.distribution.get(guesses, 0),
            "outcome": "Lost" if guesses in lost else "Won",
        }
        for guesses in range(1, backtest.worst + 1)
    ).encode(
        alt.X("guesses:O", title="Guesses"),
        alt.Y("games:Q", title="Games", axis=alt.Axis(format="d", tickMinStep=1)),
    )
    bars = base.mark_bar().encode(colour_by("outcome", ["Won", "Lost"] if lost else ["Won"]))
    counts = base.mark_text(dy=-7).encode(alt.Text("games:Q", format="d"))
    days = f"{backtest.played[0].date} to {backtest.played[-1].date}"
    about = f"{counted(backtest.games, 'game')}, {days}: mean {backtest.mean:.3f}"
    title = heading("How many guesses the advice took", about)
    return finish(alt.LayerChart(layer=[bars, counts], title=title, width=WIDTH, height=HEIGHT))
