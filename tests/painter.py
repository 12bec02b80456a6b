"""Draws screenshots of the game, as phones and desktops take them and chat programs spoil them."""

import io
import random
import sys
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest
from PIL import Image, ImageColor, ImageDraw, ImageEnhance, ImageFilter

from tilewise.tiles.feedback import Row, colour

pytest.importorskip("fontpkg", reason="the test extra brings the fonts")
sys.path.append(str(Path(__file__).parent.parent / "scripts"))
import build_letter_model

font_of = cache(build_letter_model.font_of)


class Theme(NamedTuple):
    page: str
    text: str
    outline: str
    typed_outline: str
    key: str
    grey: str
    yellow: str
    green: str
    coloured_ink: str = "#fff"
    empty: str | None = None
    hollow: bool = False
    """Whether grey tiles are outlines."""

    def fill(self, tile):
        return {".": self.grey, "y": self.yellow, "g": self.green}[tile]


DARK = Theme("#121213", "#f8f8f8", "#3a3a3c", "#565758", "#818384", "#3a3a3c", "#b59f3b", "#538d4e")
LIGHT = Theme("#fff", "#000", "#d3d6da", "#878a8c", "#d3d6da", "#787c7e", "#c9b458", "#6aaa64")
CONTRAST = {"yellow": "#85c0f9", "green": "#f5793a"}
THEMES = {
    "dark": DARK,
    "light": LIGHT,
    "dark contrast": DARK._replace(**CONTRAST),
    "light contrast": LIGHT._replace(**CONTRAST),
    "black on contrast": DARK._replace(**CONTRAST, coloured_ink="#000"),
    "slate": LIGHT._replace(grey="#94a3b8", yellow="#eab308", green="#22c55e"),
}
SUMS = LIGHT._replace(grey="#161803", yellow="#820458", green="#398874", empty="#989484")
HOLLOW = DARK._replace(page="#282828", text="#ebdbb2", yellow="#d79921", hollow=True)
RARER_THEMES = {
    "sums": SUMS,
    "hollow": HOLLOW._replace(empty="#ebdbb2"),
    "all outlines": HOLLOW,
    "light outlines": LIGHT._replace(hollow=True),
}
# Width and height in CSS pixels, and the device's pixels in each.
SCREENS = {
    "phone": (390, 844, 3),
    "small phone": (360, 640, 2),
    "tablet": (820, 1180, 2),
    "desktop": (1440, 900, 1),
    "wide desktop": (1920, 1080, 1),
}
PRAISE = ("Genius", "Magnificent", "Impressive", "Splendid", "Great", "Phew")


@dataclass(frozen=True)
class Scene:
    rows: tuple[Row, ...]
    font: str = "archivo"
    weight: int = 700
    theme: str = "dark"
    """One of THEMES or RARER_THEMES."""
    screen: str = "small phone"
    letter_size: float = 0.52
    typed: str = ""
    lifts: tuple[float, ...] = ()
    """How far each tile of the last row has jumped, in tiles, as they do after a win."""
    message: str = ""
    message_drop: float = -0.2
    """How far the message's top is below the board's, in tiles."""
    message_opacity: float = 1
    banner: tuple[int, ...] = ()
    """The first and last row under a notification, or a chat's bubble."""
    banner_colour: str = "#0b84ff"
    crop: str = "screen"
    """Or "board", or "rows" for the played ones."""
    margin: float = 0.3
    """Around a crop, in tiles. A negative one cuts into them."""
    night: float = 0
    saturation: float = 1
    dimming: float = 0
    tile_pixels: int | None = None
    blur: float = 0
    jpeg: int | None = None


def played(*words, answer=None):
    """The rows of a game, which the last word wins unless there is another answer."""
    return tuple(Row(word, colour(word, answer or words[-1])) for word in words)


def paint(scene):
    """The scene as a Pillow image."""
    screen = _Screen(scene)
    screen.draw_bars()
    screen.draw_board()
    screen.draw_keyboard()
    if scene.message:
        screen.draw_message()
    if scene.banner:
        screen.draw_banner()
    return _spoilt(screen.cropped(), scene, screen.tile)


