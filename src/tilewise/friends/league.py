"""The `league` call and its result."""

import datetime
import os
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import field, replace
from statistics import fmean
from typing import TYPE_CHECKING, Any

from tilewise.base.errors import InputError
from tilewise.base.results import Result
from tilewise.base.summary import distribution_of
from tilewise.base.wording import counted, percent, quoted, series
from tilewise.charts.charted import Charted
from tilewise.files import Document, Origin
from tilewise.friends.days import open_answers
from tilewise.friends.openers import UsualOpener, cost_of, saving_of, usual_openers
from tilewise.friends.reading import read_scoresheets
from tilewise.friends.scores import LOST, DayScore, Scoresheet, player_name
from tilewise.friends.standings import (
    HardDay,
    HeadToHead,
    Scoreboard,
    adjusted_means,
    days_won,
    hardest_days,
    heads_to_heads,
)
from tilewise.logbook import Problem
from tilewise.tiles.spelling import capitals

if TYPE_CHECKING:
    from tilewise.charts.theme import Chart

_GAMES_TO_RANK = 10
_PLAYERS_NAMED = 10
_NOTICEABLE = 0.015  # guesses a game; the estimates are no finer


class LeaguePlayer(Result):
    """One player's line of the standings."""

    name: str
    """As the chat has it, unless it was renamed."""
    games: int
    """How many days they played."""
    lost: int
    """How many of those they lost."""
    mean: float
    """Their mean number of guesses, with a lost game as 7."""
    distribution: Mapping[int, int] = field(hash=False)
    """How many games took each number of guesses, with a lost game as 7."""
    days_won: int
    """The days on which they solved it, others played, and nobody did better."""
    adjusted: float
    """Their mean with each day's difficulty taken out, as if they had played on every day."""
    place: int | None
    """1 for the least `adjusted`. None with under 10 games and under a third of the keenest's."""
    opener: str | None
    """The word that gives their first rows, if one stands out from chance."""
    opener_share: float | None
    """The share of their first rows that it gives, on the days whose answers are known."""
    opener_cost: float | None
    """The guesses a game that it costs beside the best opener, if the best play follows."""
    opener_saving: float | None
    """The guesses a game that it saves beside an ordinary word. Below 0, it is the worse."""
    opener_note: str | None
    """The opener's figures as a sentence."""


class League(Charted):
    """A group's standings. A lost game counts as 7 guesses."""

    players: tuple[LeaguePlayer, ...]
    """Best first, and then those with too few games for a place."""
    pairs: tuple[HeadToHead, ...]
    """Every two players who have a day in common."""
    hardest: tuple[HardDay, ...]
    """The group's five hardest days."""
    first_day: datetime.date
    """The first day that counts."""
    last_day: datetime.date
    """The last."""
    text: str
    """The standings in a few lines, to send to the chat. They name no answer."""
    problems: tuple[Problem, ...]
    """The shares that could not be counted. `text` holds the sender, and never the message."""
    scores: tuple[DayScore, ...] = field(repr=False)

    @property
    def rows(self) -> list[dict[str, Any]]:
        """One row for each player, best first."""
        flat = [player.to_dict() for player in self.players]
        return [{k: it[k] for k in it if k not in ("distribution", "opener_note")} for it in flat]

    def between(self, one: str, other: str) -> HeadToHead:
        """The head to head of two players, named in either order."""
        names = {_known(name, [it.name for it in self.players]) for name in (one, other)}
        for pair in self.pairs:
            if {pair.first, pair.second} == names:
                return pair
        raise InputError(f"{quoted(one)} and {quoted(other)} are not two who played the same day.")

    def chart(self, kind: str | None = None) -> "Chart":
        """The players' `form` over time, the `spread` of their guesses, or by default both."""
        from tilewise.charts.league import form_chart, spread_chart
        from tilewise.charts.theme import choose

        games: dict[str, list[tuple[datetime.date, int]]] = {it.name: [] for it in self.players}
        for score in self.scores:
            games[score.player].append((score.day, score.turns))
        spreads = {player.name: player.distribution for player in self.players}
        parts = {"form": lambda: form_chart(games), "spread": lambda: spread_chart(spreads)}
        return choose(parts, kind)


def league(
    files: Origin | Iterable[Origin],
    *,
    since: datetime.date | None = None,
    until: datetime.date | None = None,
    rename: Mapping[str, str] | None = None,
    day_first: bool | None = None,
    encoding: str | None = None,
) -> League:
    """The standings of the players in chat exports, games files and tables, which may overlap.

    `since` and `until` are the first and last days that count. `rename` gives senders new
    names, and two who get one name are one player.
    """
    origins = [files] if isinstance(files, str | os.PathLike | Document) else list(files)
    sheet = read_scoresheets(origins, day_first=day_first, encoding=encoding)
    return league_of(_renamed(sheet, rename or {}), since, until)


