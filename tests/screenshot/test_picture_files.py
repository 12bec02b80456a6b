"""Picture files, through the library and the command line."""

import csv
import struct
import tomllib
import zlib

import pytest
from packaging.requirements import Requirement
from PIL import ExifTags, Image, ImageCms

import tilewise as tw

from painter import Scene, paint, played
from support import ROOT, invoke, invoke_json, reference

ROWS = played("crane", "moist", "built")


@pytest.fixture(scope="module")
def image():
    return paint(Scene(ROWS, theme="light", crop="board", tile_pixels=40))


@pytest.fixture
def saved(image, tmp_path):
    def save(kind="PNG", picture=image, **options):
        picture.save(tmp_path / "shot.txt", kind, **options)
        return tmp_path / "shot.txt"

    return save


@pytest.mark.filterwarnings("error")
def test_real_screenshots():
    folder = reference("screenshots")
    with (folder / "rows.csv").open(newline="") as file:
        expected = {line["file"]: line["rows"] for line in csv.DictReader(file)}
    assert len(expected) >= 12
    read = {name: " ".join(map(str, tw.read_screenshot(folder / name))) for name in expected}
    assert read == expected


@pytest.mark.parametrize(
    ("kind", "mode"),
    [
        ("PNG", "P"),
        ("PNG", "RGBA"),
        ("JPEG", "CMYK"),
        ("WEBP", "RGB"),
        ("AVIF", "RGB"),
        ("GIF", "RGB"),
        ("BMP", "RGB"),
        ("TIFF", "RGB"),
    ],
)
def test_the_content_decides_the_format(image, saved, kind, mode):
    path = saved(kind, image.convert(mode, palette=Image.Palette.ADAPTIVE))
    assert invoke_json("candidates", "--grid", path) == invoke_json("candidates", *ROWS)


def test_a_transparent_page_counts_as_white(image, saved):
    clear = Image.new("RGBA", image.size, (120, 124, 126, 0))  # The grey of the tiles.
    clear.paste(image, mask=image.convert("L").point(lambda shade: 255 * (shade < 245)))
    assert tw.read_screenshot(saved(picture=clear)) == ROWS


def test_a_turned_picture_is_set_upright(image, saved):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    assert tw.read_screenshot(saved("JPEG", image.rotate(90, expand=True), exif=exif)) == ROWS


def test_a_colour_profile_is_applied_and_a_broken_one_is_not(image, saved):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"temp").replace(b"gXYZ", b"rXYZ").replace(b"temp", b"gXYZ")
    red, green, blue = image.split()
    stored = Image.merge("RGB", (green, red, blue))
    assert tw.read_screenshot(saved(picture=stored, icc_profile=swapped)) == ROWS
    assert tw.read_screenshot(saved(icc_profile=b"broken")) == ROWS


@pytest.mark.parametrize("side", [8_000, 60_000])
def test_the_size_is_checked_before_decoding(saved, side):
    path = saved()
    data = path.read_bytes()
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    path.write_bytes(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])
    with pytest.raises(tw.LimitError, match="Crop it"):
        tw.read_screenshot(path)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "AVIF", "GIF", "TIFF"])
def test_a_file_cut_short_is_refused(saved, kind):
    path = saved(kind)
    path.write_bytes(path.read_bytes()[:900])
    with pytest.raises(tw.FileError, match="damaged"):
        tw.read_screenshot(path)


def test_a_format_that_cannot_be_read_is_named_as_the_cause(tmp_path):
    (tmp_path / "shot.heic").write_bytes(b"\0\0\0\x18ftypheic" + bytes(99))
    done = invoke("candidates", "--grid", tmp_path / "shot.heic")
    assert done.exit_code == 2
    assert "is a HEIC picture" in " ".join(done.stderr.split())


def test_the_oldest_pillow_that_is_allowed_reads_avif():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    [pillow] = (Requirement(it) for it in project["dependencies"] if it.startswith("pillow"))
    assert "11.2.1" not in pillow.specifier


def test_a_doubt_warns(saved):
    rows = played("moisk", "built")
    with pytest.warns(tw.TilewiseWarning, match="Row 1 of the picture, MOISK") as caught:
        assert tw.read_screenshot(saved(picture=paint(Scene(rows)))) == rows
    assert caught[0].filename == __file__


def test_review_takes_a_picture_on_standard_input(saved):
    picture = paint(Scene(played("cat", "dog"), crop="board"))
    review = invoke_json(
        "review", "--grid", "-", "--commonest", 30, stdin=saved(picture=picture).read_bytes()
    )
    assert [turn["guess"] for turn in review["turns"]] == ["cat", "dog"]


def test_words_that_are_given_replace_those_that_were_read(saved):
    given = invoke_json("candidates", "--grid", saved(), "frame", "moist", "built")
    assert given == invoke_json("candidates", *played("frame", "moist", "built"))


def test_a_row_beside_a_picture_gets_one_message(saved):
    done = invoke("candidates", "--grid", saved(), "frame=.....")
    assert done.stderr == "Error: The squares give the tiles. Give the words alone.\n"


def test_a_game_with_a_hidden_row_is_neither_reviewed_nor_kept(saved, tmp_path):
    picture = saved(picture=paint(Scene(ROWS, banner=(1,), crop="board")))
    done = invoke("review", "--grid", picture, "--log", tmp_path / "games.txt")
    assert "Row 2 of the picture is covered" in done.stderr and "crane built" in done.stderr
    assert done.exit_code and not (tmp_path / "games.txt").exists()
