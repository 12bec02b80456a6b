"""Charts as pictures and pages, none of which needs the network."""

from collections.abc import Callable
from html import escape
from pathlib import Path
from typing import Any

import vl_convert

from tilewise.base.errors import InputError
from tilewise.base.files import StrPath, write_whole
from tilewise.charts.theme import Chart

# Vega draws text in black unless told otherwise, so that is the text to recolour.
_STYLE = """
:root { color-scheme: light dark; }
body { font: 17px/1.5 system-ui, sans-serif; max-width: 46rem; margin: 2rem auto; padding: 0 1rem;
       overflow-wrap: anywhere; }
h1 { line-height: 1.2; }
h2 { margin-top: 3rem; padding-top: 1rem; border-top: 1px solid #8886; }
figure { margin: 1rem 0 2rem; }
svg { max-width: 100%; height: auto; }
svg > rect:first-child { fill: none; }
svg text[fill="#000"], svg text[fill="black"] { fill: currentColor; }
"""


def to_svg(chart: Chart) -> str:
    """The chart as the text of an SVG picture, with a name for screen readers."""
    named = f'<svg role="graphics-document" aria-label="{escape(str(chart.description))}" '
    return vl_convert.vegalite_to_svg(_spec(chart)).replace("<svg ", named, 1)


def figure(chart: Chart) -> str:
    """The chart as a piece of HTML."""
    return f"<figure>{to_svg(chart)}</figure>"


def page(title: str, body: str) -> str:
    """A whole page around some HTML. It has no script, and follows the reader's dark mode."""
    return (
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        '<link rel="icon" href="data:,">\n'
        f"<title>{escape(title)}</title>\n<style>{_STYLE}</style>\n</head>\n"
        f"<body>\n{body}\n</body>\n</html>\n"
    )


_FORMATS: dict[str, Callable[[Chart], str | bytes]] = {
    ".png": lambda chart: vl_convert.vegalite_to_png(_spec(chart), scale=2),
    ".svg": to_svg,
    ".pdf": lambda chart: vl_convert.vegalite_to_pdf(_spec(chart)),
    ".html": lambda chart: page(str(chart.description), figure(chart)),
}


def format_of(path: StrPath) -> str:
    """The suffix of a chart's file, which must be one that can be written."""
    suffix = Path(path).suffix.lower()
    if suffix not in _FORMATS:
        raise InputError(
            f"Cannot write a chart to {str(path)!r}: the name must end in one of "
            f"{', '.join(_FORMATS)}."
        )
    return suffix


def save(chart: Chart, path: StrPath) -> None:
    """Write a chart in the format that the file's suffix names."""
    write_whole(path, _FORMATS[format_of(path)](chart))


def _spec(chart: Chart) -> dict[str, Any]:
    return chart.to_dict(validate=False)
