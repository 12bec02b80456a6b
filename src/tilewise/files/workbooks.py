"""Spreadsheets as tables."""

import io
import re
from functools import partial

from tilewise.base.errors import FileError, TilewiseError
from tilewise.files.documents import LARGEST_FILE, Document, check_size
from tilewise.files.sheets import Sheet, as_cell, check_shape

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# A cell that is only formatted closes its own tag, and takes no room.
_FILLED_CELL = re.compile(rb'c r="([A-Z]{1,9})(\d{1,12})"[^<>]*(?<!/)>')


def is_workbook(document: Document) -> bool:
    """Whether the bytes start as those of an xlsx, ods or xls file do."""
    return document.data.startswith((_ZIP, _OLD_EXCEL))


def read_workbook(document: Document) -> list[Sheet]:
    """The visible sheets."""
    try:
        from python_calamine import CalamineWorkbook, SheetVisibleEnum
    except ImportError:  # the static site has no such library
        raise FileError(
            f"{document.name} is a spreadsheet, which cannot be read in a browser. Save it as CSV."
        ) from None
    try:
        if document.data.startswith(_ZIP):
            _check_unpacked(document)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(document.data))
        load = partial(workbook.get_sheet_by_name, load_merged_cells=False)
        sheets = {
            sheet.name: load(sheet.name).to_python(skip_empty_area=False)
            for sheet in workbook.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible
        }
    except (TilewiseError, KeyboardInterrupt):
        raise
    # Damage surfaces as any of a dozen errors, and as a Rust panic, which is no Exception.
    except BaseException as error:
        raise FileError(
            f"{document.name} is not a spreadsheet, or it is damaged, cut short or locked."
        ) from error
    return [
        Sheet([tuple(map(as_cell, row)) for row in rows], name) for name, rows in sheets.items()
    ]


def _check_unpacked(document: Document) -> None:
    from zipfile import ZipFile

    with ZipFile(io.BytesIO(document.data)) as archive:
        members = archive.infolist()
        check_size(f"{document.name}, once unpacked,", sum(part.file_size for part in members))
        cells = 0
        for member in members:
            with archive.open(member) as part:
                height, width = _extent(part.read(LARGEST_FILE))
            # A sheet is read as a full rectangle, so one far cell can cost gigabytes.
            cells += height * width
            check_shape(document.name, height, cells)


def _extent(sheet: bytes) -> tuple[int, int]:
    height, columns = 0, set()
    for cell in _FILLED_CELL.finditer(sheet):
        columns.add(cell[1])
        height = max(height, int(cell[2]))
    width = 0
    for letter in max(columns, key=lambda name: (len(name), name), default=b""):
        width = 26 * width + letter - ord("A") + 1
    return height, width
