"""Named amounts as lying bars."""

from collections.abc import Mapping, Sequence
from typing import Any

import altair as alt

from tilewise.charts.theme import WIDTH, Chart, finish, heading, plot


def bars_chart(rows: Sequence[Mapping[str, Any]], unit: str, title: str, about: str) -> Chart:
    """Each row has a `name`, an `amount`, and a `label` to stand beside its bar."""
    # The longest bar leaves room for its label.
    scale = alt.Scale(domain=[0, 1.4 * max((row["amount"] for row in rows), default=1)], nice=False)
    base = plot(rows).encode(
        alt.X("amount:Q", title=unit, scale=scale, axis=alt.Axis(tickMinStep=1, format=",d")),
        alt.Y(
            "name:N", sort=None, title=None, axis=alt.Axis(labelFont="Liberation Mono, monospace")
        ),
    )
    labels = base.mark_text(align="left", dx=5, limit=260).encode(text="label:N")
    chart = base.mark_bar() + labels
    return finish(chart.properties(title=heading(title, about), width=WIDTH, height=alt.Step(20)))
