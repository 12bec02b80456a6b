"""The look that all charts share.

Text and background take no colour here, so a page can set them to suit itself. The colours of
marks are mid tones, which show on white and on near black.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import cycle, islice
from typing import Any, TypeAlias

import altair as alt

from tilewise.base.errors import InputError

Chart: TypeAlias = alt.Chart | alt.LayerChart | alt.FacetChart | alt.HConcatChart | alt.VConcatChart

# Okabe and Ito's palette for colour-blind readers.
BLUE, ORANGE, GREEN, PINK = "#0072b2", "#e69f00", "#009e73", "#cc79a7"
SKY, RED, YELLOW, GREY = "#56b4e9", "#d55e00", "#f0e442", "#999999"
# Green and pink come last, as without red-green vision both are close to grey.
SERIES = (BLUE, ORANGE, SKY, RED, YELLOW, GREEN, PINK)

WIDTH, HEIGHT = 600, 240
MOST_LETTERS = 40  # more bars than this cannot be labelled
_FAINT = "#88888840"


def plot(rows: Iterable[Mapping[str, Any]]) -> alt.Chart:
    """A chart of these rows, yet to be given marks. Encodings must name their types."""
    # A plain dict skips the check of every row that alt.Data makes.
    return alt.Chart({"values": list(rows)})


def heading(title: str, subtitle: str | Sequence[str] = (), *, size: int = 15) -> alt.TitleParams:
    """A title, and smaller lines under it."""
    return alt.TitleParams(title, subtitle=subtitle or alt.Undefined, fontSize=size)


def palette(count: int) -> list[str]:
    """Colours for so many series. Past the palette's end, darker and lighter ones come in."""
    return list(islice(cycle((*SERIES, "#8c510a", "#7b68c8", "#a6d854", "#6b6b6b")), count))


def colour_by(field: str, names: Sequence[str]) -> alt.Color:
    """A colour for each name, with a legend if there are several."""
    columns = 2 if max(map(len, names)) > 24 else alt.Undefined
    return alt.Color(
        f"{field}:N",
        scale=alt.Scale(domain=list(names), range=palette(len(names))),
        legend=alt.Legend(title=None, columns=columns) if len(names) > 1 else None,
    )


def description(chart: Any) -> str:
    """What a screen reader calls the chart: its title, or those of its parts."""
    if isinstance(chart.title, alt.TitleParams):
        return str(chart.title.text)
    return "; ".join(map(description, chart.vconcat))


def finish(chart: Chart) -> Chart:
    """Apply the theme. A finished chart cannot become part of another."""
    finished: Chart = chart.properties(description=description(chart)).configure(
        padding=12,
        font="Liberation Sans, Arial, sans-serif",
        view={"stroke": None},
        bar={"color": BLUE},
        title={"anchor": "start", "subtitleFontSize": 12, "offset": 10, "limit": 640},
        axis={
            "labelFontSize": 11,
            "titleFontSize": 12,
            "titleFontWeight": "normal",
            "gridColor": _FAINT,
            "domainColor": GREY,
            "tickColor": GREY,
        },
        axisX={"labelAngle": 0},
        header={"labelFontSize": 12, "labelFontWeight": "bold"},
        legend={"orient": "top", "labelFontSize": 12, "labelLimit": 280, "columns": 3},
        concat={"spacing": 32},
    )
    return finished


def choose(parts: Mapping[str, Callable[[], Chart]], kind: str | None) -> Chart:
    """The finished chart of one kind or, for None, all of them in a column."""
    if kind is None and len(parts) > 1:
        column = alt.vconcat(*(draw() for draw in parts.values()))
        return finish(
            column.resolve_scale(color="independent", xOffset="independent", yOffset="independent")
        )
    kind = kind or next(iter(parts))
    if kind not in parts:
        raise InputError(f"Unknown chart {kind!r}. The charts are {', '.join(parts)}.")
    return finish(parts[kind]())
