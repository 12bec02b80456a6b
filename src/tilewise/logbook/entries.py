"""What one line of words, or one share text, says about a game."""

import re
from contextlib import suppress

from tilewise.base.doubts import gathered_warnings
from tilewise.base.errors import RowError
from tilewise.base.wording import quoted
from tilewise.files.dates import find_date, lacks_its_year
from tilewise.logbook.drafts import NO_YEAR, UNREAD_DATE, Draft
from tilewise.tiles.feedback import BETWEEN_BOARDS, GREEN, GREY, YELLOW
from tilewise.tiles.notation import has_squares, is_tiles, parse_rows, parse_share
from tilewise.tiles.notation.headings import HEADER, PUZZLE, day_of_puzzle, puzzle_day
from tilewise.tiles.rules import MODES
from tilewise.tiles.spelling import is_word, lower

LOST = "x", "❌", "lost", "loss", "fail", "failed", "dnf"
"""What people write in place of a score."""

_TAG = re.compile(r"\[([^\[\]]*)\]|(?<!\S)\(([^\W\d][^()]*)\)")
# The day and time of a message, as chats write them, or a score.
_BRACKETED = re.compile(r"\[(\d[^\[\]]*)\]|\(([1-7]|[1-6Xx]/6\*?)\)")
_AFTER_A_DASH = re.compile(r"[^\W\d],? [^\W\d]{3,11} [-–—] ([^\W\d]{3,})")
_ARROW = r"\s*(?:[=-]>|→)\s*"
_CHAIN = re.compile(rf"\W*+\w++(?:{_ARROW}\w++)+\W*")
_NUMBER = re.compile(r"\s*(#\d{1,4}|\d,?\d{3}|\d{3})[:,;]?\s*(?=[^\W\d]{3})")
_ARCHIVE = re.compile(r"(?i)\W*(?:wordle )?archive\b(?=[\W\d]*(?:wordle|$))")
_OTHER_GAME = re.compile(r"([^\W\d][\w.]{1,30}(?: \([^()]{1,20}\))?) +#?\d[\d,.]*\W+$")
_ANSWER = re.compile(
    r"(?i)(?<![^\s,;])(?:(?:the )?(?:answers?|solution)(?: ?[:=]| was\b)|--answer\b|=(?= )|[=-]>|→"
    r"|answer(?= (?!\w{6}\b)\w+$))"  # among words of six letters, ANSWER is a guess
)
_SERIAL_DATE = re.compile(r'^"?([45]\d{4})(?=\W+[^\W\d]{3})')
_FOREIGN_DATE = re.compile(r"\d\d?\.? (?:de )?[^\W\d]{3,10}\.? (?:de )?20\d\d\b")
_TOKEN = re.compile(r'[^\s,;|"]+')
_WORD_OF_SIGNS = re.compile(r"\d[\d=+*/-]*\d")
_NO_WORD_GAMES = "worldle", "tradle", "flagle", "statele"  # their squares are distances
_NUMBERED = {"guesses": "max_guesses", "boards": "boards", "turns": "score"}


def read_words(text: str, draft: Draft) -> None:
    """Fill a draft from a line such as `2025-03-02 crane moist [answer bayou] [hard]`."""
    text = _without_heading(text, draft)
    if number := _NUMBER.match(text):
        draft.puzzle_day, text = day_of_puzzle(number[1]), text[number.end() :]
    if _CHAIN.fullmatch(text):  # arrows between all the words point at no answer
        text = re.sub(_ARROW, " ", text)
    text, *answer = _ANSWER.split(text.strip(), maxsplit=1)
    if answer:
        draft.answers = _words(_TOKEN.findall(answer[0]), draft)
    if (aside := _AFTER_A_DASH.search(text)) and aside[1].lower() not in LOST:
        raise RowError("What follows the dash may be a guess or not. Put a remark after a # sign.")
    text = re.sub(r"(?<=[^\W\d])\*$", " *", text)
    tokens = [it for it in _TOKEN.findall(text) if it not in ("-", ":", "–", ">", "/")]
    if not re.search(r"\w[=:]\S|\.\S|\s\.", text):
        tokens = [token.rstrip(".!") for token in tokens]  # without rows, a dot is no tile
    if tokens[-1:] == ["*"]:
        read_tag("hard", draft)
        tokens.pop()
    last = tokens[-1].lower() if tokens else ""
    # Among words of four letters, LOST is a guess.
    crossed = last in LOST and (len(last) == 1 or len(last) != len(tokens[0]))
    if crossed or re.fullmatch("[1-7]", last):
        if not tokens[1:] and not draft.answers:
            raise RowError(f"If {tokens[0]} is a score, write {tokens[0]}/6, or head its column.")
        result = tokens.pop()
        draft.lost, draft.score = draft.lost or crossed, draft.score if crossed else int(result)
    if any(map(_shows_tiles, tokens)):
        rows = parse_rows(tokens)
        draft.guesses = _words([row.word for row in rows], draft)
        draft.tiles = tuple(row.tiles for row in rows)
    else:
        draft.guesses = _words(tokens, draft)
    dated = (draft.date or draft.puzzle_day) and not draft.tabled
    if dated and len(tokens) == 1 and (draft.score > 1 or crossed) and not draft.answers:
        draft.guesses, draft.answers = (), draft.guesses  # a day's answer, and the score


