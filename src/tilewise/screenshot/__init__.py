"""Reading the rows from a picture of the game, with NumPy alone.

The steps are `squares`, `grids`, `boards` with its `surveys`, `colours` and `glyphs`, which
`sights` runs, and then `spellings` and `settling`, which bring in the word list.
"""

from tilewise.screenshot.doubts import Doubt, Reading
from tilewise.screenshot.files import is_picture
from tilewise.screenshot.reading import read_file, read_pixels, read_screenshot

__all__ = ["Doubt", "Reading", "is_picture", "read_file", "read_pixels", "read_screenshot"]
