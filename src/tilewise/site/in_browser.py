"""What the browser's worker runs. The site's build puts it beside the packages."""

import gc
import os
import random
import sys
from pathlib import Path
from typing import Any

from tilewise.api import Catalogue, dispatch

_HERE = Path(__file__).parent
_CATALOGUE = Catalogue()
# A row that leaves few words runs the same code as any other, and leaves less in memory.
_POSITIONS = ("", "history=nyt", "row=tardy:bbygb", "row=tardy:bbygb&hard=true&history=nyt")

os.environ["TILEWISE_DATA"] = str(_HERE)  # where the worker puts the latest answers


def answer(route: str, query: str, body: Any) -> str:
    """A route's status and JSON. The body is a JavaScript array of bytes."""
    status, reply = dispatch(_CATALOGUE, route, query, body.to_bytes())
    return f"{status} {reply}"


def use_libraries() -> None:
    """Import the charts' libraries from their archive, which arrives after the rest."""
    sys.path.append(str(_HERE / "libraries.zip"))


def warm_up() -> None:
    """Do what the first advice of every visit would, before an image is taken."""
    for query in _POSITIONS:
        dispatch(_CATALOGUE, "position", query.replace("history=nyt", ""))
        for route in ("candidates", "suggest", "hint"):
            dispatch(_CATALOGUE, route, query)
    gc.collect()
    gc.freeze()  # so that no later collection walks through all the words


def wake_up() -> None:
    """Undo what a start from an image must not share with other starts."""
    random.seed()
