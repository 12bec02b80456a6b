"""What is said of the words that fit. Likely words lead, and rare ones stand apart."""

from tilewise.base.wording import counted, series
from tilewise.game import Position
from tilewise.tiles.feedback import is_win

LIKELY_AND_RARE = "Likely words are the usual answers. Rare ones are allowed, but seldom chosen."
_MOST_SUSPECTS = 2


def noun_of(position: Position) -> str:
    """What one of the words that are counted here is called."""
    noun = "answer" if position.game.lexicon.symbols else "word"
    if not position.rare:
        return noun
    return f"likely {noun}" if position.remaining else f"rare {noun}"


def tally(position: Position, examples: str = "") -> str:
    """As in "7 likely words, and 37 rare". The `examples` follow the first count."""
    first = counted(position.remaining or position.rare, noun_of(position)) + examples
    return f"{first}, and {position.rare:,} rare" if position.remaining and position.rare else first


def left_after(tiles: str, remaining: int, rare: int) -> str:
    """The count that stands beside a row, as in "7" or "2 rare". A winning row has none."""
    return "" if is_win(tiles) else f"{remaining:,}" if remaining else f"{rare:,} rare"


def doubt(position: Position) -> str | None:
    """Where only rare words fit, a slip of the finger is likelier than a rare answer."""
    if position.won or not position.widened:
        return None
    board = next(board for board in position.open_boards if board.widened)
    only = "Only a rare word fits" if board.rare == 1 else "Only rare words fit"
    if len(position.boards) > 1:
        only += f" board {position.boards.index(board) + 1}"
    rows = list(dict.fromkeys(f"{fix.index + 1}" for fix in position.corrections))
    if not rows:
        return f"{only}."
    return (
        f"{only}: check the colours of row {series(sorted(rows[:_MOST_SUSPECTS], key=int), 'or')}."
    )
