"""A player who makes human mistakes, and a reader who looks for a review at odds with itself."""

import random
import re

import tilewise as tw
from tilewise.lexicon.vocabulary import vocabulary

import plain

GAMES = [(name, mode) for name in ("nyt", "original", "english") for mode in ("normal", "hard")]
OPENERS = [
    "adieu",
    "audio",
    "crane",
    "slate",
    "stare",
    "raise",
    "house",
    "train",
    "irate",
    "heart",
    "skimp",
    "fuzzy",
]
RANKS = {"best": 0, "good": 1, "inaccurate": 2, "mistake": 3, "risky": 4, "illegal": 5}
LOWER_IS_BETTER = {"left": True, "risk": True, "length": True, "win_now": False, "win_by": False}


def fallible_game(seed):
    """A game, its guesses and its answer. The player mostly tries an everyday word that fits."""
    dice = random.Random(seed)
    name, mode = GAMES[seed % len(GAMES)]
    game = tw.Game(name, mode=mode)
    everyday, answer = vocabulary(game.lexicon).everyday, dice.choice(game.lexicon.answers)
    trail = [game.start, game.start.play(dice.choice(OPENERS), answer)]
    while not trail[-1].over:
        now, luck = trail[-1], dice.random()
        # Sometimes the last row is forgotten, and sometimes any word will do.
        words = trail[-2].answers if luck < 0.15 else now.legal_guesses if luck < 0.25 else ()
        words = [word for word in words if word in everyday and (luck < 0.01 or now.allows(word))]
        trail.append(now.play(dice.choice(words or now.answers), answer))
    return game, [row.word for row in trail[-1].rows], answer


def quarrels(review):
    """All in a review that goes against something else in it."""
    for number, turn in enumerate(review.turns):
        if (turn.reason is None) != (turn.verdict == "best"):
            yield f"{turn.guess} is {turn.verdict}, with the reason {turn.reason}"
        elif turn.reason and not _holds(turn, review.turns[:number]):
            yield f"{turn.verdict}: {turn.reason.text}"
    for figure in (review, *review.turns):
        if figure.luck * (figure.luck_score - 50) < 0:
            yield f"luck {figure.luck} has the score {figure.luck_score}"
    the_sum = review.conclusion[-1]
    par, choices, kind, luck, score = re.search(
        r"is (\S+) guesses. Your choices added (\S+) and (\w+) .*?([\d.]+|nothing),\D+(\d+)",
        the_sum,
    ).groups()
    par, choices, luck = (float(it.replace("nothing", "0")) for it in (par, choices, luck))
    saved = {"good": luck, "bad": -luck}.get(kind, 0)
    if abs(par + choices - saved - int(score)) > 1e-9:
        yield f"the sum is wrong: {the_sum}"
    if int(score) != len(review.turns) + (not review.won):
        yield f"the sum ends at another score: {the_sum}"
    if saved * (review.luck_score - 50) < 0:
        yield f"luck points two ways: {the_sum} {review.summary}"
    if review.won == bool(re.search("lost the game|for the loss", review.conclusion[0])):
        yield f"the conclusion is of another game: {review.conclusion}"


def _holds(turn, earlier):
    reason = turn.reason
    if reason.kind == "close":
        return turn.verdict == "good"
    if reason.kind == "illegal":
        return turn.verdict == "illegal"
    if reason.kind == "clue":
        row = earlier[reason.row]
        fits = [plain.tiles(row.guess, word) == row.feedback for word in (turn.guess, turn.best)]
        return fits == [False, True] and reason.letter in row.guess
    # The figures are read from the sentence, as a player would read them.
    figures = re.findall(r"(?<!guess )\b\d[\d,.]*", reason.text)
    best, yours = (float(it.replace(",", "")) for it in figures)
    if LOWER_IS_BETTER[reason.kind]:
        return best < yours and reason.best < reason.yours
    return best > yours and reason.best > reason.yours


def crossings(turns):
    """Pairs of verdicts of which the worse has somewhere had a higher skill than the better."""
    skills = {}
    for turn in turns:
        skills.setdefault(RANKS[turn.verdict], []).append(turn.skill)
    return [(a, b) for a in skills for b in skills if a < b and max(skills[b]) > min(skills[a])]
