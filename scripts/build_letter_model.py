"""Fit the screenshot reader's letter model to drawn letters, in about three minutes.

The fonts are those that NOTICE credits. `--fonts` prints their packages, to hand to pip.
"""

import argparse
import random
from itertools import pairwise

import fontpkg
import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from tilewise.screenshot.letters import (
    CAPITAL_HEIGHT,
    GLYPH_HEIGHT,
    GLYPH_WIDTH,
    MODEL,
    OTHER,
    SYMBOLS,
    activations,
)

# How often each is drawn. The first three are nearest to the fonts that the game itself uses.
FAMILIES = {"libre-franklin": 4, "arimo": 3, "roboto": 2} | dict.fromkeys(
    """barlow fira-sans ibm-plex-sans inter jost montserrat noto-sans nunito open-sans
    roboto-slab rubik source-sans-3 work-sans""".split(),  # noqa: SIM905
    1,
)
WEIGHTS = (400, 600, 700, 700, 800, 900)
ACCENTED = dict(a="ÁÄÅÃ", c="Ç", e="ÉÈÊ", g="Ğ", i="Íİ", n="Ñ", o="ÓÖÕ", s="ŞŠ", u="ÚÜ")  # noqa: C408
# Noto Sans has all of these. Letters that look like Latin ones are left to be read as such.
OTHERS = "ßÆØÞБГДЖИЛПФЦЧШЩЪЫЬЭЮЯΔΘΛΞΣΨΩaeghmnrt?!#%&@<>"
MESSAGES = ("Genius", "Magnificent", "Impressive", "Splendid", "Great", "Phew", "Not in word list")
HIDDEN = (192, 128)
CANVAS, DRAWN_CAPITAL = 120, 42


def font_of(family, weight, size):
    """A font of about this weight, whether its file is variable or not."""
    font = ImageFont.truetype(fontpkg.path(family, weight, nearest=True), size)
    try:
        axes = font.get_variation_axes()
    except OSError:
        return font
    font.set_variation_by_axes([weight if a["name"] == b"Weight" else a["default"] for a in axes])
    return font


class Letters:
    """Draws glyphs as the reader will cut them out: a little off, blurred, noisy or covered."""

    def __init__(self, seed, families=FAMILIES, others_family="noto-sans"):
        self.random = random.Random(seed)
        self.noise = np.random.default_rng(seed)
        self.families = [name for name, times in families.items() for _ in range(times)]
        self.others_family = others_family
        self.drawn = {}
        font = font_of(self.families[0], 700, 11)
        self.messages = Image.new("L", (900, 3 * GLYPH_HEIGHT))
        ImageDraw.Draw(self.messages).text((0, 30), "   ".join(MESSAGES * 3), 255, font, "lm")

    def examples(self, count):
        """Flat glyphs, and the index of each one's symbol. Letters come twice as often."""
        labels = self.random.choices([*range(len(SYMBOLS)), *range(26), OTHER, OTHER], k=count)
        glyphs = np.empty((count, GLYPH_HEIGHT * GLYPH_WIDTH), np.float32)
        for glyph, label in zip(glyphs, labels, strict=True):
            glyph[:] = self._glyph(SYMBOLS[label]).ravel()
        return glyphs, np.array(labels)

    def _glyph(self, symbol):
        family, text = self.random.choice(self.families), symbol.upper()
        if symbol == SYMBOLS[OTHER]:
            family, text = self.others_family, self.random.choice(OTHERS)
        elif symbol in ACCENTED and self.random.random() < 0.08:
            text = self.random.choice(ACCENTED[symbol])
        glyph = self._worn(self._master(family, self.random.choice(WEIGHTS), text))
        if self.random.random() < 0.2:
            self._cover(glyph)
        return glyph.clip(-1, 1)

    def _master(self, *key):
        if key not in self.drawn:
            family, weight, text = key
            capital = -font_of(family, weight, 100).getbbox("H", anchor="ls")[1]
            font = font_of(family, weight, 100 * DRAWN_CAPITAL / capital)
            self.drawn[key] = Image.new("L", (CANVAS, CANVAS))
            foot = (CANVAS / 2, (CANVAS + DRAWN_CAPITAL) / 2)
            ImageDraw.Draw(self.drawn[key]).text(foot, text, 255, font, "ms")
        return self.drawn[key]

    def _worn(self, master):
        spread, between = self.random.triangular, self.random.uniform
        scale = DRAWN_CAPITAL / CAPITAL_HEIGHT * spread(0.85, 1.2, 1)
        width, height = GLYPH_WIDTH * scale * spread(0.82, 1.2, 1), GLYPH_HEIGHT * scale
        left, top = (CANVAS - width) / 2 + spread(-7, 7), (CANVAS - height) / 2 + spread(-6, 6)
        fineness = 2 ** between(-1.3, 0.6)
        size = (round(GLYPH_WIDTH * fineness), round(GLYPH_HEIGHT * fineness))
        image = master.resize(size, Image.BOX, (left, top, left + width, top + height))
        if self.random.random() < 0.4:
            image = image.filter(ImageFilter.GaussianBlur(between(0.3, 1)))
        pixels = np.asarray(image, np.float32)
        grain = self.noise.standard_normal(pixels.shape, np.float32) * between(0, 0.4) ** 2
        image = Image.fromarray(pixels / max(pixels.max(), 1) + grain)
        glyph = np.array(image.resize((GLYPH_WIDTH, GLYPH_HEIGHT), Image.BILINEAR))
        return glyph * between(0.85, 1.2) + between(-0.06, 0.06)

    def _cover(self, glyph):
        """Lay the corner or side of a message over the glyph. It may be fading."""
        pick = self.random
        left, top = pick.randrange(800), pick.randrange(2 * GLYPH_HEIGHT)
        text = np.asarray(self.messages.crop((left, top, left + GLYPH_WIDTH, top + GLYPH_HEIGHT)))
        paper, ink = pick.choice([(1, pick.uniform(-1.5, -0.2)), (pick.uniform(-2, -0.3), 1)])
        message = paper + (ink - paper) * text / 255 * (pick.random() < 0.7)
        row, column = pick.randrange(1, GLYPH_HEIGHT), pick.randrange(1, GLYPH_WIDTH)
        rows = pick.choice([slice(row), slice(row), slice(row, None), slice(None)])
        columns = pick.choice([slice(column), slice(column, None), slice(None), slice(None)])
        opacity = min(1, pick.uniform(0.2, 1.8))
        glyph[rows, columns] += opacity * (message - glyph)[rows, columns]


