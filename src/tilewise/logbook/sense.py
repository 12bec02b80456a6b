"""What can be read as a game may still be none: it has to be possible, and to fit its file."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from tilewise.base.errors import RowError
from tilewise.base.messages import Mend
from tilewise.base.wording import counted
from tilewise.files.dates import find_date
from tilewise.lexicon import Lexicon
from tilewise.lexicon.builtin import BUILT_IN, builtin
from tilewise.logbook.drafts import Draft
from tilewise.logbook.identity import WORDLE_LISTS, Register
from tilewise.logbook.model import LoggedGame, has_come
from tilewise.tiles.feedback import is_win
from tilewise.tiles.rules import usual_cap
from tilewise.tiles.spelling import USUAL_LENGTH, capitals

_FEWEST_EQUAL_LINES, _SAMPLE = 8, 20
_NAME_THE_LIST = Mend("If the games were played on another list, name it with {words}.", words=...)

_Read = Mapping[int, LoggedGame]
_Objections = Iterator[tuple[int, RowError]]


def objections(
    drafts: Sequence[Draft], read: _Read, lexicon: Lexicon | None
) -> dict[int, RowError]:
    """Why some games that were read do not count, by the index of each one's draft."""
    usual = lexicon if lexicon and lexicon.name not in WORDLE_LISTS else None
    # What tilewise wrote was a game then, and opens whole whatever is thought of it now.
    typed = {at: game for at, game in read.items() if not drafts[at].is_own_line(game)}
    found = {at: it for at, game in typed.items() if (it := _impossible(drafts[at], game, usual))}
    length = usual.length if usual else USUAL_LENGTH
    for check in _strays, _outnumbered, _answers_or_words, _reposts:
        found |= check(drafts, {at: it for at, it in typed.items() if at not in found}, length)
    return found


def _impossible(draft: Draft, game: LoggedGame, usual: Lexicon | None) -> RowError | None:
    if game.date and not has_come(game.date):
        return RowError(f"Its day, {game.date}, has not come yet.")
    if draft.score and game.tiles and draft.score != len(game.tiles):
        return RowError(f"Its score is {draft.score}, but it has {counted(game.turns, 'row')}.")
    solved = bool(game.tiles) and is_win(game.tiles[-1])
    allowed = game.max_guesses or usual_cap(game.boards)
    if game.turns > allowed and not game.absurdle and not draft.complete:
        return RowError(f"It has {game.turns} guesses, and the game allows {allowed}.")
    if (draft.lost and solved and game.turns <= allowed) or (draft.won and not game.won):
        return RowError("Its result does not agree with its rows.")
    given_up = draft.lost or draft.complete or "answer" in draft.text.lower()
    if not game.won and game.turns < allowed and game.answers and not given_up:
        cause = f"Its guesses stop before {capitals(game.answers[0])}, which is read as its answer."
        return RowError(cause, Mend("Add the last guess, or say that it was lost."))
    words = game.guesses + game.answers
    if words and (lexicon := _list_of(game, words[0], usual)):
        for word in words:
            if word not in lexicon:
                cause = f"{capitals(word)} is not a word of the list {lexicon.title}."
                return RowError(cause, _NAME_THE_LIST)
    return None


def _list_of(game: LoggedGame, word: str, usual: Lexicon | None) -> Lexicon | None:
    """None where the list is not at hand, or where the real game allows more, as Nerdle does."""
    if "=" in word:
        return None
    if game.words not in WORDLE_LISTS:
        return builtin(game.words, len(word)) if game.words and game.words in BUILT_IN else None
    if usual and not game.words:
        return usual
    return builtin("nyt" if len(word) == USUAL_LENGTH else "english", len(word))


def _strays(drafts: Sequence[Draft], games: _Read, length: int) -> _Objections:
    """What has the shape of a game, and nothing else to vouch for it."""
    longer = [game for game in games.values() if game.turns > 1]
    openers = {game.guesses[:1] for game in longer}
    for at, game in games.items():
        draft = drafts[at]
        one_word = _is_plain(draft) and game.turns == 1 and game.won and not draft.score
        headless = draft.shared and not (draft.score or draft.puzzle_day or game.guesses)
        if draft.in_a_chat and not draft.shared:
            yield at, RowError("It is a message, and no share.")
        elif headless and game.boards == 1 and (game.turns == 1 or len(game.tiles[0]) != length):
            yield at, RowError("Its squares have no heading that says which game they are.")
        elif _is_bare(draft) and (game.turns == 1 or not game.guesses):
            yield at, RowError("It looks like a title. If it is a game, put its date before it.")
        elif one_word and longer and game.guesses not in openers:
            yield at, RowError("It has one word, as a remark has. If it is a win in one, add 1/6.")
        elif _is_plain(draft) and not game.guesses and game.max_guesses:
            yield at, RowError(f"Its score is out of {game.max_guesses}, as no Wordle's is.")


