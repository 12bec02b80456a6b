"""Charts of a strategy tree and of a ranking of openers."""

from collections.abc import Iterator
from typing import Any

import altair as alt

from tilewise.base.wording import counted
from tilewise.charts.theme import BLUE, GREEN, WIDTH, Chart, finish, heading, plot
from tilewise.proof.tree import Tree
from tilewise.tiles.spelling import capitals

_TREE_HEIGHT = 900
_LABEL_HEIGHT = 12


def tree_chart(tree: Tree) -> Chart:
    """A column for each turn, in which a guess is as tall as the answers that it faces."""
    answers, first = len(tree.answers), len(tree.position.rows) + 1
    height = min(_TREE_HEIGHT, 2 * _LABEL_HEIGHT * answers)
    base = plot(_boxes(tree, 0)).encode(
        x=alt.X(
            "turn:O", title="Guess", axis=alt.Axis(orient="top", ticks=False, domain=False)
        ).scale(domain=list(range(first, first + tree.worst)), paddingInner=0.04),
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
    subtitle = f"{counted(answers, 'answer')}, {tree.mean:.4f} guesses on average"
    title = heading(f"The strategy from {tree.position.game.capitals(tree.guess)}", subtitle)
    column = 14 * len(tree.guess) + 30
    return finish((boxes + labels).properties(title=title, width=alt.Step(column), height=height))


def _boxes(tree: Tree, top: int, place: int = 0) -> Iterator[dict[str, Any]]:
    rows, answers = tree.position.rows, len(tree.answers)
    guess = tree.position.game.capitals(tree.guess)
    yield {
        "turn": len(rows) + 1,
        "top": top,
        "middle": top + answers / 2,
        "bottom": top + answers,
        "answers": answers,
        "label": f"{rows[-1].tiles} {guess}" if rows else guess,
        "kind": "Can win" if tree.guess in tree.answers else "Only informs",
        # Borders would swallow the thin boxes, so neighbours differ in shade instead.
        "shade": 0.35 if place % 2 else 0.55,
    }
    largest_first = sorted(tree.branches.values(), key=lambda rest: -len(rest.answers))
    for place, rest in enumerate(largest_first):
        yield from _boxes(rest, top, place)
        top += len(rest.answers)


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
