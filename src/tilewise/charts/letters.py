"""Charts of letter counts."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

import altair as alt

from tilewise.base.lazy import cached_property
from tilewise.charts.theme import (
    HEIGHT,
    MOST_LETTERS,
    SKY,
    WIDTH,
    Chart,
    choose,
    colour_by,
    heading,
    plot,
)
from tilewise.tiles.spelling import capitals

_LEADERS = 8


class Tally(NamedTuple):
    """The counts of one list, commonest first."""

    name: str
    size: str
    overall: Mapping[str, float]
    by_position: Sequence[Mapping[str, float]]
    vowels: Mapping[int, float]

    @property
    def about(self) -> str:
        """A line for a subtitle."""
        return f"{self.name}: {self.size}"


@dataclass(frozen=True)
class LetterCharts:
    """Some lists side by side, as shares or as `counts`."""

    lists: Sequence[Tally]
    vowel_letters: str
    counts: bool = False
    all_letters: bool = False

    def draw(self, kind: str | None) -> Chart:
        """One kind of chart, or all."""
        parts = {
            "overall": self._overall,
            "positions": self._positions,
            "heatmap": self._heatmap,
            "vowels": self._vowels,
        }
        return choose(parts, kind)

    @cached_property
    def _capitals(self) -> dict[str, str]:
        letters = dict.fromkeys(letter for each in self.lists for letter in each.overall)
        return {letter: capitals(letter, letters) for letter in letters}

    @cached_property
    def _shown(self) -> dict[str, str]:
        return dict(islice(self._capitals.items(), None if self.all_letters else MOST_LETTERS))

    @property
    def _names(self) -> list[str]:
        return [each.name for each in self.lists]

    @property
    def _width(self) -> int:
        return max(WIDTH, WIDTH * len(self._shown) // MOST_LETTERS)

    def _rows(
        self, each: Tally, tally: Mapping[Any, float], labels: Mapping[Any, str], **more: int
    ) -> list[dict[str, Any]]:
        whole = 1 if self.counts else sum(tally.values())
        return [
            {"list": each.name, "label": label, "amount": tally.get(key, 0) / whole, **more}
            for key, label in labels.items()
        ]

    def _amount(self, things: str, **axis: Any) -> dict[str, Any]:
        title, style = (things.capitalize(), ",~f") if self.counts else (f"Share of {things}", "%")
        return {"shorthand": "amount:Q", "title": title, "axis": alt.Axis(format=style, **axis)}

    def _tooltip(self, label: str) -> list[alt.Tooltip]:
        title, style = ("Count", ",~f") if self.counts else ("Share", ".1%")
        return [
            alt.Tooltip("list:N", title="List"),
            alt.Tooltip("label:N", title=label),
            alt.Tooltip("amount:Q", title=title, format=style),
        ]

    def _side_by_side(
        self, rows: Iterable[list[dict[str, Any]]], label: str, things: str
    ) -> alt.Chart:
        chart: alt.Chart = (
            plot(row for some in rows for row in some)
            .mark_bar()
            .encode(
                alt.X("label:N", sort=None, title=label),
                alt.Y(**self._amount(things)),
                alt.XOffset("list:N", scale=alt.Scale(domain=self._names)),
                colour_by("list", self._names),
                tooltip=self._tooltip(label),
            )
            .properties(width=self._width, height=HEIGHT)
        )
        return chart

    def _overall(self) -> Chart:
        rows = (self._rows(each, each.overall, self._shown) for each in self.lists)
        title = heading("The commonest letters", [each.about for each in self.lists])
        return self._side_by_side(rows, "Letter", "letters").properties(title=title)

    def _vowels(self) -> Chart:
        labels = {n: str(n) for n in range(max(max(each.vowels) for each in self.lists) + 1)}
        rows = (self._rows(each, each.vowels, labels) for each in self.lists)
        vowels = ", ".join(capitals(self.vowel_letters, self._capitals))
        title = heading("How many vowels", f"Counting {vowels or 'none'}")
        return self._side_by_side(rows, "Vowels in the word", "words").properties(title=title)

    def _leaders(self, tallies: Sequence[Mapping[str, float]]) -> dict[str, str]:
        """The commonest letters of every list, in the order of the first."""
        most = None if self.all_letters else _LEADERS
        letters = dict.fromkeys(letter for tally in tallies for letter in islice(tally, most))
        in_order = sorted(letters, key=lambda letter: -tallies[0].get(letter, 0))
        return {letter: self._capitals[letter] for letter in in_order}

    def _positions(self) -> Chart:
        places = max(len(each.by_position) for each in self.lists)
        rows, tallest = [], 0
        for at in range(places):
            having = [each for each in self.lists if at < len(each.by_position)]
            leaders = self._leaders([each.by_position[at] for each in having])
            tallest = max(tallest, len(leaders))
            for each in having:
                rows += self._rows(each, each.by_position[at], leaders, position=at + 1)
        header = alt.Header(labelExpr="'Position ' + datum.value")
        columns = places if places <= 5 else 4
        title = heading("The commonest letters in each position", [it.about for it in self.lists])
        chart: Chart = (
            plot(rows)
            .mark_bar()
            .encode(
                alt.X(**self._amount("words", tickCount=2, labelFlush=False)),
                alt.Y("label:N", sort=None, title="Letter"),
                alt.YOffset("list:N", scale=alt.Scale(domain=self._names)),
                colour_by("list", self._names),
                tooltip=self._tooltip("Letter"),
            )
            .properties(width=WIDTH // columns - 48, height=tallest * (12 + 6 * len(self.lists)))
            .facet(alt.Facet("position:O", title=None, header=header), columns=columns)
            .resolve_scale(y="independent", yOffset="independent")
            .resolve_axis(x="independent")
            .properties(title=title)
        )
        return chart

    def _heatmap(self) -> Chart:
        tables = [
            [
                row
                for place, tally in enumerate(each.by_position, 1)
                for row in self._rows(each, tally, self._shown, position=place)
            ]
            for each in self.lists
        ]
        largest = max(row["amount"] for rows in tables for row in rows)
        maps = [self._one_heatmap(*pair, largest) for pair in zip(self.lists, tables, strict=True)]
        title = "Where each letter stands, in " + ("words" if self.counts else "% of words")
        if len(maps) == 1:
            return maps[0].properties(title=heading(title, self.lists[0].about))
        return alt.vconcat(*maps, title=heading(title), spacing=16)

    def _one_heatmap(self, each: Tally, rows: list[dict[str, Any]], largest: float) -> Chart:
        cells = plot(rows).encode(
            alt.X("label:N", sort=None, title="Letter"),
            alt.Y("position:O", title="Position"),
            tooltip=[*self._tooltip("Letter"), alt.Tooltip("position:O", title="Position")],
        )
        # Each cell states its value, so the colours need no legend.
        shades = alt.Scale(range=["#f2f7fb", SKY, "#004a75"], domain=[0, largest / 2, largest])
        ink = alt.when(alt.datum.amount > 0.7 * largest).then(alt.value("#fff"))
        count = "datum.amount < 1000 ? round(datum.amount) : format(datum.amount, '.2~s')"
        share = "datum.amount < 0.005 ? '·' : round(100 * datum.amount)"
        numbers = cells.transform_calculate(
            text=f"datum.amount == 0 ? '' : {count if self.counts else share}"
        ).mark_text(fontSize=10)
        chart: Chart = alt.layer(
            cells.mark_rect().encode(alt.Color("amount:Q", scale=shades, legend=None)),
            numbers.encode(text="text:N", color=ink.otherwise(alt.value("#111"))),
        ).properties(
            title=heading(each.about, size=12), width=self._width, height=26 * len(each.by_position)
        )
        return chart
