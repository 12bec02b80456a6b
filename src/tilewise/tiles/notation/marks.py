"""Every way of writing a tile."""

import re

from tilewise.tiles.feedback import BETWEEN_BOARDS, GREEN, GREY, YELLOW
from tilewise.tiles.spelling import tidy

# For each colour: its tile, and its square, circle and heart. Orange and blue are the
# high-contrast theme's green and yellow, and purple is Nerdle's yellow.
_COLOURS = {
    "green": (GREEN, "🟩🟢💚"),
    "orange": (GREEN, "🟧🟠🧡"),
    "yellow": (YELLOW, "🟨🟡💛"),
    "blue": (YELLOW, "🟦🔵💙"),
    "purple": (YELLOW, "🟪🟣💜"),
    "black": (GREY, "⬛⚫🖤"),
    "white": (GREY, "⬜⚪🤍"),
}
_SHAPE_NAMES = "square", "circle", "heart"

SHAPES = {shape: tile for tile, shapes in _COLOURS.values() for shape in shapes}
SHAPES |= dict.fromkeys("◼◻◾◽▪▫", GREY)
ROUND_SHAPES = "".join(shapes[1:] for _, shapes in _COLOURS.values())
MARKS = (
    SHAPES
    | dict.fromkeys("gG2", GREEN)
    | dict.fromkeys("yY1", YELLOW)
    | dict.fromkeys(".bBxXwW-_0·–", GREY)
    # What a phone makes of three dots and of two dashes.
    | {"…": GREY * 3, "—": GREY * 2}
)

SHAPE = f"[{''.join(SHAPES)}]"
_SHORTCODE = re.compile(
    rf":(?:large_)?({'|'.join(_COLOURS)})_(?:large_)?({'|'.join(_SHAPE_NAMES)}):"
)
_GAP = re.compile(rf"(?<={SHAPE})[^\S\r\n]+(?={SHAPE})")


def with_shapes(text: str) -> str:
    """Tidy text, with shapes in place of the codes that chat programs turn them into."""
    return _SHORTCODE.sub(
        lambda code: _COLOURS[code[1]][1][_SHAPE_NAMES.index(code[2])], tidy(text)
    )


def without_gaps(text: str) -> str:
    """Text without the spaces that chat programs put between shapes."""
    return _GAP.sub("", text)


def has_squares(text: str) -> bool:
    """Whether the text holds coloured squares, or other shapes or codes that stand for them."""
    return not SHAPES.keys().isdisjoint(with_shapes(text))


def is_tiles(text: str) -> bool:
    """Whether the text is nothing but tiles, in any spelling and for any number of boards."""
    marks = text.replace(BETWEEN_BOARDS, "")
    return bool(marks) and all(mark in MARKS for mark in marks)
