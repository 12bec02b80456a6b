"""The letter model: a small neural network from a glyph to the chance of each symbol.

scripts/build_letter_model.py fits it to drawn letters.
"""

import unicodedata
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from tilewise.screenshot.pixels import Floats

MODEL = Path(__file__).parent / "data" / "letters.npz"
SYMBOLS = "abcdefghijklmnopqrstuvwxyz0123456789+-*/=?"
OTHER = SYMBOLS.index("?")
"""Stands for everything else that a tile may show."""

# A glyph has this many pixels, with the capital in its middle. The tile is 0 and the ink is 1.
GLYPH_HEIGHT, GLYPH_WIDTH, CAPITAL_HEIGHT = 20, 24, 14

Layer = tuple[Floats, Floats]
"""Weights and biases."""


def symbol_of(letter: str) -> int:
    """The symbol that a list's letter is seen as. The model looks past accents."""
    plain = "i" if letter == "ı" else unicodedata.normalize("NFD", letter)[0]
    return SYMBOLS.index(plain) if plain in SYMBOLS else OTHER


def recognise(glyphs: Floats) -> Floats:
    """The chance of each symbol, in place of each glyph's two axes."""
    return activations(_stored_layers(), glyphs.reshape(*glyphs.shape[:-2], -1))[-1]


def activations(layers: Sequence[Layer], inputs: Floats) -> list[Floats]:
    """The inputs, what each hidden layer makes of them, and lastly the chances."""
    values = [inputs]
    for weights, biases in layers[:-1]:
        values.append(np.maximum(values[-1] @ weights + biases, 0))
    weights, biases = layers[-1]
    scores = values[-1] @ weights + biases
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return [*values, odds / odds.sum(axis=-1, keepdims=True)]


@cache
def _stored_layers() -> list[Layer]:
    """Each layer is three arrays: weights of one byte, the scale of each column, and biases."""
    with np.load(MODEL) as file:
        arrays = list(file.values())
    return [(arrays[at] * arrays[at + 1], arrays[at + 2]) for at in range(0, len(arrays), 3)]
