"""A game's word lists, found in its script by their shape. The script is only ever searched."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace

from tilewise.base.errors import FileError
from tilewise.base.messages import Message
from tilewise.base.wording import quoted
from tilewise.lexicon.formats.entries import ADD_SYMBOLS, Choices, Entries, check_count, is_label
from tilewise.lexicon.formats.roles import (
    Found,
    Listed,
    merged_list,
    two_lists,
    with_other_lengths,
    word_lists,
)
from tilewise.tiles.spelling import tidy

# No pattern tracks whether it is inside a string or a comment, which only a full parser could.
# Instead no string in an array may hold a bracket, so a false start never swallows a true one.
# Repeats are possessive or bounded, so time is in proportion to the script.
_STRING = "|".join(rf"{quote}[^{quote}\[\]\n]{{0,200}}+{quote}" for quote in "\"'`")
_COMMENT = r"(?://|#)[^\n]{0,300}+(?=\n)|/\*(?:[^*]|\*(?!/)){0,300}+\*/"
_FILLER = rf"(?:[\s,]++|\\++[nrt]?|{_COMMENT})"
_ARRAY = re.compile(rf"\[{_FILLER}{{0,60}}+(?:{_STRING})(?:{_FILLER}++|{_STRING}|[\w.$]++)*+(\]?)")
_ITEM = re.compile(rf"({_STRING})|{_COMMENT}")
_LONG_STRING = re.compile(
    "|".join(rf"{q}(?:[^{q}\"=(){{}}<>\[\]\\]|\\[nrt'\n]){{15,}}+(?={q}|\\\"|\Z)" for q in "\"'`")
)
_KEYED = re.compile(r"""[{,]\s*+["']?(\w{3,9}+)["']?\s*+:\s*+["'`]([^"'`\s]{3,30}+)["'`]""")
_DELIMITER = re.compile(r"(?<=\w\w)[^\w\s'\u0300-\U0010ffff]")
_ESCAPE = re.compile(r"\\\\?(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|u\{([0-9a-fA-F]{1,5})\})")
_CODE = re.compile(
    r"""(?:[=(:]|default|return)\s*+\[\s*+["'`\\/]|\b(?:var|let|const)\s++[\w$]++\s*+=|"""
    r"""\bfunction\b\s*+[\w$]*+\(|\.split\(|\)\s*+=>"""
)
# Fewer words than this are more likely some setting of the page than a game's list.
_FEWEST_WORDS = 20
_FEWEST_IN_ANOTHER_GAME = 200  # more than there are currencies or countries
_SHORT_LIST = 60  # characters


def looks_like_code(text: str) -> bool:
    """Whether the text has a declaration, a function or an array, which no list or table has."""
    return any(mark in text for mark in "=([") and _CODE.search(text) is not None


def entries_in_scripts(scripts: Mapping[str, str], name: str, choices: Choices) -> Entries:
    """The answers and guesses in some scripts, which are given by what to call them."""
    found = [
        one for label, text in scripts.items() for one in _lists_in(text, label, name, choices)
    ]
    lists = word_lists(found, choices)
    size = sum(len(word) for listed in lists for word in listed.words)
    few = sum(len(listed.words) for listed in lists) < _FEWEST_WORDS
    if not lists or (few and 20 * size < sum(map(len, scripts.values()))):
        letters = f"{choices.length} letters" if choices.length else "one length"
        raise FileError(
            f"{name} holds no array or delimited string of words of {letters}. If the game "
            "fetches its words from another file, give that file.",
            ADD_SYMBOLS,
        )
    for listed in lists[:2]:
        if not listed.found.whole:
            raise FileError(f"{name} is cut short or damaged: {listed} never ends.")
    entries = with_other_lengths(_roles(lists), found, choices, _FEWEST_IN_ANOTHER_GAME)
    # A game keeps its answers in the order of their dates, and nothing should give that away.
    answers = None if entries.answers is None else sorted(entries.answers)
    return replace(entries, words=sorted(entries.words), answers=answers)


def _roles(lists: list[Listed]) -> Entries:
    longest, *rest = lists
    merged = merged_list(longest)
    if merged and not (rest and len(rest[0].words) >= len(merged.answers or ())):
        entries, unused = merged, rest
    elif rest:
        entries, unused = two_lists(longest, rest[0]), rest[1:]
    else:
        note = f"The answers and the guesses are both {longest}, because it is the only list."
        entries, unused = replace(longest.found.entries, notes=(note,)), []
    if unused:
        doubt = f"{entries.notes[0]} Left out: {', '.join(map(str, unused[:5]))}."
        return replace(entries, doubts=(Message(doubt),))
    return entries


def _lists_in(script: str, label: str, name: str, choices: Choices) -> Iterator[Found]:
    script = _ESCAPE.sub(_unescaped, script)
    # A whole program has thousands of short arrays and strings, and an excerpt has short lists.
    shortest = min(_SHORT_LIST, len(script) // _SHORT_LIST)
    for array in _matches(_ARRAY, script, shortest):
        check_count(name, array[0].count(","))
        items = [tidy(item[1:-1].rstrip("\\")) for item in _ITEM.findall(array[0]) if item]
        if len(items) > 1:
            yield Found(
                _place("array", array, label), Entries(items), choices, whole=bool(array[1])
            )
    # Records such as `{ n: 1, word: "cigar" }` have their words under one key.
    keyed = defaultdict(list)
    for key, word in _KEYED.findall(script):
        keyed[key].append(tidy(word))
    for key, words in keyed.items():
        if len(words) > 2 and is_label(key):
            yield Found(f"the values of {quoted(key)} in {label}", Entries(words), choices)
    for string in _matches(_LONG_STRING, script, shortest):
        text = re.sub(r"\\[nrt\n]", " ", string[0][1:])
        if delimiter := _DELIMITER.search(text, 0, 30):
            text = text.replace(delimiter[0], " ")
        items = tidy(text).split()
        check_count(name, len(items))
        # Prose repeats its words, and a list does not.
        if len(items) > 2 and 10 * len(set(items)) >= 9 * len(items):
            whole = string.end() < len(script)
            yield Found(_place("string", string, label), Entries(items), choices, whole)


def _matches(pattern: re.Pattern[str], script: str, shortest: int) -> Iterator[re.Match[str]]:
    return (match for match in pattern.finditer(script) if len(match[0]) >= shortest)


def _place(what: str, match: re.Match[str], label: str) -> str:
    return f"the {what} at character {match.start() + 1:,} of {label}"


def _unescaped(escape: re.Match[str]) -> str:
    character = chr(int(escape[escape.lastindex or 0], 16))
    # An escaped quote or bracket must not end a string or an array.
    return character if character.isalpha() or "\u0300" <= character <= "\u036f" else " "
