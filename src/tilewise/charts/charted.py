"""Results that can draw themselves."""

from typing import TYPE_CHECKING, Any

from tilewise.base.files import StrPath
from tilewise.base.results import Result

if TYPE_CHECKING:
    from tilewise.charts.theme import Chart


class Charted(Result, eq=False):
    """A result with a chart, which is also how it appears in a notebook."""

    def chart(self) -> "Chart":
        """An Altair chart of the result."""
        raise NotImplementedError

    def plot(self, path: StrPath, **options: Any) -> None:
        """Write `chart(**options)` as PNG, SVG, PDF or HTML, according to the file's suffix."""
        from tilewise.charts.output import save

        save(self.chart(**options), path)

    def _repr_svg_(self) -> str:
        # A finished picture, as Altair's own display fetches its scripts from the network.
        from tilewise.charts.output import to_svg

        return to_svg(self.chart())