def fit(glyphs, labels, epochs, batch=256):
    """Layers that minimise the cross-entropy, by Adam with weight decay and a falling rate."""
    noise = np.random.default_rng(0)
    layers = [
        (noise.standard_normal((m, n), np.float32) * (2 / m) ** 0.5, np.zeros(n, np.float32))
        for m, n in pairwise((glyphs.shape[1], *HIDDEN, len(SYMBOLS)))
    ]
    arrays = [array for layer in layers for array in layer]
    moments = [(np.zeros_like(array), np.zeros_like(array)) for array in arrays]
    steps = epochs * len(labels) // batch
    for step in range(steps):
        rate = 0.003 * (1 - step / steps)
        chosen = noise.integers(len(labels), size=batch)
        slopes = gradients(layers, glyphs[chosen], labels[chosen])
        for array, slope, (mean, square) in zip(arrays, slopes, moments, strict=True):
            # The small terms keep idle weights out of the subnormal numbers, which are slow.
            mean += 0.1 * (slope + 1e-12 - mean)
            square += 0.01 * (slope * slope + 1e-16 - square)
            array -= rate * (mean / np.sqrt(square) + 0.08 * array)
    return layers


def gradients(layers, glyphs, labels):
    """The slope of the mean cross-entropy for the weights and biases of each layer."""
    *inputs, error = activations(layers, glyphs)
    error[np.arange(len(labels)), labels] -= 1
    error /= len(labels)
    slopes = []
    for (weights, _), values in zip(layers[::-1], inputs[::-1], strict=True):
        slopes = [values.T @ error, error.sum(axis=0), *slopes]
        if values is not glyphs:
            error = error @ weights.T * (values > 0)
    return slopes


def packed(layers):
    """The arrays of the model's file."""
    for weights, biases in layers:
        scales = np.abs(weights).max(axis=0) / 127
        yield from (np.rint(weights / scales).astype(np.int8), scales, biases)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fonts", action="store_true", help="print the packages to install")
    if parser.parse_args().fonts:
        print(*(f"fontpkg-{family}" for family in FAMILIES))
        return
    layers = fit(*Letters(seed=1).examples(300_000), epochs=12)
    np.savez_compressed(MODEL, *packed(layers))
    glyphs, labels = Letters(seed=2).examples(10_000)
    right = activations(layers, glyphs)[-1].argmax(axis=1) == labels
    print(f"{MODEL.stat().st_size:,} bytes; {right.mean():.1%} of new glyphs are read right.")


if __name__ == "__main__":
    main()
