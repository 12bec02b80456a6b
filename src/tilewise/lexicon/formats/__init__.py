"""The forms that word lists come in. A file's content tells which it has; its name is a hint."""

import re

from tilewise.files import Document
from tilewise.files.jsons import json_sheets, looks_like_json
from tilewise.files.tables import parse_table
from tilewise.files.workbooks import is_workbook, read_workbook
from tilewise.lexicon.formats.columns import entries_in_table
from tilewise.lexicon.formats.entries import Choices, Entries, is_label
from tilewise.lexicon.formats.scripts import entries_in_scripts, looks_like_code
from tilewise.lexicon.formats.sheets import entries_in_json, entries_in_workbook

_PAGE = re.compile(r"\s*<(?:!doctype|!--|\?xml|html|head|body|meta|script|div|title)", re.I)
_TUPLE_OR_SET = re.compile(r"""=\s*+[({]((?:\s*+["'][^"'=\n]*+["']\s*+,?)++)\s*+[)}]""")
# A figure after a word may be its frequency, and a mark that comes again is a separator.
_REMARKED = re.compile(
    r"(?<![^\r\n])([^\W\d_]++) ++"
    r"(?:(?:#|//)(?! *+\d)[^#/\r\n]*+|(\((?!\d)[^()\r\n]*+\)) *+)(?![^\r\n])"
)
_SCRIPT_SUFFIXES = (".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx")


def entries_in(document: Document, choices: Choices) -> Entries:
    """The entries of a word list in any format."""
    name = document.name
    if is_workbook(document):
        return entries_in_workbook(read_workbook(document), name, choices)
    text = document.bare_text(choices.encoding)
    if _PAGE.match(text) or name.lower().endswith((".html", ".htm")):
        from tilewise.lexicon.formats.pages import entries_in_page

        return entries_in_page(document, text, choices)
    script = name.lower().endswith(_SCRIPT_SUFFIXES)
    if looks_like_json(text) and not script:
        return entries_in_json(json_sheets(text, name), name, choices)
    text = _TUPLE_OR_SET.sub(r"= [\1]", text)
    if script or looks_like_code(text):
        return entries_in_scripts({"the script": text}, name, choices)
    if any(mark in text for mark in "#/("):
        text = _REMARKED.sub(_without_remark, text)
    return entries_in_table(parse_table(text, name, signs=choices.symbols), name, choices)


def _without_remark(line: re.Match[str]) -> str:
    """The word of a line like `crane # best` or `crane (best)`, but for `Valid (so far)`."""
    word, brackets = line.groups()
    is_title = brackets and (word.istitle() or is_label(word))
    return line[0] if is_title else word
