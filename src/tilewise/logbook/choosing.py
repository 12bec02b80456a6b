"""Which of a file's games are counted together, and their streaks."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import groupby

from tilewise.base.doubts import warn
from tilewise.base.errors import InputError
from tilewise.base.messages import Mend
from tilewise.base.wording import quoted, series
from tilewise.game import Game
from tilewise.logbook.identity import WORDLE_LISTS
from tilewise.logbook.model import GameKind, Games, LoggedGame

_PLAYERS_NAMED = 12
_CHOOSE_A_PLAYER = Mend("Choose a player with {player}.", player=...)


def of_player(games: Games, player: str | None) -> list[LoggedGame]:
    """One player's games: by default those that name nobody, or of the only player named."""
    players = games.players
    names = [*map(quoted, players[:_PLAYERS_NAMED]), *["others"] * (len(players) > _PLAYERS_NAMED)]
    if player is not None:
        own = [it for it in games.games if (it.player or "").casefold() == player.casefold()]
        if not own:
            there = f"The players are {series(names)}." if names else "The games name no player."
            raise InputError(f"No game is by {quoted(player)}. {there}")
        return own
    unnamed = [game for game in games.games if not game.player]
    if unnamed and players:
        warn(f"The games of {series(names)} are left out.", _CHOOSE_A_PLAYER)
    elif len(players) > 1:
        raise InputError(f"The games are of several players: {series(names)}.", _CHOOSE_A_PLAYER)
    return unnamed or list(games.games)


def of_one_kind(
    games: Sequence[LoggedGame], kind: GameKind | None, where: Game | None
) -> list[LoggedGame]:
    """The games of one kind, on one number of boards: by default the daily ones on one board."""
    kinds = Counter(game.kind for game in games)
    if not kind and kinds:
        kind = "daily" if "daily" in kinds else kinds.most_common(1)[0][0]
    games = [game for game in games if game.kind == kind]
    shape, shapes = (1, False), Counter((game.boards, game.absurdle) for game in games)
    if where and (where.boards, where.absurdle) != shape:
        shape = where.boards, where.absurdle
    elif shapes and shape not in shapes:
        shape = shapes.most_common(1)[0][0]
    return [game for game in games if (game.boards, game.absurdle) == shape]


def streaks(games: Sequence[LoggedGame], today: datetime.date) -> tuple[int, int]:
    """The current run of wins and the longest. For daily games a missed day ends it too."""
    results = [game.won for game in games]
    days: dict[int, bool] = {}
    for game in _of_the_usual_list(games):
        if game.kind == "daily" and game.date and (game.date - today).days <= 1:
            days[game.date.toordinal()] = days.get(game.date.toordinal(), True) and game.won
    if days:
        # Today's game may be yet to come.
        last = max(*days, today.toordinal() - 1)
        results = [days.get(day, False) for day in range(min(days), last + 1)]
    runs = [len(list(run)) for won, run in groupby(results) if won]
    return runs[-1] if results and results[-1] else 0, max(runs, default=0)


def _of_the_usual_list(games: Sequence[LoggedGame]) -> list[LoggedGame]:
    """A lost Nerdle does not end a streak at Wordle, and a won one does not keep it going."""
    by_list = defaultdict(list)
    for game in games:
        by_list[None if game.words in WORDLE_LISTS else game.words].append(game)
    return max(by_list.values(), key=len, default=[])