def _outnumbered(drafts: Sequence[Draft], games: _Read, length: int) -> _Objections:
    """Any few words of one length could be a game, so they count only where such lines prevail.

    A line with a date is weighed against the others with one, and a bare line against all.
    What tilewise adds to a file plays no part, so the lines above it keep their meaning.
    """
    plain = {at: it for at, it in games.items() if _is_plain(drafts[at])}
    sizes = {at: len(next(iter(it.guesses + it.answers), "")) or length for at, it in plain.items()}
    typed = [at for at, draft in enumerate(drafts) if not draft.under_a_version]
    dated = [at for at in typed if drafts[at].fault and find_date(drafts[at].text)]
    dated += [at for at in typed if at in plain and not _is_bare(drafts[at])]
    alike, alike_dated = (Counter(map(sizes.get, some)) for some in (typed, dated))
    entries = len(typed) - (0 not in games)  # the first may be a title
    bare = [plain[at] for at in typed if at in plain and _is_bare(drafts[at])]
    for at, game in plain.items():
        size, is_bare = sizes[at], _is_bare(drafts[at])
        if drafts[at].under_a_version:
            continue
        if size != length and (is_bare or 2 * alike_dated[size] <= len(dated)):
            yield at, RowError(f"Its words have {size} letters, not {length}.", _NAME_THE_LIST)
        elif not is_bare and 2 * alike_dated[size] < len(dated):
            yield at, RowError("Most lines with a date are no games, so this is taken for none.")
        elif is_bare and (2 * alike[size] <= entries or not _has_its_like(game, bare, entries)):
            yield at, RowError("It has only words. If it is a game, put its date before it.")


def _has_its_like(game: LoggedGame, bare: Sequence[LoggedGame], entries: int) -> bool:
    """One word a line may be a list, and two words a remark, unless bare games are the rule."""
    if game.last_line > game.line:
        return len(bare) > 1
    return game.turns > 2 or (
        2 * len(bare) > entries and any(it.turns > 2 for it in bare[:_SAMPLE])
    )


def _is_plain(draft: Draft) -> bool:
    """Whether an entry has no tiles, no tag of tilewise's, and no heading above its column."""
    return not (draft.tiles or draft.shared or draft.complete or draft.tabled)


def _is_bare(draft: Draft) -> bool:
    return _is_plain(draft) and not (draft.date or draft.puzzle_day)


def _answers_or_words(drafts: Sequence[Draft], games: _Read, _: int) -> _Objections:
    """A list of past answers reads as wins in one, and a word list as games of one length."""
    in_one = [at for at, it in games.items() if it.won and it.turns == 1 and not drafts[at].shared]
    if len(in_one) > 1 and 4 * len(in_one) > len(games):
        cause = (
            f"{counted(len(in_one), 'game')} would be won in one guess, so the file is "
            "misunderstood. If these are answers, give each its score, as in 2025-03-02 bayou 4/6."
        )
        yield from ((at, RowError(cause)) for at in in_one)
    if any(it.won and not it.turns for it in drafts) and not any(it.won for it in games.values()):
        cause = "The table does not say how many guesses a win took, so only losses would count."
        yield from ((at, RowError(cause)) for at in games)
    bare = [at for at in games if _is_bare(drafts[at])]
    if len(bare) >= _FEWEST_EQUAL_LINES and len({games[at].turns for at in bare[:-1]}) == 1:
        cause = "Every line has as many words as the next, as in a word list."
        yield from ((at, RowError(cause)) for at in bare)


def _reposts(drafts: Sequence[Draft], games: _Read, _: int) -> _Objections:
    """A share that is posted twice is one game, and a chat has shares of other games too."""
    shares = {at: it for at, it in games.items() if drafts[at].shared}
    has_wordle = any(drafts[at].puzzle_day for at in shares)
    seen = Register()
    for at, game in shares.items():
        if drafts[at].under_a_version:
            continue  # its doubles are merged only when the player asks
        if has_wordle and game.words and game.words not in BUILT_IN:
            yield at, RowError(f"It is a share of another game, {game.words}.")
        elif game.date and (first := seen.same_as(game)):
            yield at, RowError(f"It repeats the game on line {first.line}.")
        else:
            seen.add(game)
