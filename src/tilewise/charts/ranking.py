"""Charts of a ranking."""

import altair as alt

from tilewise.base.wording import counted
from tilewise.charts.histogram import histogram, number_format
from tilewise.charts.theme import BLUE, HEIGHT, RED, WIDTH, Chart, choose, heading, plot
from tilewise.game import Game
from tilewise.study.metrics import METRICS, Scores, score_text
from tilewise.study.ranking import Ranking

_MOST_LEADERS, _MOST_MARKED = 40, 12


def draw(ranking: Ranking, game: Game, scores: Scores, kind: str | None) -> Chart:
    """One kind of chart, or both."""
    parts = {
        "leaders": lambda: _leaders(ranking, game),
        "histogram": lambda: _all_scores(ranking, game, scores),
    }
    return choose(parts, kind)


def _about(ranking: Ranking, game: Game) -> str:
    better = "less" if METRICS[ranking.by].less_is_better else "more"
    return (
        f"{game.lexicon.name}: scored on {counted(ranking.remaining, 'answer')}; {better} is better"
    )


def _leaders(ranking: Ranking, game: Game) -> Chart:
    entries = dict.fromkeys(ranking.ranking[:_MOST_LEADERS] + ranking.tried[:_MOST_MARKED])
    rows = [
        {
            "word": f"{entry.place:,}. {game.capitals(entry.word)}",
            "score": float(entry.score),
            "label": score_text(entry.score),
            "tried": entry in ranking.tried,
        }
        for entry in sorted(entries, key=lambda entry: entry.place)
    ]
    # Dots and not bars: leaders differ so little that an axis from zero would hide it.
    axis = alt.Axis(format=number_format(max(e.score for e in entries)), tickCount=6, grid=False)
    base = plot(rows).encode(
        alt.X(
            "score:Q",
            title=METRICS[ranking.by].unit,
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
    about = _about(ranking, game) + ("; diamonds are words tried" if ranking.tried else "")
    chart: Chart = alt.layer(
        dots, base.mark_text(align="left", dx=9).encode(text="label:N")
    ).properties(
        title=heading(f"The best guesses by {ranking.by}", about),
        width=WIDTH - 48,
        height=22 * len(rows),
    )
    return chart


def _all_scores(ranking: Ranking, game: Game, scores: Scores) -> Chart:
    entries = dict.fromkeys((ranking.best, *ranking.tried[:_MOST_MARKED]))
    marked = [(f"{game.capitals(e.word)} (no. {e.place:,})", float(e.score)) for e in entries]
    title = f"The scores of all {counted(ranking.ranked, 'word')} by {ranking.by}"
    chart = histogram(scores, marked, METRICS[ranking.by].unit, height=HEIGHT)
    return chart.properties(title=heading(title, _about(ranking, game)))
