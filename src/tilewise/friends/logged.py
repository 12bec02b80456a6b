"""Between a league's scores and the games of a logbook."""

from tilewise.base.errors import InputError
from tilewise.friends.days import days_of_answers
from tilewise.friends.scores import GUESSES, LOST, DayScore, Scoresheet, first_scores, player_name
from tilewise.logbook import Games, Logbook, LoggedGame, Problem
from tilewise.logbook.identity import WORDLE_LISTS
from tilewise.tiles.spelling import USUAL_LENGTH


def scores_of(games: Games, owner: str | None) -> Scoresheet:
    """The daily games. Those that name no player are the `owner`'s. No word of them is kept."""
    scores, reasons = [], {problem.line: problem.reason for problem in games.problems}
    days = days_of_answers()
    for game in filter(_is_daily, games.games):
        day = game.date or days.get("".join(game.answers))
        if day and (name := game.player or owner):
            turns = game.turns if game.won else LOST
            hard = game.mode != "normal"
            scores.append(DayScore(player_name(name), day, turns, game.tiles[:GUESSES], hard))
        else:
            reasons[game.line] = f"It names no {'player' if day else 'day'}."
    problems = [Problem(line=line, text="", reason=reasons[line]) for line in sorted(reasons)]
    return Scoresheet(first_scores(scores), problems)


def _is_daily(game: LoggedGame) -> bool:
    lengths = {len(row) for row in (*game.guesses, *game.tiles)}
    usual_rules = game.has_one_answer and not game.max_guesses
    is_wordle = game.words in WORDLE_LISTS and usual_rules and lengths <= {USUAL_LENGTH}
    return is_wordle and game.kind == "daily"


def own_games_text(sheet: Scoresheet) -> str:
    """The games of the one who keeps the sheet, as a games file."""
    if not sheet.me:
        raise InputError("Say first which of the players you are.")
    me = sheet.name_of(sheet.me).casefold()
    games = (
        LoggedGame(
            date=score.day,
            tiles=score.tiles,
            won=score.turns != LOST,
            turns=min(score.turns, GUESSES),
            mode="hard" if score.hard else "normal",
        )
        for score in sheet.counted()
        if score.player.casefold() == me
    )
    return Logbook().add(games).text