def league_of(
    sheet: Scoresheet, since: datetime.date | None, until: datetime.date | None
) -> League:
    """The standings of a sheet that has been read."""
    scores = _within(sheet.counted(), since or datetime.date.min, until or datetime.date.max)
    board, answers = Scoreboard.of(scores), open_answers()
    players = _players(scores, board, usual_openers(scores, answers))
    pairs = tuple(heads_to_heads(board, [player.name for player in players]))
    return League(
        players=players,
        pairs=pairs,
        hardest=hardest_days(board, answers),
        first_day=board.days[0],
        last_day=board.days[-1],
        text=_text(players, pairs, board.days),
        problems=tuple(sheet.problems),
        scores=tuple(scores),
    )


def _renamed(sheet: Scoresheet, rename: Mapping[str, str]) -> Scoresheet:
    now = {it.player: sheet.name_of(it.player) for it in sheet.scores}
    names = sorted(set(now.values()))
    new = {_known(old, names): player_name(name) for old, name in rename.items()}
    return replace(sheet, renamed={sender: new.get(name, name) for sender, name in now.items()})


def _known(typed: str, names: Sequence[str]) -> str:
    for name in names:
        if name.casefold() == player_name(typed).casefold():
            return name
    some = [*map(quoted, names[:_PLAYERS_NAMED]), *["others"] * (len(names) > _PLAYERS_NAMED)]
    raise InputError(f"No player is called {quoted(typed)}. The league has {series(some)}.")


def _within(scores: list[DayScore], since: datetime.date, until: datetime.date) -> list[DayScore]:
    if not scores:
        raise InputError("The league has no results yet.")
    if since > until:
        raise InputError(f"The first day, {since}, is after the last, {until}.")
    if within := sorted((it for it in scores if since <= it.day <= until), key=lambda it: it.day):
        return within
    days = [score.day for score in scores]
    raise InputError(f"Nobody played on those days. Results run from {min(days)} to {max(days)}.")


def _players(
    scores: Iterable[DayScore], board: Scoreboard, openers: Mapping[str, UsualOpener]
) -> tuple[LeaguePlayer, ...]:
    turns = defaultdict(list)
    for score in scores:
        turns[score.player].append(score.turns)
    adjusted, won = adjusted_means(board), days_won(board)
    # One lucky game must not top the table.
    needed = min(_GAMES_TO_RANK, max(map(len, turns.values())) / 3)
    placed = {name: adjusted[name] for name in turns if len(turns[name]) >= needed}
    order = sorted(turns, key=lambda it: (it not in placed, adjusted[it], -len(turns[it]), it))
    return tuple(
        LeaguePlayer(
            name=name,
            games=len(turns[name]),
            lost=turns[name].count(LOST),
            mean=fmean(turns[name]),
            distribution=distribution_of(turns[name]),
            days_won=won[name],
            adjusted=adjusted[name],
            place=1 + sum(it < placed[name] for it in placed.values()) if name in placed else None,
            **_opener_fields(openers.get(name)),
        )
        for name in order
    )


def _opener_fields(opener: UsualOpener | None) -> dict[str, Any]:
    names = "opener", "opener_share", "opener_cost", "opener_saving", "opener_note"
    if not opener:
        return dict.fromkeys(names)
    cost, saving = cost_of(opener.word), saving_of(opener.word)
    verb = "saves" if saving > 0 else "costs"
    if cost < _NOTICEABLE:
        worth = f"matches the best opener, and {verb} {abs(saving):.2f} guesses a game"
    else:
        worth = (
            f"costs {cost:.2f} guesses a game against the best opener, and {verb} {abs(saving):.2f}"
        )
    note = (
        f"{capitals(opener.word)} fits {percent(opener.share)} of first rows. "
        f"It {worth} against an ordinary word."
    )
    return dict(zip(names, (*opener, cost, saving, note), strict=True))


def _text(
    players: Sequence[LeaguePlayer], pairs: Sequence[HeadToHead], days: Sequence[datetime.date]
) -> str:
    placed = [player for player in players if player.place][:_PLAYERS_NAMED]
    span = " to ".join(dict.fromkeys(f"{day.day} {day:%b %Y}" for day in (days[0], days[-1])))
    lines = [
        f"{it.place}. {it.name} {it.adjusted:.2f} ({counted(it.games, 'game')})" for it in placed
    ]
    leaders = [player.name for player in placed[:2]]
    verdict = [pair.sentence for pair in pairs[:1] if [pair.first, pair.second] == leaders]
    return "\n".join([f"Wordle league, {span}, in guesses a game:", *lines, *verdict])
