"""Charts of a strategy tree and of a ranking of openers."""

from collections.abc import Iterator, Sequence
from typing import Any

import altair as alt

from tilewise.base.wording import counted
from tilewise.charts.theme import BLUE, GREEN, WIDTH, Chart, finish, heading, plot
from tilewise.game import Position
from tilewise.game.move import Move, groups
from tilewise.tiles.spelling import capitals

_TREE_HEIGHT = 900
_LABEL_HEIGHT = 12


def strategy_chart(position: Position, root: Move) -> Chart:
    """A column for each turn, in which a guess is as tall as the answers that it faces."""
    answers, alphabet = len(position.answers), position.game.lexicon.alphabet
    rows = [
        {**box, "label": f"{box['tiles']} {capitals(box['guess'], alphabet)}".strip()}
        for box in _boxes(root, position.answers, len(position.rows) + 1)
    ]
    height = min(_TREE_HEIGHT, 2 * _LABEL_HEIGHT * answers)
    base = plot(rows).encode(
        x=alt.X(
            "turn:O", title="Guess", axis=alt.Axis(orient="top", ticks=False, domain=False)
        ).scale(domain=sorted({row["turn"] for row in rows}), paddingInner=0.04),
    )
    down = alt.Scale(domain=[0, answers], reverse=True, nice=False)
    boxes = base.mark_rect().encode(
        y=alt.Y("top:Q", scale=down, title="Answers", axis=alt.Axis(grid=False, tickMinStep=1)),
        y2="bottom:Q",
        color=alt.Color("kind:N", title=None).scale(
            domain=["Can win", "Only informs"], range=[GREEN, BLUE]
        ),
        opacity=alt.Opacity("shade:Q", scale=None),
        tooltip=["label:N", "answers:Q"],
    )
    labels = (
        base.transform_filter(alt.datum.answers * height / answers >= _LABEL_HEIGHT)
        .mark_text(font="monospace", fontSize=11)
        .encode(y=alt.Y("middle:Q", scale=down), text="label:N")
    )
    mean = sum(row["answers"] for row in rows) / answers
    subtitle = f"{counted(answers, 'answer')}, {mean:.4f} guesses on average"
    title = heading(f"The strategy from {capitals(root.guess, alphabet)}", subtitle)
    column = 14 * len(root.guess) + 30
    return finish((boxes + labels).properties(title=title, width=alt.Step(column), height=height))


def _boxes(
    move: Move, answers: Sequence[str], turn: int, tiles: str = "", top: int = 0, place: int = 0
) -> Iterator[dict[str, Any]]:
    yield {
        "turn": turn,
        "top": top,
        "middle": top + len(answers) / 2,
        "bottom": top + len(answers),
        "answers": len(answers),
        "tiles": tiles,
        "guess": move.guess,
        "kind": "Can win" if move.guess in answers else "Only informs",
        # Borders would swallow the thin boxes, so neighbours differ in shade instead.
        "shade": 0.35 if place % 2 else 0.55,
    }
    largest_first = sorted(groups(move.guess, answers).items(), key=lambda group: -len(group[1]))
    for place, (tiles, rest) in enumerate(largest_first):
        if tiles in move.branches:
            yield from _boxes(move.branches[tiles], rest, turn + 1, tiles, top, place)
        top += len(rest)


def sweep_chart(rows: list[dict[str, Any]], *, proven: bool) -> Chart:
    """Each opener's mean, as a dot: the differences are too small for bars from zero."""
    base = plot({**row, "word": capitals(row["word"])} for row in rows).encode(
        x=alt.X("mean:Q", title="Guesses on average")
        .scale(zero=False, padding=48)
        .axis(tickCount=6),
        y=alt.Y("word:N", title=None, sort=None, axis=alt.Axis(grid=True)),
    )
    dots = base.mark_circle(size=80, opacity=1, color=BLUE)
    totals = base.mark_text(align="left", dx=8).encode(text=alt.Text("total:Q", format=","))
    title = heading(
        "The best openers" if proven else "The best of the openers tried",
        "Beside each dot: the total of guesses over all answers",
    )
    return finish((dots + totals).properties(title=title, width=WIDTH, height=alt.Step(20)))
