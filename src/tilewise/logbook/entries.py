"""What one line of words, or one share text, says about a game."""

import re
from contextlib import suppress

from tilewise.base.errors import RowError
from tilewise.base.wording import quoted
from tilewise.files.dates import find_date
from tilewise.logbook.drafts import Draft
from tilewise.tiles.feedback import BETWEEN_BOARDS, GREEN, GREY, YELLOW
from tilewise.tiles.notation import has_squares, is_tiles, parse_rows, parse_share
from tilewise.tiles.notation.shares import HEADER, PUZZLE, puzzle_day
from tilewise.tiles.rules import MODES
from tilewise.tiles.spelling import is_word, lower

_TAG = re.compile(r"\[([^\[\]]*)\]|(?<!\S)\(([^\W\d][^()]*)\)")
_STAMP = re.compile(r"\[(\d[^\[\]]*)\]")  # as chats write the day and time of a message
_NUMBERING = re.compile(r"^\s*\d{1,4}[.)]\s")
_ANSWER = re.compile(
    r"(?i)(?<![^\s,;])(?:(?:the )?(?:answers?|solution)(?: ?[:=]| was\b)|--answer\b|=(?= )|[=-]>|→"
    r"|answer(?= (?!\w{6}\b)\w+$))"  # among words of six letters, ANSWER is a guess
)
_SERIAL_DATE = re.compile(r'^"?([45]\d{4})(?=\W+[^\W\d]{3})')
_TOKEN = re.compile(r'[^\s,;|"]+')
_WORD_OF_SIGNS = re.compile(r"\d[\d=+*/-]*\d")
_NUMBERED = {"guesses": "max_guesses", "boards": "boards", "turns": "score"}


def read_words(text: str, draft: Draft) -> None:
    """Fill a draft from a line such as `2025-03-02 crane moist [answer bayou] [hard]`."""
    text = _NUMBERING.sub("", _without_heading(text, draft))
    text, *answer = _ANSWER.split(text.strip(), maxsplit=1)
    if answer:
        draft.answers = _words(_TOKEN.findall(answer[0]), draft)
    tokens = [it for it in _TOKEN.findall(text) if it not in ("-", ":", "–", ">", "/")]
    if not re.search(r"\w[=:]\S|\.\S|\s\.", text):
        tokens = [token.rstrip(".!") for token in tokens]  # without rows, a dot is no tile
    if tokens[-1:] in (["*"], ["X"], ["x"]):
        _note("hard" if tokens.pop() == "*" else "lost", draft)
    if any(map(_shows_tiles, tokens)):
        rows = parse_rows(tokens)
        draft.guesses = _words([row.word for row in rows], draft)
        draft.tiles = tuple(row.tiles for row in rows)
    else:
        draft.guesses = _words(tokens, draft)


def read_share(text: str, draft: Draft) -> None:
    """Fill a draft from a share text, which may have lost its squares."""
    _without_heading(text.partition("\n")[0], draft)
    if has_squares(text) or not draft.score:
        share = parse_share(text)
        draft.tiles, draft.guesses = share.tiles, _words(list(share.words), draft)


def _without_heading(text: str, draft: Draft) -> str:
    """Note the tags, date, puzzle number and score, and return the rest."""
    text = _STAMP.sub(r" \1 ", text)
    for tag in _TAG.finditer(text):
        _note(tag[1] or tag[2] or "", draft)
    text = _TAG.sub(" ", text)
    found = find_date(text) or _SERIAL_DATE.match(text)
    # In Nerdle, 12-3-4=5 is no date.
    if found and not re.match(r"[=+*/-]\d", text[found.end() :]):
        draft.date, text = found[0].strip('"'), f"{text[: found.start()]} {text[found.end() :]}"
    draft.puzzle_day = puzzle_day(text) or draft.puzzle_day
    text = PUZZLE.sub(" ", text)
    if score := score_in(text):
        allowed, draft.lost = int(score["allowed"]), draft.lost or not score["used"].isdigit()
        draft.score = int(score["used"]) if score["used"].isdigit() else allowed
        draft.max_guesses = allowed
        draft.mode = draft.mode or ("hard" if score["star"] else None)
        text = f"{text[: score.start()]} {text[score.end() :]}"
    return text


def score_in(text: str) -> re.Match[str] | None:
    """A score such as 3/6*, as opposed to a part of an equation such as 12/6=2."""
    blanked = re.sub(r"(?<!\S)\d[\d+*/-]*=\d", lambda it: " " * len(it[0]), text)
    return HEADER.search(blanked)


def _note(tag: str, draft: Draft) -> None:
    """Take in what stands between brackets."""
    key, value = re.split(r"[\s:=]+|$", tag.strip(), maxsplit=1)
    key = key.lower()
    draft.complete |= key in ("list", "tiles", "turns")
    if key in ("answer", "answers") and value:
        draft.answers = tuple(map(lower, _TOKEN.findall(value)))
    elif key == "list" and value:
        draft.words = value
    elif key == "tiles" and set(value) <= {GREEN, YELLOW, GREY, BETWEEN_BOARDS, " "}:
        draft.tiles = tuple(value.split())
    elif key in _NUMBERED and re.fullmatch(r"[1-9]\d?", value):
        setattr(draft, _NUMBERED[key], int(value))
    elif key in MODES and value.lower() in ("", "mode"):
        draft.mode = MODES[MODES.index(key)]
    elif key in ("lost", "absurdle", "practice") and not value:
        setattr(draft, key, True)
    elif is_word(key) and not value:
        draft.answers = (key,)
    else:
        raise RowError(f"{quoted(tag)} is not understood. Put a remark after a # sign.")


def _shows_tiles(token: str) -> bool:
    """Whether this is a row or its tiles, rather than a word such as 25693 or 48-32=16."""
    with suppress(RowError):
        return bool(parse_rows([token]))
    unlike_a_word = is_tiles(token) and not token.isalnum() and not _WORD_OF_SIGNS.fullmatch(token)
    return unlike_a_word or re.match(r"[^\W\d]+[=:]", token) is not None


def _words(tokens: list[str], draft: Draft) -> tuple[str, ...]:
    for token in tokens:
        if not (draft.words or is_word(token) or _WORD_OF_SIGNS.fullmatch(token)):
            raise RowError(f"{quoted(token)} is neither a word nor a date.")
    return tuple(map(lower, tokens))
