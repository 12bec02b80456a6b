"""Slow and obvious twins of the engine, which share no code with it."""

from collections import Counter, defaultdict
from functools import cache
from math import inf


@cache
def tiles(guess, answer):
    marks = ["g" if g == a else "." for g, a in zip(guess, answer, strict=True)]
    unmatched = Counter(a for a, mark in zip(answer, marks, strict=True) if mark != "g")
    for place, letter in enumerate(guess):
        if marks[place] == "." and unmatched[letter]:
            marks[place] = "y"
            unmatched[letter] -= 1
    return "".join(marks)


@cache
def obeys(word, guess, marks, mode):
    if mode == "normal":
        return True
    if mode == "strict":
        return tiles(guess, word) == marks
    shown = Counter(g for g, mark in zip(guess, marks, strict=True) if mark != ".")
    greens = all(w == g for w, g, mark in zip(word, guess, marks, strict=True) if mark == "g")
    return greens and shown <= Counter(word)


def groups(guess, answers):
    by_tiles = defaultdict(list)
    for answer in answers:
        by_tiles[tiles(guess, answer)].append(answer)
    return {marks: tuple(words) for marks, words in by_tiles.items()}


def total_with(guess, answers, guesses, mode, left):
    """The least total when `guess` is played first. Lists are tuples."""
    if left == 0:
        return inf
    return len(answers) + sum(
        total(words, tuple(w for w in guesses if obeys(w, guess, marks, mode)), mode, left - 1)
        for marks, words in groups(guess, answers).items()
        if words != (guess,)
    )


def wins_with(guess, answers, guesses, mode, left):
    """Whether every answer can be found in time when `guess` is played first."""
    return left > 0 and all(
        wins(words, tuple(w for w in guesses if obeys(w, guess, marks, mode)), mode, left - 1)
        for marks, words in groups(guess, answers).items()
        if words != (guess,)
    )


@cache
def wins(answers, guesses, mode, left):
    return len(answers) <= left or any(wins_with(w, answers, guesses, mode, left) for w in guesses)


@cache
def total(answers, guesses, mode, left):
    """The least total, by trying every guess at every turn; inf if some answer is lost."""
    if len(answers) == 1 and left:
        return 1
    return min(total_with(guess, answers, guesses, mode, left) for guess in guesses)
