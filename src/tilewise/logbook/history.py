"""Past answers by name: the live game's, or those of a file."""

from tilewise.base.errors import InputError
from tilewise.base.files import StrPath
from tilewise.lexicon import Lexicon
from tilewise.lexicon.builtin import LIVE_GAME, built_in_name
from tilewise.lexicon.history import History, PastAnswer, live_answers


def read_history(
    path: StrPath,
    *,
    lexicon: Lexicon | None = None,
    dated: bool = False,
    day_first: bool | None = None,
    encoding: str | None = None,
) -> History:
    """Read past answers from a list, a table, a games file or a URL, or the built-in `nyt`.

    Words that `lexicon` does not allow are left out, with a warning that names their lines.
    A date that is missing, unreadable or ambiguous is an error if `dated` is set; otherwise it
    is a warning, and the word is kept. `day_first` settles what 01/02/2025 means.
    """
    if built_in_name(path, [LIVE_GAME]):
        history = live_answers(lexicon)
        if lexicon and not history:
            raise InputError(f"The past answers of {LIVE_GAME} do not apply to {lexicon.name}.")
        return history
    from tilewise.logbook.history_file import read_answers

    found = read_answers(path, lexicon, dated=dated, day_first=day_first, encoding=encoding)
    entries = [PastAnswer(date, lexicon.spelled(word) if lexicon else word) for date, word in found]
    if all(entry.date for entry in entries):
        entries = sorted(dict.fromkeys(entries), key=lambda entry: entry[:1])
    return History(tuple(entries))
