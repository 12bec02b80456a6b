"""What the server and the static site both give a browser."""

from pathlib import Path

import vl_convert

STATIC = Path(__file__).parent / "static"
PAGE_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"
)
_TOPICS = ("words", "letters", "sets", "strategies", "tree")
OLD_SCREENS = ("review", "explore", *(f"explore/{topic}" for topic in _TOPICS))
"""Screens that links may name by their path. They lead to the one page, with `screen=`."""


def chart_library() -> bytes:
    """Vega, Vega-Lite and Vega-Embed, as one module."""
    notice = "/*! Vega and the libraries in it: see vega-licences.txt */\n"
    return (notice + vl_convert.javascript_bundle("window.vegaEmbed = vegaEmbed;")).encode()
