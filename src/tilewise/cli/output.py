"""Printing results, for people and for programs."""

import json
from collections.abc import Mapping
from typing import Any

from rich.console import Console

# Markup is off so that users' text stays text. Style with rich.text.Text.
out = Console(markup=False, highlight=False, emoji=False)
err = Console(markup=False, highlight=False, emoji=False, stderr=True)


def print_json(data: Mapping[str, Any]) -> None:
    """Print one JSON object."""
    print(json.dumps(data, allow_nan=False))
