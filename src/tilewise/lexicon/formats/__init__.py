"""The forms that word lists come in. A file's content tells which it has; its name is a hint."""

import re

from tilewise.errors import FileError
from tilewise.lexicon.formats.columns import entries_in_sheets, entries_in_table
from tilewise.lexicon.formats.entries import Choices, Entries
from tilewise.lexicon.formats.jsons import entries_in_json
from tilewise.lexicon.formats.scripts import entries_in_scripts, looks_like_code
from tilewise.reading import Document
from tilewise.reading.documents import parse_json
from tilewise.reading.tables import parse_table
from tilewise.reading.workbooks import is_workbook, read_workbook

_PAGE = re.compile(r"\s*<(?:!doctype|!--|\?xml|html|head|body|meta|script|div|title)", re.I)
_JSON = re.compile(r"""\s*(?:\{\s*["}]|\[\s*(?:["\[\]{]|\Z))""")
_JSON_LINES = re.compile(r"(?<=[}\]])[ \t\r]*+\n\s*+(?=[{\[])")
_SCRIPT_SUFFIXES = (".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx")


def entries_in(document: Document, choices: Choices) -> Entries:
    """The entries of a word list in any format."""
    name = document.name
    if is_workbook(document):
        return entries_in_sheets(read_workbook(document), name, choices)
    text = document.text(choices.encoding)
    if _PAGE.match(text) or name.lower().endswith((".html", ".htm")):
        from tilewise.lexicon.formats.pages import entries_in_page

        return entries_in_page(document, text, choices)
    script = name.lower().endswith(_SCRIPT_SUFFIXES)
    if _JSON.match(text) and not script:
        # An array around the text makes one value of a file that has one on each line.
        lines, breaks = _JSON_LINES.subn(",", text)
        try:
            value = parse_json(f"[{lines}]" if breaks else text, name)
        except FileError:
            # An array cut from a script may have comments, or a comma or semicolon at its end.
            if not text.rstrip().rstrip(";,").endswith(("]", "}")):
                raise
            script = True
        else:
            return entries_in_json(value, name, choices)
    if script or looks_like_code(text):
        return entries_in_scripts({"the script": text}, name, choices)
    return entries_in_table(parse_table(text, name), name, choices)
