"""The least that makes an xlsx file, so that the tests need no library to write one."""

import datetime
import io
import zipfile
from xml.sax.saxutils import escape

RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
DATE_STYLE = '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>'


def workbook(**sheets):
    """The bytes of a workbook. A sheet is a list of rows, or a dict from references to cells."""
    listed = "".join(f'<sheet name="{name}" r:id="{name}"/>' for name in sheets)
    parts = {
        "_rels/.rels": _links({"book": "xl/workbook.xml"}, "officeDocument"),
        "xl/workbook.xml": f'<workbook xmlns:r="{RELATIONS}"><sheets>{listed}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": _links(
            {n: f"worksheets/{n}.xml" for n in sheets}, "worksheet"
        ),
        "xl/styles.xml": DATE_STYLE,
    } | {f"xl/worksheets/{name}.xml": _sheet(cells) for name, cells in sheets.items()}
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def _links(targets, kind):
    links = "".join(
        f'<Relationship Id="{key}" Type="{RELATIONS}/{kind}" Target="{target}"/>'
        for key, target in targets.items()
    )
    return f"<Relationships>{links}</Relationships>"


def _sheet(cells):
    if not isinstance(cells, dict):
        cells = {
            f"{chr(ord('A') + place)}{number}": value
            for number, row in enumerate(cells, 1)
            for place, value in enumerate(row)
        }
    body = "".join(_cell(reference, value) for reference, value in cells.items())
    return f"<worksheet><sheetData><row>{body}</row></sheetData></worksheet>"


def _cell(reference, value):
    if isinstance(value, bool):
        return f'<c r="{reference}" t="b"><v>{value:d}</v></c>'
    if isinstance(value, datetime.date):
        return f'<c r="{reference}" s="1"><v>{(value - datetime.date(1899, 12, 30)).days}</v></c>'
    if isinstance(value, str):
        return f'<c r="{reference}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
    return f'<c r="{reference}"><v>{value}</v></c>'