def read_share(text: str, draft: Draft) -> None:
    """Fill a draft from a share text, which may have lost its squares."""
    heading, draft.shared = text.partition("\n")[0], True
    score = score_in(heading)
    if score and (named := _OTHER_GAME.search(heading[max(0, score.start() - 80) : score.start()])):
        name = named[1].lower()
        if name in _NO_WORD_GAMES:
            raise RowError(f"It is a share of {named[1]}, which is no word game.")
        if name not in ("wordle", "tilewise") and not find_date(named[0]):
            draft.words = "nerdle" if name.startswith("nerdle") else named[1]
            heading = heading.replace(named[0], " ")
    _without_heading(heading, draft)
    if has_squares(text) or not draft.score:
        # A score that disagrees with the rows is a fault here, which is reported with its line.
        with gathered_warnings():
            share = parse_share(text)
        draft.tiles, draft.guesses = share.tiles, _words(list(share.words), draft)


def _without_heading(text: str, draft: Draft) -> str:
    """Note the tags, date, puzzle number and score, and return the rest."""
    text = _BRACKETED.sub(r" \1\2 ", text)
    for tag in _TAG.finditer(text):
        read_tag(tag[1] or tag[2] or "", draft)
    text = _TAG.sub(" ", text)
    found = find_date(text) or _SERIAL_DATE.match(text)
    # In Nerdle, 12-3-4=5 is no date.
    if found and not re.match(r"[=+*/-]\d", text[found.end() :]):
        draft.date, text = found[0].strip('"'), f"{text[: found.start()]} {text[found.end() :]}"
    if not draft.date and not draft.shared and lacks_its_year(text):
        raise RowError(NO_YEAR)
    if not draft.date and not draft.shared and (foreign := _FOREIGN_DATE.match(text)):
        raise RowError(UNREAD_DATE.format(quoted(foreign[0])))
    once_imported = draft.under_a_version and text.strip() == "archive"  # as a win in one
    if not once_imported and (archive := _ARCHIVE.match(text)):
        draft.archive, text = True, text[archive.end() :]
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
    if "/" not in text:
        return None
    blanked = re.sub(r"(?<!\S)\d[\d+*/-]*=\d", lambda it: " " * len(it[0]), text)
    return HEADER.search(blanked)


def read_tag(tag: str, draft: Draft) -> None:
    """Take in what stands between brackets."""
    key, value = re.split(r"[\s:=]+|$", tag.strip(), maxsplit=1)
    key = key.lower()
    draft.complete |= key in ("list", "tiles", "turns")
    if key in ("answer", "answers") and value:
        draft.answers = tuple(map(lower, _TOKEN.findall(value)))
    elif key == "list" and value:
        draft.words = value
    elif key == "player" and value:
        draft.player = value
    elif key == "seed" and re.fullmatch(r"\d{1,18}", value):
        draft.seed = int(value)
    elif key == "tiles" and set(value) <= {GREEN, YELLOW, GREY, BETWEEN_BOARDS, " "}:
        draft.tiles = tuple(value.split())
    elif key in _NUMBERED and re.fullmatch(r"\d\d?", value):
        setattr(draft, _NUMBERED[key], int(value))
    elif key in MODES and value.lower() in ("", "mode"):
        draft.mode = MODES[MODES.index(key)]
    elif key in ("lost", "absurdle", "archive", "practice") and not value:
        setattr(draft, key, True)
    elif is_word(key) and not value:
        draft.answers = (key,)
    else:
        raise RowError(f"{quoted(tag)} is not understood. Put a remark after a # sign.")


def _shows_tiles(token: str) -> bool:
    """Whether this is a row or its tiles, rather than a word such as 25693 or 48-32=16."""
    if token.isalpha():
        return False
    with suppress(RowError):
        return bool(parse_rows([token]))
    unlike_a_word = is_tiles(token) and not token.isalnum() and not _WORD_OF_SIGNS.fullmatch(token)
    return unlike_a_word or re.match(r"[^\W\d]+[=:].", token) is not None


def _words(tokens: list[str], draft: Draft) -> tuple[str, ...]:
    # Letters beside digits are a heading such as June 2026, but an import may once have kept one.
    with_signs = draft.under_a_version or not any(map(is_word, tokens))
    for token in tokens:
        if not (draft.words or is_word(token) or (with_signs and _WORD_OF_SIGNS.fullmatch(token))):
            raise RowError(f"{quoted(token)} is neither a word nor a date.")
    return tuple(map(lower, tokens))