class _Screen:
    def __init__(self, scene):
        self.scene, self.theme = scene, (THEMES | RARER_THEMES)[scene.theme]
        width, height, self.unit = SCREENS[scene.screen]
        self.width, self.height = width * self.unit, height * self.unit
        self.image = Image.new("RGB", (self.width, self.height), self.theme.page)
        self.pen = ImageDraw.Draw(self.image, "RGBA")
        self.length = len(scene.rows[0].word) if scene.rows else 5
        self.pitch = min(67, (width - 20) / self.length, (height - 350) / 6) * self.unit
        self.tile = self.pitch - 5 * self.unit
        self.left = (self.width - self.pitch * (self.length - 1) - self.tile) / 2
        self.top = (self.height - 6 * self.pitch - 110 * self.unit) / 2

    def label(self, box, text, size, ink):
        font = font_of(self.scene.font, self.scene.weight, round(size))
        self.pen.text(((box[0] + box[2]) / 2, (box[1] + box[3]) / 2), text, ink, font, "mm")

    def draw_bars(self):
        unit = self.unit
        self.pen.rectangle((0, 0, self.width, 60 * unit), "#2b2d31")
        address = (60 * unit, 22 * unit, self.width - 60 * unit, 54 * unit)
        self.pen.rounded_rectangle(address, 9 * unit, "#55585e")
        self.label(address, "12:05  example.com/games", 14 * unit, "#fff")
        self.label((0, 60 * unit, self.width, 104 * unit), "WORD GAME", 28 * unit, self.theme.text)
        self.pen.line((0, 104 * unit, self.width, 104 * unit), self.theme.outline, unit)

    def draw_board(self):
        theme, rows, size = self.theme, self.scene.rows, self.scene.letter_size * self.tile
        for row in range(6):
            for column in range(self.length):
                left, top = self.left + column * self.pitch, self.top + row * self.pitch
                if self.scene.lifts and row == len(rows) - 1:
                    top -= self.scene.lifts[column] * self.tile
                box = [round(at) for at in (left, top, left + self.tile - 1, top + self.tile - 1)]
                if row < len(rows):
                    letter, tile = rows[row].word[column], rows[row].tiles[column]
                    ink = "#fff" if tile == "." else theme.coloured_ink
                    if theme.hollow and tile == ".":
                        ink = theme.text
                        self.pen.rectangle(box, None, ink, 2 * self.unit)
                    else:
                        self.pen.rectangle(box, theme.fill(tile))
                else:
                    letter, ink = self.scene.typed[column : column + 1], theme.text
                    letter = letter if row == len(rows) else ""
                    outline = theme.typed_outline if letter else theme.outline
                    self.pen.rectangle(box, theme.empty, outline, 2 * self.unit)
                self.label(box, letter.upper(), size, ink)

    def draw_keyboard(self):
        pairs = [pair for row in self.scene.rows for pair in zip(*row, strict=True)]
        known = dict(sorted(pairs, key=lambda pair: ".yg".index(pair[1])))
        unit = self.unit
        pitch = min(self.width - 10 * unit, (640 if self.scene.screen == "tablet" else 490) * unit)
        pitch /= 10
        for line, keys in enumerate(("qwertyuiop", "asdfghjkl", "zxcvbnm")):
            top = self.top + 6 * self.pitch + (8 + 66 * line) * unit
            for place, key in enumerate(keys):
                left = self.width / 2 + (place - len(keys) / 2) * pitch + 3 * unit
                box = (left, top, left + pitch - 6 * unit, top + 58 * unit)
                fill = self.theme.fill(known[key]) if key in known else self.theme.key
                self.pen.rounded_rectangle(box, 4 * unit, fill)
                self.label(box, key.upper(), 20 * unit, "#fff" if key in known else self.theme.text)

    def draw_message(self):
        before, unit, text = self.image.copy(), self.unit, self.scene.message
        half, top = (13 + 3.7 * len(text)) * unit, self.top + self.scene.message_drop * self.tile
        box = (self.width / 2 - half, top, self.width / 2 + half, top + 42 * unit)
        self.pen.rounded_rectangle(box, 4 * unit, self.theme.text)
        self.label(box, text, 14 * unit, self.theme.page)
        self.image = Image.blend(before, self.image, self.scene.message_opacity)

    def draw_banner(self):
        rows, unit, fill = self.scene.banner, self.unit, self.scene.banner_colour
        top, bottom = (self.top + row * self.pitch for row in (rows[0], rows[-1] + 1))
        box = (
            self.left - 9 * unit,
            top - 4 * unit,
            self.width - self.left + 9 * unit,
            bottom - unit,
        )
        self.pen.rounded_rectangle(box, 12 * unit, fill)
        ink = "#000" if ImageColor.getcolor(fill, "L") > 150 else "#fff"
        self.label(box, "Mum: are you coming on Sunday?", self.tile / 3.5, ink)

    def cropped(self):
        if self.scene.crop == "screen":
            return self.image
        rows = 6 if self.scene.crop == "board" else len(self.scene.rows)
        margin = self.scene.margin * self.tile
        left = max(self.left - margin, 0)
        bottom = self.top + (rows - 1) * self.pitch + self.tile + margin
        return self.image.crop((left, self.top - margin, self.width - left, bottom))


