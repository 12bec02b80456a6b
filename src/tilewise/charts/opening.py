"""Charts of an opening set."""

from collections.abc import Callable, Mapping

import altair as alt

from tilewise.base.wording import counted
from tilewise.charts.histogram import histogram
from tilewise.charts.theme import GREY, HEIGHT, WIDTH, Chart, choose, heading, palette, plot
from tilewise.game import Game
from tilewise.study.metrics import Scores, score_text
from tilewise.study.opening import OpeningSet

_MOST_LETTERS = 40
_UNTRIED = "Never tried"


def draw(
    opening: OpeningSet,
    game: Game,
    counts: Mapping[str, int],
    all_gains: Callable[[], list[Scores]],
    kind: str | None,
) -> Chart:
    """One kind of chart, or both."""
    parts = {
        "letters": lambda: _letters(opening, game, counts),
        "stages": lambda: _stages(opening, game, all_gains()),
    }
    return choose(parts, kind)


def _letters(opening: OpeningSet, game: Game, counts: Mapping[str, int]) -> Chart:
    names = [f"{turn}. {game.capitals(word)}" for turn, word in enumerate(opening.words, 1)]
    turns = {letter: at for at, step in enumerate(opening.steps) for letter in step.new_letters}
    rows = (
        {
            "letter": game.capitals(letter),
            "count": count,
            "guess": names[turns[letter]] if letter in turns else _UNTRIED,
            "turn": str(turns[letter] + 1) if letter in turns else "",
        }
        for letter, count in list(counts.items())[:_MOST_LETTERS]
    )
    base = plot(rows).encode(
        alt.X("letter:N", sort=None, title="Letter"),
        alt.Y("count:Q", title="Occurrences in the answers"),
        tooltip=["letter:N", "count:Q", "guess:N"],
    )
    colours = alt.Scale(domain=[*names, _UNTRIED], range=[*palette(len(names)), GREY])
    about = f"{game.lexicon.name}: {counted(opening.answers, 'answer')}"
    chart: Chart = alt.layer(
        base.mark_bar().encode(
            alt.Color("guess:N", scale=colours, legend=alt.Legend(title=None, columns=5))
        ),
        base.mark_text(dy=-7).encode(text="turn:N"),
    ).properties(
        title=heading("Which guess first tries each letter", about), width=WIDTH, height=HEIGHT
    )
    return chart


def _stages(opening: OpeningSet, game: Game, gains: list[Scores]) -> Chart:
    span = (0, max(*(stage.max() for stage in gains), *(step.gain for step in opening.steps)))
    stages = []
    for at, (step, stage) in enumerate(zip(opening.steps, gains, strict=True)):
        marked = [(f"{game.capitals(step.word)} adds {score_text(step.gain)}", step.gain)]
        after = f", after {game.capitals(opening.words[at - 1])}" if at else ""
        chart = histogram(stage, marked, f"Gain in {opening.by}", height=90, span=span)
        stages.append(chart.properties(title=heading(f"Guess {at + 1}{after}", size=12)))
    about = f"{game.lexicon.name}: {counted(len(gains[0]), 'guess', 'guesses')}"
    title = heading("What each word would add, as the letters are used up", about)
    return alt.vconcat(*stages, spacing=14, title=title)
