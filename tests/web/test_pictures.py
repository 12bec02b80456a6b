"""A screenshot instead of typing."""

import io

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from tilewise.screenshot import read_pixels

from painter import Scene, paint, played

GAME = played("crane", "dolts", answer="bayou")
SEND = """([kind, bytes]) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], "game.jpg", { type: "image/jpeg" }));
    const options = { clipboardData: transfer, dataTransfer: transfer };
    dispatchEvent(new (kind === "paste" ? ClipboardEvent : DragEvent)(kind, options));
}"""


def jpeg(image):
    buffer = io.BytesIO()
    image.convert("RGB").save(buffer, "JPEG", quality=85)
    return buffer.getvalue()


def choose(phone, data, kind="jpeg"):
    with phone.page.expect_file_chooser() as chooser:
        phone.button("Screenshot").tap()
    chooser.value.set_files({"name": f"game.{kind}", "mimeType": f"image/{kind}", "buffer": data})


def test_a_picture_that_is_chosen_pasted_or_dropped_gives_its_rows(phone):
    page = phone.open("/?v=1&words=nyt")
    picture = paint(Scene(GAME, typed="ba"))
    choose(phone, jpeg(picture.resize((1290, 1290 * picture.height // picture.width))))
    expect(phone.tile(2, 1)).to_have_text("D")
    assert phone.board() == ["crane=..y..", "dolts=.y..."]

    for kind, word in (("paste", "irony"), ("drop", "planet")):
        page.evaluate(SEND, [kind, list(jpeg(paint(Scene(played(word), crop="board"))))])
        expect(phone.tile(1, 1)).to_have_text(word[0].upper())
        assert phone.board() == [f"{word}={'g' * len(word)}"]


def test_a_doubt_waits_for_the_player(phone):
    page = phone.open("/?v=1&words=nyt")
    choose(phone, jpeg(paint(Scene(played("crane", "dolxs", answer="bayou")))))
    expect(page.locator(".doubtful")).to_contain_text("Row 2 of the picture")
    assert phone.board() == []
    phone.button("Use these rows").tap()
    expect(phone.tile(1, 1)).to_have_text("C")
    assert phone.board()[0] == "crane=..y.."


def test_a_hidden_row_is_asked_for_and_no_shorter_game_is_kept(phone):
    game = played("crane", "dolts", "bayou")
    picture = jpeg(paint(Scene(game, banner=(1,), crop="board")))
    page = phone.open("/?v=1&words=nyt")
    choose(phone, picture)
    expect(page.locator(".doubtful")).to_contain_text("Row 2 of the picture is covered")
    phone.button("Use these rows").tap()
    expect(phone.button("Keep in My games")).to_be_visible()

    choose(phone, picture)
    page.get_by_label("The word in row 2").fill("Dolts")
    phone.button("Use these rows").tap()
    expect(page.locator(".kept")).to_contain_text("Kept in My games")
    assert phone.board() == list(map(str, game))


@pytest.mark.parametrize("rows", [GAME, played("crane", "salty", "bayou")], ids=["open", "won"])
def test_the_apps_own_board_is_read(phone, rows):
    page = phone.open("/?v=1&words=nyt" + "".join(f"&row={word}:{tiles}" for word, tiles in rows))
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        picture = Image.open(io.BytesIO(page.screenshot(animations="disabled")))
        assert read_pixels(np.asarray(picture.convert("RGB"))) == (rows, ())


def test_what_is_no_picture_of_a_game_is_refused_and_nothing_is_lost(phone):
    page = phone.open("/?v=1&words=nyt&row=crane:bbybb")
    for data, kind, said in (
        (b"text", "jpeg", "cannot open"),
        (b"\0\0\0\x18ftypheic", "heic", "HEIC"),
        (jpeg(Image.new("RGB", (300, 600))), "jpeg", "board"),
        (jpeg(Image.new("RGB", (2, 60_000))), "jpeg", "50 times"),
    ):
        choose(phone, data, kind)
        expect(page.get_by_role("alert")).to_contain_text(said)
        phone.finger.tap(phone.button("Close"), gap_ms=450)
    assert phone.board() == ["crane=..y.."]
    assert "422" in phone.faults.pop() and "422" in phone.faults.pop()
