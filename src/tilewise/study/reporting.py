"""One page that studies a list: every chart, each with a few words on what it shows."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from pathlib import Path

from tilewise.base import progress
from tilewise.base.errors import InputError
from tilewise.base.files import StrPath, check_writable, write_whole
from tilewise.base.messages import Mend
from tilewise.base.wording import counted, series
from tilewise.charts.bars import bars_chart
from tilewise.charts.output import figure, page
from tilewise.charts.theme import Chart
from tilewise.game import Game, Position, position_of
from tilewise.game.arguments import typed_words
from tilewise.study.counting import letters
from tilewise.study.difficulty import FINAL_GAMES, hardest, traps
from tilewise.study.names import TITLES
from tilewise.study.opening import USUAL_COUNT, openers
from tilewise.study.ranking import rank
from tilewise.study.simulation import simulate

Figures = Iterator[tuple[str, Chart]]
"""Charts, each after the plain text that introduces it."""

_MOST_GAMES = 5000
_SET_EFFORT = 0.05
_MOST_LISTED = 12


def report(
    where: Game | Position,
    path: StrPath,
    *,
    tries: Iterable[str] = (),
    threads: int | None = None,
) -> None:
    """Write an HTML page that needs no other file. `tries` are marked in its ranking."""
    if Path(path).suffix.lower() not in (".html", ".htm"):
        # Otherwise `report words.txt`, meant as the list to study, would destroy that list.
        raise InputError(
            f"The report is a web page, so its file must end in .html, and {path} does not.",
            Mend("To study a list of your own, give it with {words}.", words=...),
        )
    check_writable(path)
    position = position_of(where)
    game, tried = position.game, typed_words(position, tries)
    sections = {
        "Letters": _letters(position),
        "The best guess": _ranking(position, tried, threads),
        "Opening sets": _opening(position),
        "Strategies": _strategies(position, threads),
        "Hard answers and traps": _difficulty(position),
    }
    title = f"A study of {game.lexicon.title}" + (f" after {position}" if position.rows else "")
    guesses = counted(len(position.legal_guesses), "guess", "guesses")
    about = (
        f"{counted(len(position.candidates), 'answer')} of {game.lexicon.length} letters, "
        f"all taken as equally likely, and {guesses} to choose from, in {game.mode} mode."
    )
    body = [f"<h1>{escape(title)}</h1>", f"<p>{escape(about)}</p>"]
    for done, (heading, figures) in enumerate(sections.items()):
        progress.report("Writing the report", done / len(sections))
        body.append(f"<h2>{heading}</h2>")
        with progress.watch(None):
            body += [f"<p>{escape(text)}</p>\n{figure(chart)}" for text, chart in figures]
    write_whole(path, page(title, "\n".join(body)))


def _letters(position: Position) -> Figures:
    counts, capitals = letters(position), position.game.capitals
    order = list(counts.overall)
    text = (
        f"{series(capitals(''.join(order[:5])))} lead, with "
        f"{sum(counts.shares[letter] for letter in order[:5]):.0%} of all letters. "
        f"{capitals(order[-1])} is last, in {counted(int(counts.containing[order[-1]]), 'word')}."
    )
    yield text, counts.chart("overall")

    leaders = [next(iter(place)) for place in counts.by_position]
    ending, words = next(iter(counts.endings[2].items()))
    text = (
        f"From first to last, the positions are led by {series(capitals(''.join(leaders)))}. "
        f"The commonest two-letter ending is {capitals(ending)}, in {counted(int(words), 'word')}."
    )
    yield text, counts.chart("positions")

    share, letter, place = max(
        (tally.get(letter, 0) / counts.overall[letter], letter, place)
        for place, tally in enumerate(counts.by_position, 1)
        for letter in order[:20]
    )
    text = (
        f"Of the common letters, {capitals(letter)} keeps most to one place: "
        f"{share:.0%} of the time it stands in position {place}."
    )
    yield text, counts.chart("heatmap")

    if not counts.vowel_letters:
        return
    usual = max(counts.vowels, key=counts.vowels.__getitem__)
    text = (
        f"{counts.vowels[usual] / counts.weight:.0%} of the words have {counted(usual, 'vowel')}, "
        f"and {counts.repeats / counts.weight:.0%} repeat a letter."
    )
    yield text, counts.chart("vowels")


def _ranking(position: Position, tries: Sequence[str], threads: int | None) -> Figures:
    capitals = position.game.capitals
    ranking = rank(position, by="entropy", tries=tries, threads=threads)
    by_points = rank(position, by="points", top=1).best
    text = (
        f"{capitals(ranking.best.word)} tells the most: {ranking.best.score:.2f} bits, "
        f"where each bit halves the words left. By points, at 3 for a green and 1 for a yellow, "
        f"the leader is {capitals(by_points.word)}, with {by_points.score:.2f}."
    )
    yield text, ranking.chart("leaders")

    everything = rank(position, by="entropy", top=None, threads=threads).ranking
    middle, last = everything[len(everything) // 2], everything[-1]
    text = (
        f"A middling word such as {capitals(middle.word)} gives {middle.score:.2f} bits, "
        f"and the last, {capitals(last.word)}, gives {last.score:.2f}."
    )
    places = [f"{capitals(entry.word)} is number {entry.place:,}" for entry in ranking.tried]
    yield f"{text} {series(places)}." if places else text, ranking.chart("histogram")


def _opening(position: Position) -> Figures:
    capitals = position.game.capitals
    count = min(USUAL_COUNT, len(position.legal_guesses))
    best = openers(position, count=count, best=True, effort=_SET_EFFORT)
    claim = "No set of that size covers more" if best.proven else "The search found no better set"
    text = (
        f"Opening with {series([capitals(word) for word in best.words])} leaves on average "
        f"{best.expected_left:.1f} of the answers, and {best.worst_left:,} at worst. "
        f"{claim}: its coverage is {best.score:.3f}, with the commonest letter as 1."
    )
    yield text, best.chart("letters")

    gains = [f"{capitals(step.word)} adds {step.gain:.2f}" for step in best.steps]
    greedy = openers(position, count=count)
    text = (
        f"{series(gains)}. Taking the best word at each stage instead gives "
        f"{series([capitals(word) for word in greedy.words])}, which cover {greedy.score:.3f}."
    )
    yield text, best.chart("stages")


def _strategies(position: Position, threads: int | None) -> Figures:
    games = min(_MOST_GAMES, len(position.candidates))
    names = ("random", "letter-product", "position-product", "entropy")
    simulation = simulate(position, *names, games=games, threads=threads)
    best, chance = min(simulation.results, key=lambda each: each.mean), simulation["random"]
    text = (
        f"Over {counted(games, 'game')}, “{TITLES[best.strategy]}” does best of these four, with "
        f"{best.mean:.3f} guesses on average and {best.lost:,} lost. Guessing any word that fits, "
        f"at random, takes {chance.mean:.3f} and loses {chance.lost:,}."
    )
    yield text, simulation.chart()


def _difficulty(position: Position) -> Figures:
    capitals, allowed = position.game.capitals, position.guesses_left
    found = hardest(position, _MOST_LISTED)
    rows = [
        {"name": capitals(word), "amount": mean, "label": f"{mean:.1f}, {lost:.0%} lost"}
        for word, mean, lost in found
    ]
    text = (
        f"For a player who guesses any word that fits, {capitals(found[0].word)} was the hardest "
        f"answer: it took {found[0].mean:.1f} guesses on average, and {found[0].lost:.0%} of its "
        "games were lost. The figures come from random play, so close places may change."
    )
    about = f"{FINAL_GAMES} games each, among the answers that did worst in a first round"
    yield text, bars_chart(rows, "Guesses on average", "The hardest answers", about)

    if families := traps(position.candidates):
        rows = [
            {
                "name": capitals(pattern),
                "amount": len(letters),
                "label": " ".join(capitals(letters)),
            }
            for pattern, letters in families[:_MOST_LISTED]
        ]
        too_large = sum(len(letters) > allowed for _, letters in families)
        text = (
            "Answers that differ in only one place are a trap, since each can take a guess of its "
            f"own. The largest is {rows[0]['name']}, with {rows[0]['amount']} answers. "
            f"Of {counted(len(families), 'trap')} with three or more, {too_large or 'none'} "
            f"{'has' if too_large < 2 else 'have'} more answers than the game has guesses."
        )
        about = "Beside each bar: the letters that can fill the gap"
        yield text, bars_chart(rows, "Answers", "The largest traps", about)
