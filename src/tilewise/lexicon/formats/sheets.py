"""Which of a workbook's sheets, or of the lists in JSON, hold the words."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tilewise.base.errors import FileError
from tilewise.base.messages import Mend
from tilewise.base.wording import counted, quoted
from tilewise.files import Sheet
from tilewise.lexicon.formats.columns import entries_in_table
from tilewise.lexicon.formats.entries import ADD_SYMBOLS, Choices, Entries, check_count
from tilewise.lexicon.formats.roles import (
    Found,
    Listed,
    paired,
    two_lists,
    with_other_lengths,
    word_lists,
)

_ANSWERS = re.compile("answer|solution|target|secret", re.IGNORECASE)
_GUESSES = re.compile("guess|allowed|valid|accepted|other", re.IGNORECASE)
_NAME_ONE = Mend("Name one with {column}.", column=...)
_FEWEST_ON_A_SHEET = 5
_LISTS_NAMED = 4


def entries_in_workbook(sheets: Sequence[Sheet], name: str, choices: Choices) -> Entries:
    """The entries of the sheet that holds words, or that `column` names."""
    for sheet in sheets:
        if sheet.name.casefold() == (choices.column or "").casefold() and len(sheets) > 1:
            return entries_in_table(sheet, name, replace(choices, column=None))
    counts = [sum(choices.is_word(cell) for row in s.rows for cell in row if cell) for s in sheets]
    if not any(counts):
        raise FileError(f"{name} holds no words.", ADD_SYMBOLS)
    # A cover or a sheet of notes has a word or two of its own.
    enough = min(max(counts), max(_FEWEST_ON_A_SHEET, max(counts) // 100))
    wordy = [sheet for sheet, count in zip(sheets, counts, strict=True) if count >= enough]
    names = ", ".join(quoted(sheet.name) for sheet in wordy)
    if len(wordy) > 1:
        raise FileError(f"{name} has words on several sheets: {names}.", _NAME_ONE)
    entries = entries_in_table(wordy[0], name, choices)
    return replace(entries, notes=(f"The words are on the sheet {names}.", *entries.notes))


def entries_in_json(sheets: Sequence[Sheet], name: str, choices: Choices) -> Entries:
    """The entries of the one list in JSON, or of its answers and its guesses."""
    sheets = [sheet for sheet in sheets if sheet.shape != "object"]
    wanted = [sheet for sheet in sheets if sheet.name == choices.column]
    found = [one for it in wanted or sheets if (one := _found(it, name, choices)).entries.words]
    if not found:
        raise FileError(f"{name} holds no list of words.", ADD_SYMBOLS)
    if len(found) == 1:
        return found[0].entries
    answers, guesses = (
        [Listed(one, list(one.entries.words)) for one in found if role.search(one.label)]
        for role in (_ANSWERS, _GUESSES)
    )
    if len(answers) == len(guesses) == 1 and answers[0].found is not guesses[0].found:
        return paired(answers[0], guesses[0], "its key says so")
    lists = word_lists(found, choices)
    if len(lists) == 2:
        return with_other_lengths(two_lists(*lists), found, choices)
    if len(lists) == 1:
        entries = replace(lists[0].found.entries, notes=(f"The words are {lists[0]}.",))
        return with_other_lengths(entries, found, choices)
    labels = ", ".join(one.label for one in found[:_LISTS_NAMED])
    raise FileError(f"{name} has {counted(len(found), 'list')}: {labels}.", _NAME_ONE)


def _found(sheet: Sheet, name: str, choices: Choices) -> Found:
    check_count(name, len(sheet.rows) - 1)
    label = f"the list {quoted(sheet.name)}" if sheet.name else "the list"
    if sheet.shape == "array":
        return Found(label, Entries([row[0] for row in sheet.rows]), choices)
    return Found(label, entries_in_table(sheet, name, choices), choices)