def _spoilt(image, scene, tile):
    if scene.tile_pixels and scene.tile_pixels < tile:
        size = [round(side * scene.tile_pixels / tile) for side in image.size]
        image = image.resize(size, Image.BICUBIC)
    if scene.saturation != 1:
        image = ImageEnhance.Color(image).enhance(scene.saturation)
    gains = [(1 - scene.dimming) * (1 - scene.night * loss) for loss in (0, 0.17, 0.38)]
    image = image.point([round(value * gain) for gain in gains for value in range(256)])
    if scene.blur:
        image = image.filter(ImageFilter.GaussianBlur(scene.blur))
    if scene.jpeg:
        image.save(file := io.BytesIO(), "JPEG", quality=scene.jpeg)
        image = Image.open(file)
    return image


def poster(seed):
    """A row of four product photographs under a heading."""
    dice = random.Random(seed)
    image = Image.new("RGB", (900, 420), dice.choice(("#fff", "#1b2a41", "#f3e3c3")))
    ImageDraw.Draw(image).text((450, 60), "Summer sale", "#c33", font_of("karla", 700, 54), "mm")
    backdrop = dice.choice(("#c8c8c8", "#8a8f94", "#7fae7a"))
    for place in range(4):
        photo = Image.new("RGB", (180, 180), backdrop)
        pen, paint = ImageDraw.Draw(photo), tuple(dice.randrange(256) for _ in "rgb")
        wide, tall = dice.randint(14, 50), dice.randint(35, 62)
        left, top, right, bottom = 90 - wide, 90 - tall, 90 + wide, 90 + tall
        outlines = (
            [(left, top), (right, top), (right, bottom), (left, bottom)],  # a box
            [(left, top), (right, top), (96, bottom), (84, bottom)],  # a vase
            [
                (left, top),
                (90, top),
                (90, 110),
                (right + 9, 120),
                (right + 9, bottom),
                (left, bottom),
            ],
            [(84, top), (96, top), (right, 80), (right, bottom), (left, bottom), (left, 80)],
        )
        pen.polygon(dice.choice(outlines), paint)
        pen.rectangle((left + 6, 84, 90, 100), tuple(dice.randrange(256) for _ in "rgb"))
        image.paste(photo.filter(ImageFilter.GaussianBlur(1)), (60 + 200 * place, 140))
    return image


def random_scene(dice, lexicon, fonts):
    """A game on this list, finished or not, with any mixture of troubles."""

    def sometimes(chance, value, otherwise=None):
        return value if dice.random() < chance else otherwise

    answer = dice.choice(lexicon.answers)
    words = [
        dice.choice(sometimes(0.8, lexicon.answers, lexicon.guesses))
        for _ in range(dice.randint(1, 6))
    ]
    words = [word for word in words if word != answer] or [answer]
    if won := dice.random() < 0.6:
        words[-1] = answer
    scene = Scene(
        played(*words, answer=answer),
        font=dice.choice(fonts),
        weight=dice.choice((600, 700, 700, 800)),
        theme=dice.choice(["dark", "light", *THEMES]),
        screen=dice.choice(list(SCREENS)),
        letter_size=dice.uniform(0.45, 0.62),
        typed="" if won else dice.choice(lexicon.answers)[: dice.randint(0, lexicon.length)],
        crop=dice.choice(("screen", "screen", "board", "rows")),
        margin=sometimes(0.3, dice.uniform(-0.15, 0.05), dice.uniform(0.05, 1.5)),
        night=sometimes(0.12, dice.uniform(0.4, 1), 0),
        saturation=sometimes(0.12, dice.uniform(0.55, 0.9), 1),
        dimming=sometimes(0.1, dice.uniform(0.3, 0.6), 0),
        tile_pixels=sometimes(0.3, dice.randint(22, 50)),
        blur=sometimes(0.2, dice.uniform(0.3, 0.9), 0),
        jpeg=sometimes(0.5, dice.randint(25, 90)),
    )
    complaint = "Not in word list" if len(scene.typed) == lexicon.length else "Not enough letters"
    with_message = replace(
        scene,
        message=PRAISE[len(words) - 1] if won else answer.upper() if words[5:] else complaint,
        message_drop=dice.uniform(-0.7, -0.2),
        message_opacity=sometimes(0.3, dice.uniform(0.3, 0.9), 1),
    )
    return sometimes(0.15, with_message, scene)
