"""Picture files: telling one from text, and decoding it. Only this needs Pillow."""

import io
import re
import warnings
from contextlib import suppress
from typing import TYPE_CHECKING

from tilewise.base.errors import FileError, LimitError
from tilewise.files import Document

if TYPE_CHECKING:
    import numpy as np

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
_SIGNATURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP|GIF8[79]a|BM....\0\0|II\*\0|MM\0\*|....ftyp", re.DOTALL
)
_HEIC = re.compile(rb"....ftyp(hei[cmsx]|hev[cmsx]|m[is]f1)", re.DOTALL)


def is_picture(document: Document) -> bool:
    """Whether the content starts as a picture's does."""
    return _SIGNATURE.match(document.data) is not None


def decode(document: Document) -> "np.ndarray":
    """The picture upright, in sRGB, and on white where it is transparent."""
    import numpy as np
    from PIL import Image, ImageCms, ImageOps

    from tilewise.screenshot.pixels import check_size

    try:
        with warnings.catch_warnings(action="ignore"):
            file = Image.open(io.BytesIO(document.data), formats=_FORMATS)
            check_size(*file.size)
            image = ImageOps.exif_transpose(file).convert("RGBA")
    except LimitError:
        raise
    except Image.DecompressionBombError:
        raise LimitError(f"{document.name} has too many pixels. Crop it to the board.") from None
    except (OSError, ValueError, SyntaxError) as error:
        if _HEIC.match(document.data):
            raise FileError(
                f"{document.name} is a HEIC picture, which cannot be read. Save it as PNG or JPEG."
            ) from error
        raise FileError(
            f"{document.name} is damaged, or is not a picture in PNG, JPEG, WebP, AVIF, GIF, "
            "BMP or TIFF. Save the screenshot as PNG or JPEG."
        ) from error
    flat = Image.new("RGB", image.size, "white")
    flat.paste(image, mask=image)
    if profile := file.info.get("icc_profile"):
        # Without its profile a picture is only a little paler.
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            ImageCms.profileToProfile(flat, io.BytesIO(profile), srgb, inPlace=True)
    return np.asarray(flat)
